// The two ways to reach the server. Both carry the same messages.
#pragma once

#include <memory>
#include <string>

#include "floodline/v1/agent.pb.h"

namespace floodline {

class Link {
public:
    virtual ~Link() = default;

    /// Sends a request, and waits for the response. False if the stream has ended.
    virtual bool exchange(const v1::PlayRequest& request, v1::PlayResponse& response) = 0;
};

/// Opens one agent's stream.
std::unique_ptr<Link> connect(const std::string& address);

}  // namespace floodline

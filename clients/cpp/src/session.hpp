// One agent's side of the stream, whatever the game.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "link.hpp"

namespace floodline {

/// How a bot's code ended, as the last request says it.
struct Ending {
    v1::Next next;
    std::string error{};
};

Ending run_to_end(const std::function<void()>& bot);

/// Ends the process when the agent is out of the game.
class Session {
public:
    using Clock = std::chrono::steady_clock;

    /// Waits for the agent's first turn. Ends the process, saying why, if there can be none.
    explicit Session(std::string_view game);

    /// Waits for the response.
    void request(v1::Next next, std::string payload);
    /// Sends a last request, and waits for the server to hang up.
    [[noreturn]] void finish(const Ending& ending, std::string payload);

    std::uint32_t seed() const { return seed_; }
    const v1::Welcome& welcome() const { return welcome_; }
    const v1::PlayResponse& response() const { return response_; }
    /// After it the agent may have been cut off, and its news be old. Empty without limits.
    std::optional<Clock::time_point> deadline() const { return deadline_; }

private:
    v1::PlayRequest reply(v1::Next next, std::string payload) const;
    void exchange(const v1::PlayRequest& request);

    std::unique_ptr<Link> link_;
    std::uint32_t seed_;
    v1::Welcome welcome_;
    v1::PlayResponse response_;
    std::optional<Clock::time_point> deadline_;
};

}  // namespace floodline

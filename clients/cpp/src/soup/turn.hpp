// Keeping a robot's observation fresh, and its command until it has to be sent.
#pragma once

#include "floodline/soup/v1/turn.pb.h"
#include "session.hpp"

namespace floodline::soup {

/// What a question depends on, and what an action can change.
using Parts = unsigned;
inline constexpr Parts nothing = 0, board = 1, pool = 2;

class Turn {
public:
    explicit Turn(Session& session);

    const Session& session() const { return session_; }
    int round() const { return session_.response().round(); }
    v1::Command& command() { return command_; }
    /// The observation as it is. Any later call may change what this and `look` refer to.
    const v1::Observation& seen() const { return observation_; }
    /// The observation, made fresh first if what the question depends on may have changed.
    const v1::Observation& look(Parts at = board);

    /// An action that looks illegal is sent at once, since it is the server that knows why it is.
    void act(bool legal, Parts changes, v1::Action action);
    const v1::Answer& ask_about(int id);
    /// Some blocks, among them that of `round`.
    const v1::Blocks& blocks_around(int round);

    void end();
    [[noreturn]] void finish(const Ending& ending);

private:
    /// A bot that asks more than this is taken to be in a loop that waits for the next round.
    static constexpr int max_calls = 200'000;

    void refresh();
    void request(floodline::v1::Next next);
    void report_refusals() const;

    Session& session_;
    v1::Observation observation_;
    v1::Command command_;
    v1::Blocks old_blocks_;
    Parts outdated_ = nothing;
    int calls_left_ = max_calls;
};

}  // namespace floodline::soup

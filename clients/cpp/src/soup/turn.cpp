#include "soup/turn.hpp"

#include <iostream>
#include <memory>
#include <utility>

#include "floodline/soup/errors.hpp"

namespace floodline::soup {
namespace {

/// Asking from a multiple of this serves a bot that reads backwards as well as forwards.
constexpr int blocks_at_once = 64;

bool cover(const v1::Blocks& blocks, int round) {
    return blocks.first() <= round && round <= blocks.last();
}

}  // namespace

Turn::Turn(Session& session) : session_(session) {
    observation_.ParseFromString(session_.response().payload());
}

const v1::Observation& Turn::look(Parts at) {
    const auto deadline = session_.deadline();
    if (--calls_left_ == 0) {
        end();
    } else if ((outdated_ & at) || (deadline && Session::Clock::now() > *deadline)) {
        refresh();
    }
    return observation_;
}

void Turn::act(bool legal, Parts changes, v1::Action action) {
    const int place = command_.actions_size();
    *command_.add_actions() = std::move(action);
    if (legal) {
        outdated_ |= changes;
        return;
    }
    request(floodline::v1::NEXT_OBSERVE);
    auto& refusals = *observation_.mutable_refusals();
    const bool refused = !refusals.empty() && refusals.rbegin()->action() == place;
    const std::unique_ptr<v1::Refusal> own(refused ? refusals.ReleaseLast() : nullptr);
    report_refusals();
    if (own) throw IllegalAction(own->message(), static_cast<Refusal>(own->reason()));
}

const v1::Answer& Turn::ask_about(int id) {
    command_.mutable_question()->set_target(id);
    refresh();
    return observation_.answer();
}

const v1::Blocks& Turn::blocks_around(int round) {
    if (cover(observation_.new_blocks(), round)) return observation_.new_blocks();
    if (!cover(old_blocks_, round)) {
        command_.mutable_question()->set_blocks_from(round - (round - 1) % blocks_at_once);
        refresh();
        old_blocks_ = observation_.answer().blocks();
    }
    return old_blocks_;
}

void Turn::end() {
    request(floodline::v1::NEXT_END_TURN);
    report_refusals();
}

void Turn::finish(const Ending& ending) { session_.finish(ending, command_.SerializeAsString()); }

void Turn::refresh() {
    request(floodline::v1::NEXT_OBSERVE);
    report_refusals();
}

void Turn::request(floodline::v1::Next next) {
    const int before = round();
    session_.request(next, command_.SerializeAsString());
    command_.Clear();
    observation_.ParseFromString(session_.response().payload());
    outdated_ = nothing;
    if (round() != before) calls_left_ = max_calls;
}

void Turn::report_refusals() const {
    for (const v1::Refusal& refusal : observation_.refusals()) {
        std::cout << "Refused, because the robot was cut off before it acted: " << refusal.message()
                  << '\n';
    }
}

}  // namespace floodline::soup

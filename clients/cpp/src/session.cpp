#include "session.hpp"

#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <utility>

#include "text.hpp"

namespace floodline {
namespace {

constexpr std::size_t max_cause_characters = 4000;

[[noreturn]] void give_up(const std::string& why) {
    std::cerr << "cannot join the match: " << why << '\n';
    std::_Exit(EXIT_FAILURE);
}

std::string variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    if (!value) give_up(name + " is not set; start a bot with `floodline match`");
    return value;
}

/// The type of the exception that is being handled, as it is written in source.
std::string thrown_type() {
    const char* mangled = abi::__cxa_current_exception_type()->name();
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr), std::free);
    return name ? name.get() : mangled;
}

}  // namespace

Ending run_to_end(const std::function<void()>& bot) {
    std::string cause;
    try {
        bot();
        return {v1::NEXT_EXIT};
    } catch (const std::exception& error) {
        cause = thrown_type() + ": " + error.what();
    } catch (const char* text) {
        cause = "it threw \"" + std::string(text ? text : "") + '"';
    } catch (...) {
        cause = "it threw a value of type " + thrown_type();
    }
    std::cerr << cause << '\n';
    return {v1::NEXT_CRASH, as_utf8(cause, max_cause_characters)};
}

Session::Session(std::string_view game)
    : link_(connect(variable("FLOODLINE_ADDRESS"))),
      seed_(static_cast<std::uint32_t>(std::stoul(variable("FLOODLINE_SEED")))) {
    // Lines that a full buffer held back would be lost if the bot were killed by a signal.
    static char line[BUFSIZ];
    std::fflush(stdout);
    std::setvbuf(stdout, line, _IOLBF, sizeof line);
    std::srand(seed_);

    v1::PlayRequest hello;
    hello.set_token(variable("FLOODLINE_TOKEN"));
    exchange(hello);
    welcome_ = response_.welcome();
    if (welcome_.game() != game) {
        give_up("this bot plays " + std::string(game) + ", but the game is " + welcome_.game());
    }
}

void Session::request(v1::Next next, std::string payload) {
    exchange(reply(next, std::move(payload)));
}

void Session::finish(const Ending& ending, std::string payload) {
    v1::PlayRequest last = reply(ending.next, std::move(payload));
    last.set_error(ending.error);
    exchange(last);
    std::_Exit(EXIT_SUCCESS);
}

v1::PlayRequest Session::reply(v1::Next next, std::string payload) const {
    v1::PlayRequest request;
    request.set_round(response_.round());
    request.set_next(next);
    request.set_payload(std::move(payload));
    return request;
}

void Session::exchange(const v1::PlayRequest& request) {
    // Half a line belongs to the turn in which it was printed.
    std::cout.flush();
    std::fflush(stdout);
    // Destructors of statics would race with gRPC's threads.
    if (!link_->exchange(request, response_)) std::_Exit(EXIT_SUCCESS);
    if (response_.has_cpu_left_us()) {
        deadline_ = Clock::now() + std::chrono::microseconds(response_.cpu_left_us());
    }
}

}  // namespace floodline

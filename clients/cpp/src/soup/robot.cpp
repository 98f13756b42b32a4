// What a robot does: its turns, its actions and its indicators.

#include "floodline/soup/robot.hpp"

#include <algorithm>

#include "floodline/soup.hpp"
#include "soup/turn.hpp"
#include "text.hpp"

namespace floodline::soup {
namespace {

using std::chrono::microseconds;

/// Of each kind, in a turn. It is more than the server keeps, so that the server marks the cut.
constexpr int max_shapes = 2000;
constexpr int max_strings = 100;
constexpr std::size_t max_string_characters = 200;

bool has(int mask, Direction direction) { return (mask >> static_cast<int>(direction)) & 1; }
bool has(const auto& ids, int id) { return std::find(ids.begin(), ids.end(), id) != ids.end(); }

v1::Action plain(v1::ActionKind kind) {
    v1::Action action;
    action.set_kind(kind);
    return action;
}

v1::Action towards(v1::ActionKind kind, Direction direction) {
    v1::Action action = plain(kind);
    action.set_direction(static_cast<v1::Direction>(direction));
    return action;
}

v1::Action against(v1::ActionKind kind, int id) {
    v1::Action action = plain(kind);
    action.set_target(id);
    return action;
}

/// The observation has all the targets in sight. Only the server knows of any other.
bool must_ask_about(const Robot& robot, int id) {
    return robot.is_ready() && !robot.sense_robot(id);
}

[[noreturn]] void leave(Turn& turn, v1::ActionKind kind) {
    *turn.command().add_actions() = plain(kind);
    turn.finish({floodline::v1::NEXT_END_TURN});
}

std::uint32_t pack(Color color) {
    return static_cast<std::uint32_t>(color.red << 16 | color.green << 8 | color.blue);
}

}  // namespace

void play(const std::function<void(Robot&)>& run) {
    Session session("soup");
    Turn turn(session);
    Robot robot(turn);
    turn.finish(run_to_end([&] { run(robot); }));
}

void Robot::end_turn() { turn_.end(); }

void Robot::sleep(const Wake& wake) {
    v1::Sleep& request = *turn_.command().mutable_sleep();
    request.set_until_ready(wake.until_ready);
    if (wake.until_round) request.set_until_round(std::max(*wake.until_round, 1));
    for (const auto& [team, type] : wake.until_sensed) {
        v1::RobotKind& kind = *request.add_until_sensed();
        kind.set_team(static_cast<v1::Team>(team));
        kind.set_type(static_cast<v1::RobotType>(type));
    }
    turn_.end();
}

microseconds Robot::cpu_left() const {
    turn_.look(nothing);
    const auto deadline = turn_.session().deadline();
    if (!deadline) return microseconds::max();
    const auto left = std::chrono::floor<microseconds>(*deadline - Session::Clock::now());
    return std::max(left, microseconds::zero());
}

microseconds Robot::cpu_income() const {
    const auto income = turn_.session().welcome().cpu_income_us();
    return income ? microseconds(income) : microseconds::max();
}

bool Robot::can_move(Direction direction) const {
    return has(turn_.look().legal().move(), direction);
}

void Robot::move(Direction direction) {
    turn_.act(can_move(direction), board, towards(v1::ACTION_KIND_MOVE, direction));
}

bool Robot::can_build(RobotType type, Direction direction) const {
    const v1::Legal& legal = turn_.look(board | pool).legal();
    const int number = static_cast<int>(type);
    return number < legal.build_size() && has(legal.build(number), direction);
}

void Robot::build(RobotType type, Direction direction) {
    v1::Action action = towards(v1::ACTION_KIND_BUILD, direction);
    action.set_type(static_cast<v1::RobotType>(type));
    turn_.act(can_build(type, direction), board | pool, std::move(action));
}

bool Robot::can_mine(Direction direction) const {
    return has(turn_.look().legal().mine(), direction);
}

void Robot::mine(Direction direction) {
    turn_.act(can_mine(direction), board, towards(v1::ACTION_KIND_MINE, direction));
}

bool Robot::can_deposit_soup(Direction direction) const {
    return has(turn_.look().legal().deposit_soup(), direction);
}

void Robot::deposit_soup(Direction direction, std::optional<int> amount) {
    v1::Action action = towards(v1::ACTION_KIND_DEPOSIT_SOUP, direction);
    action.set_amount(amount ? *amount : soup());
    const bool legal = can_deposit_soup(direction) && action.amount() >= 0;
    turn_.act(legal, board, std::move(action));
}

bool Robot::can_dig(Direction direction) const {
    return has(turn_.look().legal().dig(), direction);
}

void Robot::dig(Direction direction) {
    turn_.act(can_dig(direction), board, towards(v1::ACTION_KIND_DIG, direction));
}

bool Robot::can_deposit_dirt(Direction direction) const {
    return has(turn_.look().legal().deposit_dirt(), direction);
}

void Robot::deposit_dirt(Direction direction) {
    turn_.act(can_deposit_dirt(direction), board, towards(v1::ACTION_KIND_DEPOSIT_DIRT, direction));
}

bool Robot::can_pick_up(int id) const {
    return has(turn_.look().legal().pick_up(), id) ||
           (must_ask_about(*this, id) && turn_.ask_about(id).can_pick_up());
}

void Robot::pick_up(int id) {
    turn_.act(can_pick_up(id), board, against(v1::ACTION_KIND_PICK_UP, id));
}

bool Robot::can_drop(Direction direction) const {
    return has(turn_.look().legal().drop(), direction);
}

void Robot::drop(Direction direction) {
    turn_.act(can_drop(direction), board, towards(v1::ACTION_KIND_DROP, direction));
}

bool Robot::can_shoot(int id) const {
    return has(turn_.look().legal().shoot(), id) ||
           (must_ask_about(*this, id) && turn_.ask_about(id).can_shoot());
}

void Robot::shoot(int id) { turn_.act(can_shoot(id), board, against(v1::ACTION_KIND_SHOOT, id)); }

bool Robot::can_transact(int fee) const { return fee <= team_soup() && fee >= 1; }

void Robot::transact(const Message& message, int fee) {
    v1::Action action = plain(v1::ACTION_KIND_TRANSACT);
    action.mutable_message()->Add(message.begin(), message.end());
    action.set_amount(fee);
    turn_.act(can_transact(fee), pool, std::move(action));
}

void Robot::disintegrate() { leave(turn_, v1::ACTION_KIND_DISINTEGRATE); }
void Robot::resign() { leave(turn_, v1::ACTION_KIND_RESIGN); }

void Robot::indicate_dot(Location location, Color color) {
    v1::Indicators& indicators = *turn_.command().mutable_indicators();
    if (indicators.dots_size() >= max_shapes) return;
    v1::Dot& dot = *indicators.add_dots();
    dot.set_x(location.x);
    dot.set_y(location.y);
    dot.set_color(pack(color));
}

void Robot::indicate_line(Location from, Location to, Color color) {
    v1::Indicators& indicators = *turn_.command().mutable_indicators();
    if (indicators.lines_size() >= max_shapes) return;
    v1::Line& line = *indicators.add_lines();
    line.set_from_x(from.x);
    line.set_from_y(from.y);
    line.set_to_x(to.x);
    line.set_to_y(to.y);
    line.set_color(pack(color));
}

void Robot::indicate(std::string_view text) {
    v1::Indicators& indicators = *turn_.command().mutable_indicators();
    if (indicators.strings_size() >= max_strings) return;
    indicators.add_strings(as_utf8(text, max_string_characters));
}

}  // namespace floodline::soup

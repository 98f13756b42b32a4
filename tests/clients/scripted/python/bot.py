"""The scripted game, as ../README.md specifies it. The other languages' players are ports."""

from floodline_sdk.soup import (
    MINER,
    Direction,
    IllegalActionError,
    Location,
    Robot,
    RobotInfo,
    RobotType,
    SensingError,
    Team,
)

checksum = 0


def fold(*values: int) -> None:
    global checksum
    for value in values:
        checksum = (checksum * 31 + value + 2**31) % 2**32 - 2**31


def fold_robot(other: RobotInfo | None) -> None:
    if other is None:
        fold(-1)
        return
    held = -1 if other.held_id is None else other.held_id
    fold(other.id, other.team, other.type, *other.location, other.soup, other.dirt)
    fold(int(other.cooldown * 1024), held)


def survey_self(robot: Robot) -> None:
    fold(robot.round, robot.team_soup, robot.map_width, robot.map_height)
    fold(robot.id, robot.team, robot.team.opponent, robot.type, *robot.location)
    fold(robot.soup, robot.dirt, int(robot.cooldown * 1024), robot.is_ready)
    fold(robot.passenger is not None, robot.sight)


def survey_tiles(robot: Robot) -> None:
    here = robot.location
    for dx in range(-4, 5):
        for dy in range(-4, 5):
            place = here.translate(dx, dy)
            fold(robot.is_on_map(place), robot.can_sense(place), here.direction_to(place))
            fold(here.distance_squared_to(place), here.is_adjacent_to(place))
            try:
                fold(robot.sense_elevation(place), robot.sense_soup(place))
                fold(robot.sense_pollution(place), robot.sense_flooding(place))
                fold(robot.is_occupied(place))
                fold_robot(robot.sense_robot_at(place))
            except SensingError:
                fold(-2)
    for places in (
        robot.sense_nearby_soup(),
        robot.sense_nearby_soup(5),
        robot.sense_nearby_soup(8, center=Location(1, 5)),
    ):
        fold(len(places))
        for place in places:
            fold(*place)


def survey_robots(robot: Robot) -> None:
    for others in (
        robot.sense_nearby_robots(),
        robot.sense_nearby_robots(4),
        robot.sense_nearby_robots(team=Team.B),
        robot.sense_nearby_robots(2, team=Team.A, center=Location(3, 2)),
    ):
        fold(len(others))
        for other in others:
            fold_robot(other)
    for id in range(9):
        fold(robot.can_sense_robot(id))
        try:
            fold_robot(robot.sense_robot(id))
        except SensingError:
            fold(-2)


def survey_actions(robot: Robot) -> None:
    for way in Direction:
        fold(*robot.location.step(way), way.opposite(), way.rotate_left(), way.rotate_right())
        fold(robot.can_move(way), robot.can_mine(way), robot.can_deposit_soup(way))
        fold(robot.can_dig(way), robot.can_deposit_dirt(way), robot.can_drop(way))
        for type in RobotType:
            fold(robot.can_build(type, way))
    for id in (3, 7):
        fold(robot.can_pick_up(id), robot.can_shoot(id))
    for length, fee in ((7, 1), (7, 0), (7, 1000), (6, 1)):
        fold(robot.can_transact([0] * length, fee))


def survey_blocks(robot: Robot) -> None:
    for round in (robot.round - 1, robot.round // 2, 1, robot.round):
        try:
            block = robot.block(round)
        except SensingError:
            fold(-2)
            continue
        fold(len(block))
        for transaction in block:
            fold(transaction.fee, *transaction.message)


SURVEYS = (survey_self, survey_tiles, survey_robots, survey_actions, survey_blocks)


def survey(robot: Robot) -> None:
    for part, ask in enumerate(SURVEYS):
        ask(robot)
        print(f"part {part}: {checksum}")


def act(robot: Robot) -> None:
    match robot.id, robot.round:
        case 0, 3:
            robot.build(MINER, Direction.EAST)
        case 2, 1 | 2:
            robot.mine(Direction.WEST)
        case 2, 4:
            robot.deposit_soup(Direction.EAST, 6)
        case 2, 7:
            robot.move(Direction.NORTH)
        case 3, 1 | 2:
            robot.dig(Direction.SOUTH)
        case 3, 3:
            robot.deposit_dirt(Direction.CENTER)
        case 4, 4:
            robot.pick_up(3)
        case 4, 7:
            robot.move(Direction.NORTHEAST)
        case 4, 10:
            robot.drop(Direction.EAST)
        case 5, 3:
            robot.shoot(7)
        case _, 5:
            try:
                robot.move(Direction.CENTER)
            except IllegalActionError:
                fold(-3)


def finish(robot: Robot) -> None:
    match robot.id, robot.round:
        case 1, 1:
            robot.sleep(until_sensed=[(Team.A, MINER)])
        case 1, 3:
            robot.sleep(until_round=14)
        case 1, 14:
            robot.resign()
        case 5, 6:
            robot.disintegrate()
        case id, 4 if id > 7:
            robot.sleep(until_ready=True)
        case _:
            robot.end_turn()


def run(robot: Robot) -> None:
    while True:
        survey(robot)
        act(robot)
        survey(robot)
        robot.transact([robot.id, robot.round, checksum, -1, 0, -(2**31), 2**31 - 1], 1)
        fold(robot.team_soup)
        robot.indicate_dot(robot.location, (255, 128, 0))
        robot.indicate_line(robot.location, Location(-1, 40), (1, 2, 3))
        finish(robot)

"""The first miner finds the enemy HQ and builds a design school beside it, to have it buried."""

import random

from floodline_sdk.soup import (
    COMPASS,
    DELIVERY_DRONE,
    DESIGN_SCHOOL,
    HQ,
    LANDSCAPER,
    MINER,
    Direction,
    Location,
    Robot,
    RobotType,
)

MINERS = 4


def run(robot: Robot) -> None:
    if robot.type is HQ:
        lead(robot)
    elif robot.type is MINER:
        home = robot.sense_nearby_robots(team=robot.team, type=HQ)[0].location
        if robot.round == 2:
            rush(robot, home)
        gather(robot, home)
    elif robot.type is DESIGN_SCHOOL:
        while True:
            build_towards(robot, LANDSCAPER, enemy_hq(robot) or robot.location)
            robot.sleep(until_ready=True)
    elif robot.type is LANDSCAPER:
        bury(robot)


def lead(robot: Robot) -> None:
    middle = Location(robot.map_width // 2, robot.map_height // 2)
    miners = 0
    while True:
        drones = robot.sense_nearby_robots(team=robot.team.opponent, type=DELIVERY_DRONE)
        if targets := [drone.id for drone in drones if robot.can_shoot(drone.id)]:
            robot.shoot(targets[0])
        elif miners < MINERS:
            miners += build_towards(robot, MINER, middle)
        robot.sleep(until_ready=True)


def rush(robot: Robot, home: Location) -> None:
    x, y = robot.map_width - 1 - home.x, robot.map_height - 1 - home.y
    guesses = [Location(x, home.y), Location(x, y), Location(home.x, y)]
    walker = Walker(robot)
    while guesses and not (target := enemy_hq(robot)):
        if robot.can_sense(guesses[0]):
            del guesses[0]
        else:
            walker.approach(guesses[0])
            robot.sleep(until_ready=True)
    while target:
        if not robot.location.is_within(target, 8):
            walker.approach(target)
        elif build_towards(robot, DESIGN_SCHOOL, target):
            return
        robot.sleep(until_ready=True)


def gather(robot: Robot, home: Location) -> None:
    walker, goal = Walker(robot), home
    while True:
        here = robot.location
        if robot.soup == MINER.soup_limit:
            if here.is_adjacent_to(home) and robot.is_ready:
                robot.deposit_soup(here.direction_to(home))
            else:
                walker.approach(home)
        elif ways := [way for way in Direction if robot.can_mine(way)]:
            robot.mine(ways[0])
        else:
            if soup := robot.sense_nearby_soup():
                goal = min(soup, key=here.distance_squared_to)
            elif robot.can_sense(goal) or random.random() < 0.02:
                goal = Location(
                    random.randrange(robot.map_width), random.randrange(robot.map_height)
                )
            walker.approach(goal)
        robot.sleep(until_ready=True)


def bury(robot: Robot) -> None:
    walker, target = Walker(robot), None
    while True:
        if target := enemy_hq(robot) or target:
            towards = robot.location.direction_to(target)
            if not robot.location.is_adjacent_to(target):
                walker.approach(target)
            elif robot.can_deposit_dirt(towards):
                robot.deposit_dirt(towards)
            elif robot.can_dig(Direction.CENTER):
                robot.dig(Direction.CENTER)
        robot.sleep(until_ready=True)


def enemy_hq(robot: Robot) -> Location | None:
    hqs = robot.sense_nearby_robots(team=robot.team.opponent, type=HQ)
    return hqs[0].location if hqs else None


def build_towards(robot: Robot, type: RobotType, place: Location) -> bool:
    here = robot.location
    if sites := [way for way in COMPASS if robot.can_build(type, way)]:
        robot.build(type, min(sites, key=lambda way: here.step(way).distance_squared_to(place)))
    return bool(sites)


class Walker:
    """Steps to the tile nearest the goal, counting against each how often it has been there."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._goal: Location | None = None
        self._visits: dict[Location, int] = {}

    def approach(self, goal: Location) -> None:
        robot, here = self._robot, self._robot.location
        if goal != self._goal:
            self._goal, self._visits = goal, {}
        ways = [w for w in COMPASS if robot.can_move(w) and not robot.sense_flooding(here.step(w))]
        if ways:
            self._visits[here] = self._visits.get(here, 0) + 1
            robot.move(min(ways, key=lambda way: self._cost(here.step(way), goal)))

    def _cost(self, place: Location, goal: Location) -> float:
        return float(place.distance_squared_to(goal) ** 0.5 + 2 * self._visits.get(place, 0))

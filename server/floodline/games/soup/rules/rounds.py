"""The order of things within a round, and within a turn."""

import math
from collections.abc import Iterator

from floodline.games.soup.pieces import COW, DELIVERY_DRONE, VAPORATOR, Team
from floodline.games.soup.rules.cows import wander
from floodline.games.soup.rules.numbers import f32
from floodline.games.soup.rules.robot import Robot
from floodline.games.soup.rules.world import Cause, World

LAST_ROUND = 9999
BASE_INCOME = 1
REFINING_RATE = 20
VAPORATOR_INCOME = 2


def water_level(round: int) -> float:
    """The level at the end of a round."""
    swell = 1.38 * math.sin(0.00157 * round - 1.73)
    return f32(math.exp(0.0028 * round - swell + 1.38 * math.sin(-1.73)) - 1)


def is_over(world: World) -> bool:
    return world.lost_hq or world.round >= LAST_ROUND


def play_round(world: World) -> Iterator[Robot]:
    """Plays the next round, pausing at each player's robot for its program to run."""
    begin_round(world)
    for robot in list(world.robots.values()):
        if not robot.is_alive:
            continue
        if robot.carrier:
            world.lift_pollution(robot)
            continue
        begin_turn(world, robot)
        if robot.type is COW:
            wander(world, robot)
        else:
            yield robot
        end_turn(world, robot)
    end_round(world)


def begin_round(world: World) -> None:
    world.round += 1
    world.built, world.losses = [], []
    world.team_soup[Team.A] += BASE_INCOME
    world.team_soup[Team.B] += BASE_INCOME


def begin_turn(world: World, robot: Robot) -> None:
    if robot.cooldown:
        # Taking 1 from a float32 that is at least 1 is exact, so this needs no rounding.
        robot.cooldown = max(0.0, robot.cooldown - 1)
        world.board.update(robot)


def end_turn(world: World, robot: Robot) -> None:
    if robot.type.emission:
        world.lift_pollution(robot)
        _work(world, robot)
    if robot.program_ended and robot.is_alive:
        world.destroy(robot, Cause.DROWNED if robot.drowning else Cause.DISINTEGRATED)


def _work(world: World, robot: Robot) -> None:
    if robot.type is VAPORATOR:
        world.team_soup[robot.team] += VAPORATOR_INCOME
    elif robot.type.refines:
        if not robot.soup:
            return
        refined = min(REFINING_RATE, robot.soup)
        robot.soup -= refined
        world.team_soup[robot.team] += refined
        if robot.is_alive:
            world.board.update(robot)
    world.pollute(robot)


def end_round(world: World) -> None:
    world.blockchain.mint()
    world.water_level = water_level(world.round)
    for robot in world.board.spread_flood(world.water_level):
        if robot.type is not DELIVERY_DRONE:
            world.destroy(robot, Cause.DROWNED)

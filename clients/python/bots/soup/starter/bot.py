"""A first bot, to copy and improve: it mines, refines, and builds a few of everything.

Every robot runs its own copy of this file. They share nothing but the blockchain.
"""

import random

from floodline_sdk.soup import (
    COMPASS,
    DELIVERY_DRONE,
    DESIGN_SCHOOL,
    FULFILLMENT_CENTER,
    HQ,
    LANDSCAPER,
    MINER,
    NET_GUN,
    REFINERY,
    VAPORATOR,
    Direction,
    Location,
    Robot,
    RobotType,
)

# What miners put up near the HQ, in this order.
BASE = (REFINERY, DESIGN_SCHOOL, FULFILLMENT_CENTER, NET_GUN, VAPORATOR)


def run(robot: Robot) -> None:
    """Called once for each robot. If it returns, the robot is destroyed."""
    if robot.type is HQ:
        produce(robot, MINER, count=5)
        guard(robot)
    elif robot.type is MINER:
        mine(robot)
    elif robot.type is DESIGN_SCHOOL:
        produce(robot, LANDSCAPER, count=3)
    elif robot.type is LANDSCAPER:
        raise_ground(robot)
    elif robot.type is FULFILLMENT_CENTER:
        produce(robot, DELIVERY_DRONE, count=2)
    elif robot.type is DELIVERY_DRONE:
        hunt(robot)
    elif robot.type is NET_GUN:
        guard(robot)
    robot.sleep()  # For ever. Refineries and vaporators work all the same.


def produce(robot: Robot, type: RobotType, count: int) -> None:
    while count:
        if try_build(robot, type):
            count -= 1
        robot.sleep(until_ready=True)  # Like end_turn(), but skips the turns on cooldown.


def guard(robot: Robot) -> None:
    enemy = robot.team.opponent
    while True:
        for drone in robot.sense_nearby_robots(team=enemy, type=DELIVERY_DRONE):
            if robot.can_shoot(drone.id):
                robot.shoot(drone.id)
                break
        robot.sleep(until_sensed=[(enemy, DELIVERY_DRONE)])


def mine(robot: Robot) -> None:
    home = find_home(robot)
    heading = random.choice(COMPASS)
    while True:
        if extend_base(robot, home):
            pass
        elif robot.soup == MINER.soup_limit:
            unload(robot, home)
        elif soup := robot.sense_nearby_soup():
            gather(robot, min(soup, key=robot.location.distance_squared_to))
        else:
            heading = explore(robot, heading)
        robot.sleep(until_ready=True)


def extend_base(robot: Robot, home: Location) -> bool:
    """Builds the first thing that the base lacks, if the miner can see that it does."""
    if not robot.location.is_within(home, 8):
        return False
    built = {other.type for other in robot.sense_nearby_robots(team=robot.team)}
    missing = [type for type in BASE if type not in built]
    return bool(missing) and try_build(robot, missing[0])


def gather(robot: Robot, soup: Location) -> None:
    direction = robot.location.direction_to(soup)
    if robot.location.is_adjacent_to(soup) and robot.can_mine(direction):
        robot.mine(direction)
    else:
        step(robot, direction)


def unload(robot: Robot, home: Location) -> None:
    for direction in COMPASS:
        if robot.can_deposit_soup(direction):
            robot.deposit_soup(direction)
            return
    step(robot, robot.location.direction_to(home))


def raise_ground(robot: Robot) -> None:
    """Stands next to the HQ, keeps it clear of dirt, and piles dirt under itself."""
    home = find_home(robot)
    while True:
        inward = robot.location.direction_to(home)
        if not robot.location.is_adjacent_to(home):
            step(robot, inward)
        elif robot.can_dig(inward):
            robot.dig(inward)
        elif robot.can_deposit_dirt(Direction.CENTER):
            robot.deposit_dirt(Direction.CENTER)
        elif robot.can_dig(inward.opposite()):
            robot.dig(inward.opposite())
        robot.sleep(until_ready=True)


def hunt(robot: Robot) -> None:
    """Wanders, picks up any enemy that it meets, and drops it in the first water."""
    heading = random.choice(COMPASS)
    while True:
        enemies = robot.sense_nearby_robots(team=robot.team.opponent)
        prey = [enemy for enemy in enemies if robot.can_pick_up(enemy.id)]
        water = [way for way in COMPASS if robot.can_drop(way) and is_flooded(robot, way)]
        if prey:
            robot.pick_up(prey[0].id)
        elif water:
            robot.drop(water[0])
        else:
            heading = explore(robot, heading)
        robot.sleep(until_ready=True)


def find_home(robot: Robot) -> Location:
    hqs = robot.sense_nearby_robots(team=robot.team, type=HQ)
    return hqs[0].location if hqs else robot.location


def try_build(robot: Robot, type: RobotType) -> bool:
    sites = [direction for direction in COMPASS if robot.can_build(type, direction)]
    if sites:
        robot.build(type, random.choice(sites))
    return bool(sites)


def explore(robot: Robot, heading: Direction) -> Direction:
    """Keeps going one way until something blocks it. Returns the heading for the next turn."""
    if not is_safe(robot, heading):
        heading = random.choice(COMPASS)
    step(robot, heading)
    return heading


def step(robot: Robot, towards: Direction) -> None:
    side = random.choice((-1, 1))
    for turn in (0, side, -side, 2 * side, -2 * side):
        if is_safe(robot, direction := towards.rotate(turn)):
            robot.move(direction)
            return


def is_safe(robot: Robot, direction: Direction) -> bool:
    # can_move() says yes to water too.
    return robot.can_move(direction) and (robot.type.can_fly or not is_flooded(robot, direction))


def is_flooded(robot: Robot, direction: Direction) -> bool:
    return robot.sense_flooding(robot.location.step(direction))

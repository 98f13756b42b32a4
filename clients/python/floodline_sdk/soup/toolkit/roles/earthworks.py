"""What any landscaper may have to do: find dirt, get past a cliff, bury a building."""

from collections.abc import Mapping

from floodline_sdk.soup import DELIVERY_DRONE, Direction, Location, RobotInfo
from floodline_sdk.soup.facts import MAX_STEP
from floodline_sdk.soup.toolkit.flood import safe_elevation
from floodline_sdk.soup.toolkit.roles.worker import Worker

_MAX_RAMP = 30
"""A cliff that is higher than this is not worth levelling."""


def find_pit(worker: Worker, spare: Location | None = None) -> Direction | None:
    """Where digging does the base least harm: a pit if it can, and never the wall or `spare`."""
    robot, base, here = worker.robot, worker.base, worker.robot.location
    taken = {o.location for o in robot.sense_nearby_robots(2) if o.type is not DELIVERY_DRONE}
    tiles = [
        tile
        for tile in here.neighbours()
        if robot.is_on_map(tile) and tile not in (spare, base.home, *base.wall)
        if tile not in taken or (base.is_pit(tile) and robot.can_dig(here.direction_to(tile)))
    ]

    def harm(tile: Location) -> tuple[bool, bool, bool, int]:
        depth = robot.sense_elevation(tile) if robot.can_sense(tile) else 0
        return tile in taken, not base.is_pit(tile), tile in base.ledge, depth

    return here.direction_to(min(tiles, key=harm)) if tiles else None


def dig_outside(worker: Worker, spare: Location | None = None) -> bool:
    """Digs where `find_pit` says, and says whether it could."""
    direction = find_pit(worker, spare)
    if direction is None or not worker.robot.can_dig(direction):
        return False
    worker.robot.dig(direction)
    return True


def heap(worker: Worker, tile: Location) -> None:
    """Puts dirt on a tile within reach, or digs some first."""
    robot = worker.robot
    if robot.can_deposit_dirt(direction := robot.location.direction_to(tile)):
        robot.deposit_dirt(direction)
    else:
        dig_outside(worker, spare=tile)


def force_way(worker: Worker, goal: Location) -> None:
    """Walks towards a place, and levels the ground ahead where walking gets it no nearer."""
    robot, here = worker.robot, worker.robot.location
    is_next = here.is_adjacent_to(goal) and not robot.can_move(here.direction_to(goal))
    if not ((is_next or worker.navigator.stalled(goal) > 6) and _level_ahead(worker, goal)):
        worker.navigator.step_towards(goal)


def _level_ahead(worker: Worker, goal: Location) -> bool:
    robot, here = worker.robot, worker.robot.location
    ahead, height = here.direction_to(goal), robot.sense_elevation(here)
    turns = (0,) if here.is_adjacent_to(goal) else (0, 1, -1)
    tiles = [here.step(ahead.rotate(turn)) for turn in turns]
    rises = {
        tile: robot.sense_elevation(tile) - height
        for tile in tiles
        if robot.can_sense(tile) and not robot.is_occupied(tile)
    }
    tile = min(rises, key=lambda tile: abs(rises[tile]), default=None)
    if tile is None or abs(rises[tile]) > _MAX_RAMP:
        return False
    if rises[tile] > MAX_STEP:
        # Dirt from the cliff goes under its own feet, which closes the gap from both ends.
        is_dyke = height + rises[tile] <= safe_elevation(robot.round + 50)
        if robot.dirt or is_dyke or tile in worker.base.wall:
            heap(worker, here)
        else:
            robot.dig(here.direction_to(tile))
    elif rises[tile] < -MAX_STEP or robot.sense_flooding(tile):
        heap(worker, tile)
    else:
        return False
    return True


def besiege(worker: Worker, hq: Location) -> None:
    """Gets beside the enemy HQ, burying any building that is in the way, and buries it."""
    robot, here = worker.robot, worker.robot.location
    if not robot.is_ready:
        return
    others = {other.location: other for other in robot.sense_nearby_robots()}
    target = hq if here.is_adjacent_to(hq) else _way_in(worker, hq, others)
    if not here.is_adjacent_to(target) or not (target == hq or target in others):
        force_way(worker, target)
    elif robot.dirt:
        robot.deposit_dirt(here.direction_to(target))
    else:
        # Pits straight out from the HQ's sides leave the way open to those who follow.
        def harm(tile: Location) -> tuple[bool, bool, int]:
            return tile in others, tile.is_adjacent_to(hq), tile.distance_squared_to(hq)

        tiles = [here.step(way) for way in Direction if robot.can_dig(way)]
        robot.dig(here.direction_to(min(tiles, key=harm)))


def _way_in(worker: Worker, hq: Location, others: Mapping[Location, RobotInfo]) -> Location:
    """The tile beside the HQ that would take the fewest turns to get onto."""
    robot, here = worker.robot, worker.robot.location
    height = robot.sense_elevation(here)
    turns = {}
    for tile in filter(robot.can_sense, hq.neighbours()):
        other = others.get(tile)
        if other is None:
            turns[tile] = max(0, abs(robot.sense_elevation(tile) - height) - MAX_STEP)
        elif other.type.is_building and other.team is not robot.team:
            turns[tile] = other.type.dirt_limit - other.dirt
    return min(turns, key=lambda tile: turns[tile] + 3 * here.steps_to(tile), default=hq)


def is_hq_in_danger(worker: Worker) -> bool:
    """Whether the robot can see dirt on its HQ."""
    robot, home = worker.robot, worker.base.home
    hq = robot.sense_robot_at(home) if robot.can_sense(home) else None
    return hq is not None and hq.dirt > 0


def defend(worker: Worker) -> bool:
    """Digs dirt off the HQ, or buries an enemy building near it. False if it can do neither."""
    robot, here, home = worker.robot, worker.robot.location, worker.base.home
    if here.is_adjacent_to(home) and robot.can_dig(here.direction_to(home)):
        robot.dig(here.direction_to(home))
        return True
    for enemy in robot.sense_nearby_robots(2, team=robot.team.opponent):
        if enemy.type.is_building and enemy.location.steps_to(home) <= 3:
            heap(worker, enemy.location)
            return True
    return False

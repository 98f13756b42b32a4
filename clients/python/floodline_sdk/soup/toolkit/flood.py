"""When the water will reach an elevation."""

from bisect import bisect_right
from math import ceil

from floodline_sdk.soup import Robot, water_level
from floodline_sdk.soup.facts import LAST_ROUND

_ROUNDS = range(1, LAST_ROUND + 1)


def flood_round(elevation: int) -> int:
    """The first round at whose end a tile of this elevation floods, if it touches water.

    The flood spreads one tile a round, so ground that is inland or behind a dyke lasts longer.
    """
    return _ROUNDS.start + bisect_right(_ROUNDS, float(elevation), key=water_level)


def safe_elevation(round: int) -> int:
    """The lowest elevation that is sure to be dry at the end of a round."""
    return ceil(water_level(round))


def is_threatened(robot: Robot, rounds: int = 10) -> bool:
    """Whether the robot's tile is low enough to flood within so many rounds, with water near."""
    if robot.sense_elevation(robot.location) >= safe_elevation(robot.round + rounds):
        return False
    return any(tile.flooded for tile in robot.sense_nearby_tiles(8))

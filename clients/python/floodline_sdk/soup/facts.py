"""Numbers from the rule book, for planning. The server alone decides what is legal."""

import math
from typing import Final

MIN_MAP_SIZE: Final = 32
MAX_MAP_SIZE: Final = 64
LAST_ROUND: Final = 9999
SEA_FLOOR: Final = -1_073_741_824
"""The elevation of the one tile that keeps the sea from being filled in."""

STARTING_SOUP: Final = 200
BASE_INCOME: Final = 1
MINING_RATE: Final = 7
STARTING_COOLDOWN: Final = 10
MAX_STEP: Final = 3
"""The greatest difference in elevation that a walker can cross, or build across."""
PICK_UP_RADIUS: Final = 3
SHOOT_RADIUS: Final = 15
"""Like every distance in the game, these two are squared."""

MESSAGE_LENGTH: Final = 7
BLOCK_SIZE: Final = 7


def water_level(round: int) -> float:
    """The level at the end of a round. A tile below it floods if it touches water."""
    swell = 1.38 * math.sin(0.00157 * round - 1.73)
    return math.exp(0.0028 * round - swell + 1.38 * math.sin(-1.73)) - 1


def sight_factor(pollution: int) -> float:
    """What pollution multiplies a robot's squared sight radius by."""
    return 1 / (1 + pollution / 4000) ** 2


def cooldown_factor(pollution: int) -> float:
    """What pollution multiplies an action's cooldown by."""
    return 1 + pollution / 2000

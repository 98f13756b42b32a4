"""The jobs that the bundled bots share, to use as they are or to copy.

The HQ decides what the team buys, and says so in a `Bulletin`. Every other robot is a `Worker`,
which follows the bulletins. Unless it says otherwise, a job takes one turn and does not end it.
"""

from floodline_sdk.soup.toolkit.roles.base import Base
from floodline_sdk.soup.toolkit.roles.building import Builder, build_towards, produce
from floodline_sdk.soup.toolkit.roles.command import Commander, Goal, keep_watch
from floodline_sdk.soup.toolkit.roles.earthworks import (
    besiege,
    defend,
    dig_outside,
    find_pit,
    force_way,
    heap,
    is_hq_in_danger,
)
from floodline_sdk.soup.toolkit.roles.flying import Pilot
from floodline_sdk.soup.toolkit.roles.mining import Prospector, mine_and_build
from floodline_sdk.soup.toolkit.roles.walling import Mason
from floodline_sdk.soup.toolkit.roles.worker import Bulletin, EnemyFound, Worker

__all__ = [
    "Base",
    "Builder",
    "Bulletin",
    "Commander",
    "EnemyFound",
    "Goal",
    "Mason",
    "Pilot",
    "Prospector",
    "Worker",
    "besiege",
    "build_towards",
    "defend",
    "dig_outside",
    "find_pit",
    "force_way",
    "heap",
    "is_hq_in_danger",
    "keep_watch",
    "mine_and_build",
    "produce",
]

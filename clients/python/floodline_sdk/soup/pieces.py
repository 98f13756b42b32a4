"""Teams and types of robot."""

from enum import IntEnum
from typing import NamedTuple


class Team(IntEnum):
    A = 0
    B = 1
    NEUTRAL = 2
    """The cows'."""

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__

    @property
    def opponent(self) -> "Team":
        return (Team.B, Team.A, Team.NEUTRAL)[self]

    @property
    def is_player(self) -> bool:
        return self is not Team.NEUTRAL


class Pollution(NamedTuple):
    """What a robot does to the tiles around it, and to the whole map, when it pollutes."""

    radius_squared: int = 0
    addend: int = 0
    factor: float = 1.0
    global_change: int = 0


class RobotType(IntEnum):
    HQ = 0
    MINER = 1
    REFINERY = 2
    VAPORATOR = 3
    DESIGN_SCHOOL = 4
    FULFILLMENT_CENTER = 5
    LANDSCAPER = 6
    DELIVERY_DRONE = 7
    NET_GUN = 8
    COW = 9

    built_by: "RobotType | None"
    cost: int
    sight: int
    """The squared radius that it senses in clean air."""
    cooldown: float
    """What an action adds to its cooldown in clean air."""
    soup_limit: int
    dirt_limit: int
    """What a landscaper can carry, or what buries a building."""
    soup_per_turn: int
    """The most that it refines or makes."""
    compute_share: float
    """What its CPU income is multiplied by."""
    pollution: Pollution
    is_building: bool
    can_refine: bool
    can_shoot: bool
    can_fly: bool
    can_be_picked_up: bool

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__

    def can_build(self, other: "RobotType") -> bool:
        return other.built_by is self

    @property
    def can_move(self) -> bool:
        return not self.is_building

    @property
    def can_mine(self) -> bool:
        """And deposit soup."""
        return self is RobotType.MINER

    @property
    def can_dig(self) -> bool:
        """And deposit dirt."""
        return self is RobotType.LANDSCAPER

    @property
    def can_pick_up(self) -> bool:
        """And drop."""
        return self is RobotType.DELIVERY_DRONE

    @property
    def can_be_shot(self) -> bool:
        return self is RobotType.DELIVERY_DRONE

    @property
    def can_pollute(self) -> bool:
        """Or, like the vaporator, clean."""
        return self.pollution.radius_squared > 0


def _describe(
    type: RobotType,
    built_by: RobotType | None,
    *,
    cost: int = 0,
    sight: int = 24,
    cooldown: float = 1.0,
    soup_limit: int = 0,
    dirt_limit: int = 0,
    soup_per_turn: int = 0,
    compute_share: float = 1.0,
    pollution: Pollution | None = None,
) -> None:
    type.built_by, type.cost, type.sight, type.cooldown = built_by, cost, sight, cooldown
    type.soup_limit, type.dirt_limit, type.soup_per_turn = soup_limit, dirt_limit, soup_per_turn
    type.compute_share, type.pollution = compute_share, pollution or Pollution()
    type.is_building = type is HQ or built_by is MINER
    type.can_refine = type in (HQ, REFINERY)
    type.can_shoot = type in (HQ, NET_GUN)
    type.can_fly = type is DELIVERY_DRONE
    type.can_be_picked_up = type in (MINER, LANDSCAPER, COW)


HQ = RobotType.HQ
MINER = RobotType.MINER
REFINERY = RobotType.REFINERY
VAPORATOR = RobotType.VAPORATOR
DESIGN_SCHOOL = RobotType.DESIGN_SCHOOL
FULFILLMENT_CENTER = RobotType.FULFILLMENT_CENTER
LANDSCAPER = RobotType.LANDSCAPER
DELIVERY_DRONE = RobotType.DELIVERY_DRONE
NET_GUN = RobotType.NET_GUN
COW = RobotType.COW

_REFINING = Pollution(35, addend=500, global_change=1)
_CLEANING = Pollution(35, factor=0.8, global_change=-1)

# fmt: off
_describe(HQ, None, sight=48, dirt_limit=50, soup_per_turn=20, compute_share=2, pollution=_REFINING)
_describe(MINER, HQ, cost=70, sight=35, soup_limit=100)
_describe(REFINERY, MINER, cost=200, dirt_limit=15, soup_per_turn=20, compute_share=0.5,
          pollution=_REFINING)
_describe(VAPORATOR, MINER, cost=500, dirt_limit=15, soup_per_turn=2, compute_share=0.5,
          pollution=_CLEANING)
_describe(DESIGN_SCHOOL, MINER, cost=150, dirt_limit=15, compute_share=0.5)
_describe(FULFILLMENT_CENTER, MINER, cost=150, dirt_limit=15, compute_share=0.5)
_describe(LANDSCAPER, DESIGN_SCHOOL, cost=150, dirt_limit=25)
_describe(DELIVERY_DRONE, FULFILLMENT_CENTER, cost=150, cooldown=1.5)
_describe(NET_GUN, MINER, cost=250, dirt_limit=15, compute_share=0.7)
_describe(COW, None, sight=10_000, cooldown=2, compute_share=0,
          pollution=Pollution(15, addend=2000))
# fmt: on

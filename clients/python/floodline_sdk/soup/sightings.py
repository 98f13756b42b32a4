"""What a robot learns of the world. Each is a snapshot, which later changes leave as it is."""

from typing import NamedTuple

from floodline_sdk.proto.soup.v1 import pieces_pb2
from floodline_sdk.soup.geometry import Location
from floodline_sdk.soup.pieces import RobotType, Team

_TEAMS, _TYPES = tuple(Team), tuple(RobotType)


class RobotInfo:
    """A robot that was sensed. Its fields are read on demand, since a bot looks at few of them."""

    __slots__ = ("_message",)

    def __init__(self, message: pieces_pb2.RobotInfo) -> None:
        self._message = message

    @property
    def id(self) -> int:
        return self._message.id

    @property
    def team(self) -> Team:
        return _TEAMS[self._message.team]

    @property
    def type(self) -> RobotType:
        return _TYPES[self._message.type]

    @property
    def location(self) -> Location:
        return Location(self._message.x, self._message.y)

    @property
    def soup(self) -> int:
        """What a miner carries, or an HQ or refinery has yet to refine."""
        return self._message.soup

    @property
    def dirt(self) -> int:
        """What a landscaper carries, or what lies on a building."""
        return self._message.dirt

    @property
    def cooldown(self) -> float:
        return self._message.cooldown

    @property
    def held_id(self) -> int | None:
        """The id of the unit that a drone carries."""
        return self._message.held_id if self._message.HasField("held_id") else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RobotInfo) and self._message == other._message

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{self.type} #{self.id} of team {self.team} at {self.location}>"


class Tile(NamedTuple):
    location: Location
    elevation: int
    soup: int
    pollution: int
    flooded: bool


class Transaction(NamedTuple):
    message: tuple[int, ...]
    fee: int

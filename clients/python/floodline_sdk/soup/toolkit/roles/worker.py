"""What a team tells itself, and a robot that listens."""

from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from floodline_sdk.soup import Location, Robot, RobotType
from floodline_sdk.soup.toolkit.messages import Channel, Received
from floodline_sdk.soup.toolkit.navigation import Navigator
from floodline_sdk.soup.toolkit.roles.base import Base

BULLETIN_INTERVAL = 40
"""The HQ repeats itself this often, so that a new robot need not read the whole blockchain."""
ELEVATIONS = range(-128, 128)


class Bulletin(NamedTuple):
    """All that the HQ has to say."""

    home: Location
    elevation: Annotated[int, ELEVATIONS]
    """Of the HQ."""
    wishes: tuple[RobotType, ...] = ()
    """What to buy, the most urgent first."""
    builder: Annotated[int, range(2**24)] | None = None
    """The id of the miner that is to put up the buildings among them."""
    refinery: Location | None = None
    """While the base has one, miners leave the tiles around the HQ to the landscapers."""
    enemy_hq: Location | None = None
    stage: Annotated[int, range(16)] = 0
    """Means what the bot wants it to."""


class EnemyFound(NamedTuple):
    hq: Location


class SoupFound(NamedTuple):
    place: Location


class RefineryBuilt(NamedTuple):
    place: Location


def open_channel(robot: Robot, secret: str, kinds: Sequence[type]) -> Channel:
    shared = (Bulletin, EnemyFound, SoupFound, RefineryBuilt)
    return Channel(robot, secret, (*shared, *kinds), since=robot.round - 2 * BULLETIN_INTERVAL)


class Worker:
    """A robot other than the HQ, with what it knows of its team."""

    def __init__(self, robot: Robot, secret: str, kinds: Sequence[type] = ()) -> None:
        """Waits for a bulletin. `kinds` are the bot's own kinds of message."""
        self.robot = robot
        self.channel = open_channel(robot, secret, kinds)
        self.navigator = Navigator(robot)
        self.news: list[Received] = self.channel.receive()
        """The messages that arrived during its last rest."""
        while not (bulletin := self._latest_bulletin()):
            robot.end_turn()
            self.news += self.channel.receive()
        self.bulletin: Bulletin = bulletin
        self.base = Base(robot, bulletin.home)

    def rest(self, rounds: int = 0, *, watch_for: Iterable[RobotType] = ()) -> None:
        """Sleeps until it is ready, or else for so many rounds unless it senses such an enemy."""
        robot = self.robot
        if rounds:
            enemies = [(robot.team.opponent, type) for type in watch_for]
            robot.sleep(until_round=robot.round + rounds, until_sensed=enemies)
        if not rounds or not robot.is_ready:
            robot.sleep(until_ready=True)
        self.news = self.channel.receive()
        self.bulletin = self._latest_bulletin() or self.bulletin

    def may_buy(self, type: RobotType, credit: int = 0) -> bool:
        return can_afford(self.bulletin.wishes, type, self.robot.team_soup + credit)

    def _latest_bulletin(self) -> Bulletin | None:
        for each in sorted(self.news, key=lambda each: -each.round):
            if isinstance(each.message, Bulletin):
                return each.message
        return None


def can_afford(wishes: Sequence[RobotType], type: RobotType, soup: int) -> bool:
    """Whether it is wished for, and buying it leaves enough for each more urgent wish.

    So a wish that cannot be met holds up the others only until the soup has piled up.
    """
    return type in wishes and soup >= sum(each.cost for each in wishes[: wishes.index(type) + 1])

"""Buying what the HQ wishes for."""

from collections.abc import Mapping
from typing import NoReturn

from floodline_sdk.soup import COMPASS, Location, Robot, RobotType
from floodline_sdk.soup.facts import MAX_STEP
from floodline_sdk.soup.toolkit.flood import safe_elevation
from floodline_sdk.soup.toolkit.roles.base import RADIUS
from floodline_sdk.soup.toolkit.roles.worker import Worker

ORDER_DELAY = 6
"""The rounds that it takes the HQ to see a purchase, and its next bulletin to arrive."""

_CREDIT = 40
"""The builder sets off this much short of the price, which others bring in meanwhile."""
_PATIENCE = 20
"""After so many turns of looking for a proper site, it takes any."""


def build_towards(robot: Robot, type: RobotType, place: Location) -> bool:
    """Builds on the free tile that is nearest to a place, and says whether it could."""
    here = robot.location
    ways = [way for way in COMPASS if robot.can_build(type, way)]
    if ways:
        robot.build(type, min(ways, key=lambda way: here.step(way).distance_squared_to(place)))
    return bool(ways)


def produce(worker: Worker, type: RobotType) -> NoReturn:
    """The whole life of a design school or a fulfillment center."""
    while True:
        if worker.may_buy(type) and build_towards(worker.robot, type, worker.base.home):
            worker.rest(ORDER_DELAY)
        else:
            worker.rest(3 if type in worker.bulletin.wishes else 10)


class Builder:
    """Puts up the base's buildings, when the bulletin names this miner."""

    def __init__(self, worker: Worker, floors: Mapping[RobotType, int] | None = None) -> None:
        """`floors` has the lowest elevation at which to build, for the types that have one."""
        self.floors = dict(floors or {})
        self._worker = worker
        self._sites = list(filter(worker.base.is_site, worker.base.tiles()))
        self._shunned: set[Location] = set()
        self._site: Location | None = None
        self._turns = self._free_from = 0

    @property
    def is_appointed(self) -> bool:
        return self._worker.bulletin.builder == self._worker.robot.id

    def work(self) -> bool:
        """Returns False if there is nothing to build just now."""
        worker = self._worker
        if not self.is_appointed or worker.robot.round < self._free_from:
            return False
        due = [t for t in worker.bulletin.wishes if t.is_building and worker.may_buy(t, _CREDIT)]
        if due and worker.robot.location.steps_to(worker.base.home) > 6:
            worker.navigator.step_towards(worker.base.home)
            return True
        return any(map(self._work_on, due))

    def stand_by(self) -> None:
        """Keeps to the roads near the HQ, out of the way of pits and sites. This ends the turn."""
        worker, robot, base = self._worker, self._worker.robot, self._worker.base
        roads = [tile for tile in base.ring(3) if not base.is_site(tile)]
        free = [tile for tile in roads if not (robot.can_sense(tile) and robot.is_occupied(tile))]
        if robot.location in roads or not free:
            worker.rest(ORDER_DELAY)
        else:
            worker.navigator.step_towards(min(free, key=robot.location.distance_squared_to))
            worker.rest()

    def _work_on(self, type: RobotType) -> bool:
        worker, robot, here = self._worker, self._worker.robot, self._worker.robot.location
        if not (self._site and self._suits(type, self._site)):
            self._site = self._choose_site(type)
        if type not in self.floors:
            self._turns += worker.may_buy(type)
            if self._turns > _PATIENCE and self._build_anywhere(type):
                return True
        site = self._site
        if site is None:
            if type not in self.floors:
                worker.navigator.step_towards(worker.base.home)
            return type not in self.floors
        if here.is_adjacent_to(site) and _is_level(robot, site):
            if worker.may_buy(type):
                self._build(type, site)
        elif worker.navigator.stalled(site) > 4:
            self._shunned.add(site)
        else:
            wall = worker.base.wall if worker.bulletin.refinery else []
            worker.navigator.step_towards(site, avoid=[site, *wall])
        return True

    def _choose_site(self, type: RobotType) -> Location | None:
        robot, home = self._worker.robot, self._worker.base.home
        sites = [site for site in self._sites if self._suits(type, site)]
        if not sites:
            self._shunned.clear()
        high_enough = safe_elevation(robot.round + 400)

        def cost(site: Location) -> int:
            shortfall = max(0, high_enough - robot.sense_elevation(site))
            return 3 * shortfall + 2 * site.steps_to(home) + site.steps_to(robot.location)

        return min(sites, key=cost, default=None)

    def _suits(self, type: RobotType, site: Location) -> bool:
        robot = self._worker.robot
        if site in self._shunned or not robot.can_sense(site) or robot.sense_flooding(site):
            return False
        elevation = robot.sense_elevation(site)
        climb = abs(elevation - robot.sense_elevation(robot.location))
        is_high_enough = elevation >= self.floors.get(type, elevation)
        return is_high_enough and climb <= 2 * MAX_STEP and not robot.is_occupied(site)

    def _build_anywhere(self, type: RobotType) -> bool:
        here, home = self._worker.robot.location, self._worker.base.home
        tiles = [t for t in here.neighbours() if t.steps_to(home) > 1 and t.is_within(home, RADIUS)]
        tiles.sort(key=lambda tile: (tile.steps_to(home) == 2, tile.distance_squared_to(home)))
        return self._worker.may_buy(type) and any(self._build(type, tile) for tile in tiles)

    def _build(self, type: RobotType, tile: Location) -> bool:
        robot = self._worker.robot
        direction = robot.location.direction_to(tile)
        if not robot.can_build(type, direction):
            return False
        self._free_from, self._turns = robot.round + ORDER_DELAY, 0
        robot.build(type, direction)
        return True


def _is_level(robot: Robot, tile: Location) -> bool:
    return abs(robot.sense_elevation(tile) - robot.sense_elevation(robot.location)) <= MAX_STEP

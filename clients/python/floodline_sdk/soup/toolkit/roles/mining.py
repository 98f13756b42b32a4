"""Finding soup and bringing it in."""

import random
from typing import NoReturn

from floodline_sdk.soup import COMPASS, HQ, MINER, REFINERY, Direction, Location
from floodline_sdk.soup.toolkit.flood import is_threatened
from floodline_sdk.soup.toolkit.navigation import can_step
from floodline_sdk.soup.toolkit.roles.building import Builder
from floodline_sdk.soup.toolkit.roles.worker import RefineryBuilt, SoupFound, Worker

_RICH = 500
"""So much soup in sight is worth a message, or a refinery."""
_FAR = 8
"""In steps: from a refinery, or from the soup that the team already knows of."""


def mine_and_build(worker: Worker) -> NoReturn:
    """The whole life of an ordinary miner."""
    prospector, builder = Prospector(worker), Builder(worker)
    while True:
        if not builder.work():
            prospector.work()
        worker.rest()


class Prospector:
    def __init__(self, worker: Worker, *, builds_refineries: bool = False) -> None:
        """With `builds_refineries`, it builds one beside rich soup that is far from any."""
        self._worker, self._robot = worker, worker.robot
        self._builds_refineries = builds_refineries
        self._depots = {worker.base.home}
        self._lost_depots: set[Location] = set()
        self._fields: list[Location] = []
        """Places where the team has seen soup, and this miner has not yet seen it gone."""
        self._out_of_reach: set[Location] = set()
        self._goal: Location | None = None
        self._avoid: list[Location] = []
        self._turns_on_wall = self._failures = 0
        self._listen()

    def work(self) -> None:
        robot = self._robot
        self._listen()
        if not robot.is_ready or self._leave_wall() or self._flee():
            return
        if robot.soup == MINER.soup_limit:
            self._deliver()
        elif way := next(filter(robot.can_mine, Direction), None):
            self._failures = 0
            robot.mine(way)
        else:
            self._search()

    def _listen(self) -> None:
        worker = self._worker
        for each in worker.news:
            if isinstance(each.message, SoupFound):
                self._fields.append(each.message.place)
            elif isinstance(each.message, RefineryBuilt):
                self._depots.add(each.message.place)
        if refinery := worker.bulletin.refinery:
            self._depots.add(refinery)
            self._depots.discard(worker.base.home)
            self._avoid = worker.base.wall
        elif not self._depots:
            self._depots.add(worker.base.home)
            self._avoid = []

    def _leave_wall(self) -> bool:
        robot, here, home = self._robot, self._robot.location, self._worker.base.home
        if here not in self._avoid:
            self._turns_on_wall = 0
            return False
        self._turns_on_wall += 1
        if self._turns_on_wall > 20:
            robot.disintegrate()  # It is shut in, and a landscaper needs the tile.
        if ways := [way for way in COMPASS if can_step(robot, way)]:
            random.shuffle(ways)
            robot.move(max(ways, key=lambda way: here.step(way).steps_to(home)))
        return True

    def _flee(self) -> bool:
        robot, here = self._robot, self._robot.location
        if not is_threatened(robot, rounds=4):
            return False
        height = robot.sense_elevation(here)
        ways = [way for way in COMPASS if can_step(robot, way, self._avoid)]
        uphill = [way for way in ways if robot.sense_elevation(here.step(way)) > height]
        if uphill:
            robot.move(uphill[0])
        return bool(uphill)

    def _deliver(self) -> None:
        robot, here = self._robot, self._robot.location
        for ally in robot.sense_nearby_robots(team=robot.team, type=REFINERY):
            self._depots.add(ally.location)
        depot = min(self._depots - self._lost_depots, key=here.distance_squared_to, default=None)
        if (depot is None or here.steps_to(depot) > _FAR) and self._build_refinery(depot is None):
            return
        if depot is None:
            if robot.round % 20 == 0:
                self._lost_depots.clear()
        elif here.is_adjacent_to(depot) and robot.can_deposit_soup(here.direction_to(depot)):
            robot.deposit_soup(here.direction_to(depot))
        elif self._is_gone(depot):
            self._depots.remove(depot)
        elif self._worker.navigator.stalled(depot) > 40:
            self._lost_depots.add(depot)
        else:
            self._worker.navigator.step_towards(depot, self._avoid)

    def _is_gone(self, depot: Location) -> bool:
        if not self._robot.can_sense(depot):
            return False
        building = self._robot.sense_robot_at(depot)
        return building is None or building.type not in (HQ, REFINERY)

    def _build_refinery(self, is_needed: bool) -> bool:
        robot, here, base = self._robot, self._robot.location, self._worker.base
        if robot.team_soup < REFINERY.cost or not (is_needed or self._builds_refineries):
            return False
        if self._soup_in_sight() < _RICH:
            return False
        for way in COMPASS:
            if here.step(way).steps_to(base.home) > 2 and robot.can_build(REFINERY, way):
                robot.build(REFINERY, way)
                self._worker.channel.send(RefineryBuilt(here.step(way)))
                return True
        return False

    def _soup_in_sight(self) -> int:
        return sum(map(self._robot.sense_soup, self._soup_to_try()))

    def _soup_to_try(self) -> list[Location]:
        return [each for each in self._robot.sense_nearby_soup() if each not in self._out_of_reach]

    def _search(self) -> None:
        robot, here, navigator = self._robot, self._robot.location, self._worker.navigator
        goal = self._goal
        if goal and navigator.stalled(goal) > (8 if robot.can_sense(goal) else 30):
            self._out_of_reach.update(
                goal.translate(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)
            )
            self._failures += 1
            goal = None
        if not (goal and robot.can_sense(goal) and robot.sense_soup(goal)):
            goal = self._choose_goal(goal)
        self._goal = goal
        if self._failures > 8:
            # There seems to be nothing left that it can reach.
            self._failures = 6
            self._worker.rest(60)
        elif goal != here:
            navigator.step_towards(goal, self._avoid)

    def _choose_goal(self, old: Location | None) -> Location:
        robot, here = self._robot, self._robot.location
        if soup := self._soup_to_try():
            nearest = min(soup, key=here.distance_squared_to)
            if all(nearest.steps_to(field) > _FAR for field in self._fields):
                self._fields.append(nearest)
                if self._soup_in_sight() >= _RICH:
                    self._worker.channel.send(SoupFound(nearest))
            return nearest
        self._fields = [
            field
            for field in self._fields
            if field not in self._out_of_reach and not here.is_within(field, 8)
        ]
        if old and not here.is_within(old, 8):
            return old
        if self._fields:
            return min(self._fields, key=here.distance_squared_to)
        return Location(random.randrange(robot.map_width), random.randrange(robot.map_height))

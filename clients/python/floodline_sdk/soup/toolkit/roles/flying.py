"""Flying a drone: around the enemy's guns, and with its walkers to the water."""

import random
from collections.abc import Sequence

from floodline_sdk.soup import COMPASS, LANDSCAPER, MINER, Location, RobotInfo
from floodline_sdk.soup.facts import SHOOT_RADIUS
from floodline_sdk.soup.toolkit.roles.worker import Worker

_IN_RANGE = [
    (dx, dy) for dx in range(-3, 4) for dy in range(-3, 4) if dx * dx + dy * dy <= SHOOT_RADIUS
]
_GUARDED = 6
"""A guard goes after enemies within so many steps of its HQ."""


class Pilot:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._robot = worker, worker.robot
        self._guns: set[Location] = set()
        self._danger: set[Location] = set()
        self._water: Location | None = None
        self._taken: set[Location] = set()
        self._wandering_to: Location | None = None

    def beware(self, gun: Location) -> None:
        """Keeps out of the range of a place from now on, as it does of each gun that it sees."""
        if gun not in self._guns:
            self._guns.add(gun)
            self._danger.update(gun.translate(dx, dy) for dx, dy in _IN_RANGE)

    def fly_towards(self, goal: Location, *, boldly: bool = False) -> None:
        """Takes a step, which is out of the range of the enemy's guns unless `boldly`."""
        robot = self._robot
        for enemy in robot.sense_nearby_robots(team=robot.team.opponent):
            if enemy.type.can_shoot:
                self.beware(enemy.location)
        is_exposed = boldly or robot.location in self._danger
        self._worker.navigator.step_towards(goal, () if is_exposed else self._danger)

    def seize(self, unit: RobotInfo, *, boldly: bool = False) -> None:
        if self._robot.can_pick_up(unit.id):
            self._robot.pick_up(unit.id)
        else:
            self.fly_towards(unit.location, boldly=boldly)

    def drown_passenger(self) -> None:
        """Drops it in water within reach, or else flies on in search of some."""
        robot, here = self._robot, self._robot.location
        for way in COMPASS:
            if robot.can_drop(way) and robot.sense_flooding(here.step(way)):
                robot.drop(way)
                return
        water = [t.location for t in robot.sense_nearby_tiles() if t.flooded and t.location != here]
        if water or (self._water and robot.can_sense(self._water)):
            self._water = min(water, key=here.distance_squared_to, default=None)
        self.fly_towards(self._water or self._wander())

    def guard(self, posts: Sequence[Location]) -> None:
        """Drowns walkers that come near the base, and hovers on the first free post meanwhile.

        This ends the turn, and sleeps for several rounds if all is quiet.
        """
        worker, robot, here = self._worker, self._robot, self._robot.location
        intruders = [
            enemy
            for enemy in robot.sense_nearby_robots(team=robot.team.opponent)
            if enemy.type.can_be_picked_up and enemy.location.steps_to(worker.base.home) <= _GUARDED
        ]
        if robot.passenger:
            self.drown_passenger()
        elif intruders:
            self.seize(min(intruders, key=lambda enemy: here.steps_to(enemy.location)))
        elif here not in posts and (post := self._free_post(posts)):
            self.fly_towards(post)
        else:
            return worker.rest(20, watch_for=(LANDSCAPER, MINER))
        return worker.rest()

    def _free_post(self, posts: Sequence[Location]) -> Location | None:
        taken = {other.location for other in self._robot.sense_nearby_robots()}
        self._taken = {post for post in self._taken if not self._robot.can_sense(post)} | taken
        return next((p for p in posts if p not in self._taken and p not in self._danger), None)

    def _wander(self) -> Location:
        robot, goal = self._robot, self._wandering_to
        if goal is None or robot.can_sense(goal) or self._worker.navigator.stalled(goal) > 10:
            goal = Location(random.randrange(robot.map_width), random.randrange(robot.map_height))
        self._wandering_to = goal
        return goal

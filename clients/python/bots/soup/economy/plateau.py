"""Raising the ground around the HQ, with dirt from the pits between the building sites."""

from plan import plateau_height

from floodline_sdk.soup import DESIGN_SCHOOL, Location
from floodline_sdk.soup.facts import MAX_STEP
from floodline_sdk.soup.toolkit.roles import (
    Worker,
    defend,
    find_pit,
    force_way,
    heap,
    is_hq_in_danger,
)

MAX_DEPTH = 20
"""A tile that is further than this from the plateau's height is left as it is."""


class Grader:
    """A landscaper that levels the plateau, from the HQ outwards."""

    def __init__(self, worker: Worker) -> None:
        self.worker, self.robot, base = worker, worker.robot, worker.base
        self.height = plateau_height(worker.bulletin)
        self.unfinished = [tile for tile in base.tiles() if not base.is_pit(tile)]
        self.tile: Location | None = None
        self.ramps: dict[Location, int] = {}

    def work(self) -> bool:
        """Returns False if there is nothing to do."""
        worker, robot, here = self.worker, self.robot, self.robot.location
        if not robot.is_ready or defend(worker):
            return True
        if is_hq_in_danger(worker) and not here.is_adjacent_to(worker.base.home):
            force_way(worker, worker.base.home)
            return True
        if not (self.tile and self.needs_work(self.tile)):
            self.tile = self.choose_tile()
        if self.tile is None:
            return False
        if here in self.unfinished and robot.sense_elevation(here) < self.target(here):
            heap(worker, here)
        elif here.is_adjacent_to(self.tile) and not worker.base.is_pit(here):
            self.level(self.tile)
        elif worker.navigator.stalled(self.tile) > 25:
            self.unfinished.remove(self.tile)
            self.tile = None
        else:
            force_way(worker, self.tile)
        return True

    def level(self, tile: Location) -> None:
        robot = self.robot
        direction = robot.location.direction_to(tile)
        if not robot.can_sense(tile) or robot.sense_elevation(tile) < self.target(tile):
            heap(self.worker, tile)
        elif robot.can_dig(direction):
            robot.dig(direction)
        elif pit := find_pit(self.worker, spare=tile):
            heap(self.worker, robot.location.step(pit))

    def choose_tile(self) -> Location | None:
        robot, here, home = self.robot, self.robot.location, self.worker.base.home
        # A school cannot put a landscaper on a tile that is too far above it.
        self.ramps = {
            tile: robot.sense_elevation(school.location) + MAX_STEP
            for school in robot.sense_nearby_robots(team=robot.team, type=DESIGN_SCHOOL)
            for tile in school.location.neighbours()
            if tile.steps_to(home) > 3
        }
        self.unfinished.sort(key=lambda tile: 2 * tile.steps_to(home) + tile.steps_to(here))
        while self.unfinished and not self.needs_work(self.unfinished[0]):
            del self.unfinished[0]
        return self.unfinished[0] if self.unfinished else None

    def target(self, tile: Location) -> int:
        return min(self.height, self.ramps.get(tile, self.height))

    def needs_work(self, tile: Location) -> bool:
        """A tile out of sight is assumed to."""
        robot = self.robot
        if not robot.can_sense(tile):
            return True
        excess = robot.sense_elevation(tile) - self.target(tile)
        is_bump = MAX_STEP < excess <= MAX_DEPTH and tile not in self.worker.base.wall
        if not (is_bump or -MAX_DEPTH <= excess < 0):
            return False
        other = robot.sense_robot_at(tile)
        return other is None or not other.type.is_building

"""Working out how the map is mirrored, and so where the enemy HQ is."""

from enum import Enum

from floodline_sdk.soup import HQ, Location, Robot

_MARGIN = 2
"""Landscapers change elevations, so one tile that differs from its image proves little."""


class Symmetry(Enum):
    LEFT_RIGHT = (True, False)
    HALF_TURN = (True, True)
    TOP_BOTTOM = (False, True)

    def image(self, place: Location, width: int, height: int) -> Location:
        flips_x, flips_y = self.value
        return Location(
            width - 1 - place.x if flips_x else place.x,
            height - 1 - place.y if flips_y else place.y,
        )


class Surveyor:
    """Narrows down the map's symmetry from what one robot sees on its travels.

    A symmetry is ruled out once the place that it gives the enemy HQ is seen to have none. The
    terrain is only evidence, since players change it: a symmetry that it contradicts is set aside
    while a better one is left.
    """

    def __init__(self, robot: Robot, home: Location) -> None:
        """`home` is the place of the robot's own HQ."""
        self._robot = robot
        self._size = robot.map_width, robot.map_height
        images = {symmetry: symmetry.image(home, *self._size) for symmetry in Symmetry}
        self._sites = {symmetry: site for symmetry, site in images.items() if site != home}
        self._mismatches = dict.fromkeys(Symmetry, 0)
        self._elevations: dict[Location, int] = {}
        self.enemy_hq: Location | None = None
        """Set once it has been seen."""

    @property
    def candidates(self) -> list[Symmetry]:
        """The symmetries that best fit what has been seen. Only an unfair map leaves none."""
        fewest = min((self._mismatches[symmetry] for symmetry in self._sites), default=0)
        return [each for each in self._sites if self._mismatches[each] <= fewest + _MARGIN]

    def guess(self) -> Location | None:
        """The enemy HQ, or else the nearest place where it may well be."""
        sites = [self._sites[symmetry] for symmetry in self.candidates]
        nearest = min(sites, key=self._robot.location.distance_squared_to, default=None)
        return self.enemy_hq or nearest

    def look(self) -> None:
        """Takes in what the robot senses now."""
        robot = self._robot
        if self.enemy_hq:
            return
        for hq in robot.sense_nearby_robots(team=robot.team.opponent, type=HQ):
            self.enemy_hq = hq.location
        self._sites = {
            symmetry: site
            for symmetry, site in self._sites.items()
            if site == self.enemy_hq or not (self.enemy_hq or robot.can_sense(site))
        }
        if len(self._sites) > 1:
            self._compare_terrain()

    def _compare_terrain(self) -> None:
        known = self._elevations
        for tile in self._robot.sense_nearby_tiles():
            if tile.location not in known:
                known[tile.location] = tile.elevation
                for symmetry in self._sites:
                    image = symmetry.image(tile.location, *self._size)
                    self._mismatches[symmetry] += known.get(image, tile.elevation) != tile.elevation

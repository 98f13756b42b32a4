"""The ground plan around an HQ, which every robot can work out for itself.

    s . s . s . s      H  the HQ
    . o f o f o .      w  the wall
    s f w w w f s      f  the ledge, from which the wall can be fed
    . o w H w o .      o  pits, where dirt comes from
    s f w w w f s      s  sites for buildings
    . o f o f o .
    s . s . s . s

Pits and sites repeat outwards. The tiles between them join diagonally, so nothing blocks a road.
"""

from math import isqrt

from floodline_sdk.soup import Location, Robot

RADIUS = 34
"""Squared. The HQ must see a building to count it, and sees this far even while it refines."""


class Base:
    def __init__(self, robot: Robot, home: Location) -> None:
        self.home = home
        self._width, self._height = robot.map_width, robot.map_height
        outside = self.ring(2)
        self.wall = [tile for tile in self.ring(1) if any(map(tile.is_adjacent_to, outside))]
        """Where the map's edge keeps the water out, the wall has a gap."""
        self.ledge = [tile for tile in outside if not self.is_pit(tile)]

    def ring(self, steps: int) -> list[Location]:
        """The tiles of the map that are so many steps from the HQ."""
        x, y = self.home
        return [
            Location(column, row)
            for column in range(max(x - steps, 0), min(x + steps + 1, self._width))
            for row in range(max(y - steps, 0), min(y + steps + 1, self._height))
            if steps in (abs(column - x), abs(row - y))
        ]

    def tiles(self) -> list[Location]:
        """All of the base but the HQ's own tile, from the inside out."""
        square = [tile for steps in range(1, isqrt(RADIUS) + 1) for tile in self.ring(steps)]
        return [tile for tile in square if tile.is_within(self.home, RADIUS)]

    def pits(self, *rings: int) -> list[Location]:
        return [tile for steps in rings for tile in self.ring(steps) if self.is_pit(tile)]

    def is_pit(self, tile: Location) -> bool:
        dx, dy = tile.x - self.home.x, tile.y - self.home.y
        return dx % 2 == dy % 2 == 0 and tile != self.home

    def is_site(self, tile: Location) -> bool:
        dx, dy = tile.x - self.home.x, tile.y - self.home.y
        return dx % 2 == dy % 2 == 1 and not tile.is_adjacent_to(self.home)

"""The wrapping board: its geometry, and the halite on it."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from floodline.games.halite3.maps import HaliteMap


class Direction(IntEnum):
    NORTH = 1
    EAST = 2
    SOUTH = 3
    WEST = 4
    STILL = 5


_STEPS = dict(zip(Direction, [(0, -1), (1, 0), (0, 1), (-1, 0), (0, 0)], strict=True))


class Board:
    def __init__(self, map: HaliteMap) -> None:
        self.width, self.height = map.size
        self.halite = list(map.halite)
        """By cell. Change it with `add`."""
        self.total = sum(map.halite)
        self.touched: set[int] = set()
        """The cells that players are told about after this turn, changed or not."""

    def add(self, cell: int, halite: int) -> None:
        self.halite[cell] += halite
        self.total += halite
        self.touched.add(cell)

    def position(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def step(self, cell: int, direction: Direction) -> int:
        y, x = divmod(cell, self.width)
        dx, dy = _STEPS[direction]
        return (y + dy) % self.height * self.width + (x + dx) % self.width

    def distance(self, cell: int, other: int) -> int:
        dx, dy = cell - other, cell // self.width - other // self.width
        return self._length(dx, dy)

    def surroundings(self, radius: int) -> NDArray[np.intp]:
        """A row for each cell, of those within `radius`. On a small board some come up twice."""
        span = range(-radius, radius + 1)
        dx, dy = np.array([(x, y) for x in span for y in span if self._length(x, y) <= radius]).T
        y, x = np.divmod(np.arange(len(self.halite))[:, None], self.width)
        cells: NDArray[np.intp] = (y + dy) % self.height * self.width + (x + dx) % self.width
        return cells

    def _length(self, dx: int, dy: int) -> int:
        return min(dx % self.width, -dx % self.width) + min(dy % self.height, -dy % self.height)

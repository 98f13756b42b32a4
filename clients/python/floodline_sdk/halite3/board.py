"""The board, which wraps on both axes."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple


class Position(NamedTuple):
    """x counts from the left, and y from the top."""

    x: int
    y: int


class Direction(IntEnum):
    NORTH = 1
    EAST = 2
    SOUTH = 3
    WEST = 4
    STILL = 5


CARDINALS = (Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)
_STEPS = dict(zip(Direction, [(0, -1), (1, 0), (0, 1), (-1, 0), (0, 0)], strict=True))


class Board:
    """`board[position]` is the halite in a cell. Iterating gives every position."""

    def __init__(self, width: int, height: int, halite: Sequence[int]) -> None:
        self.width, self.height = width, height
        self.rows = [list(halite[y * width : (y + 1) * width]) for y in range(height)]
        """The halite as `rows[y][x]`, ready for `numpy.array`."""

    def __getitem__(self, position: tuple[int, int]) -> int:
        x, y = position
        return self.rows[y % self.height][x % self.width]

    def __iter__(self) -> Iterator[Position]:
        return (Position(x, y) for y in range(self.height) for x in range(self.width))

    @property
    def total_halite(self) -> int:
        return sum(map(sum, self.rows))

    def move_cost(self, position: Position) -> int:
        """What a ship pays from its cargo to leave the cell."""
        return self[position] // 10

    def mining_yield(self, position: Position) -> int:
        """What a ship with room takes from the cell in a turn. Inspiration triples its gain."""
        return -(-self[position] // 4)

    def step(self, position: Position, direction: Direction) -> Position:
        dx, dy = _STEPS[direction]
        return Position((position[0] + dx) % self.width, (position[1] + dy) % self.height)

    def distance(self, start: Position, end: Position) -> int:
        """The fewest moves between two cells."""
        dx, dy = (end[0] - start[0]) % self.width, (end[1] - start[1]) % self.height
        return min(dx, self.width - dx) + min(dy, self.height - dy)

    def directions_to(self, start: Position, end: Position) -> list[Direction]:
        """The moves that bring a ship closer: none if it is there."""
        now = self.distance(start, end)
        return [way for way in CARDINALS if self.distance(self.step(start, way), end) < now]

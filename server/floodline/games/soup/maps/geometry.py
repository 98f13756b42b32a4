"""Neighbours, mirror images and routes on a map as it stands before round 1."""

import heapq
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from floodline.games.soup.pieces import STEPS

Tile = tuple[int, int]
"""(x, y)"""
Mask = NDArray[np.bool_]
_Element = TypeVar("_Element", bound=np.generic)

_CLIMB = 3


class Symmetry(StrEnum):
    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"
    HALF_TURN = "half-turn"

    def image(self, tile: Tile, width: int, height: int) -> Tile:
        x, y = tile
        return (
            x if self is Symmetry.TOP_BOTTOM else width - 1 - x,
            y if self is Symmetry.LEFT_RIGHT else height - 1 - y,
        )

    def mirror(self, layer: NDArray[_Element]) -> NDArray[_Element]:
        axes = {Symmetry.LEFT_RIGHT: (1,), Symmetry.TOP_BOTTOM: (0,), Symmetry.HALF_TURN: (0, 1)}
        return np.flip(layer, axes[self])


def tiles_of(mask: Mask) -> list[Tile]:
    """By x, then by y."""
    return [(x, y) for x, y in np.argwhere(mask.T).tolist()]


def neighbours(tile: Tile, width: int, height: int) -> Iterator[Tile]:
    for dx, dy in STEPS[:8]:
        x, y = tile[0] + dx, tile[1] + dy
        if 0 <= x < width and 0 <= y < height:
            yield x, y


def grown(mask: Mask) -> Mask:
    """The tiles of the mask, and those next to them."""
    padded = np.pad(mask, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]


def walkable(start: Tile, elevation: NDArray[np.int32], blocked: Mask) -> Mask:
    """The tiles that a miner can reach from `start` without entering a blocked one."""
    height, width = elevation.shape
    elevations, closed = elevation.tolist(), blocked.tolist()
    reached = np.zeros_like(blocked)
    reached[start[1], start[0]] = closed[start[1]][start[0]] = True
    frontier = [start]
    while frontier:
        tile = frontier.pop()
        here = elevations[tile[1]][tile[0]]
        for x, y in neighbours(tile, width, height):
            if not closed[y][x] and is_level(here, elevations[y][x]):
                reached[y, x] = closed[y][x] = True
                frontier.append((x, y))
    return reached


def cheapest_route(
    start: Tile, goals: Mask, tolls: NDArray[np.int32], add: Callable[[int, int], int]
) -> list[Tile]:
    """The tiles from `start` to a goal, both included; none if there is no goal.

    A route's cost is the tolls of its tiles, the goal's left out, combined with `add`.
    """
    height, width = tolls.shape
    toll = tolls.tolist()
    previous: dict[Tile, Tile | None] = {start: None}
    queue = [(toll[start[1]][start[0]], start)]
    while queue:
        cost, tile = heapq.heappop(queue)
        for x, y in neighbours(tile, width, height):
            if (x, y) in previous:
                continue
            previous[x, y] = tile
            if goals[y, x]:
                return _retrace((x, y), previous)
            heapq.heappush(queue, (add(cost, toll[y][x]), (x, y)))
    return []


def _retrace(end: Tile, previous: dict[Tile, Tile | None]) -> list[Tile]:
    route = [end]
    while (tile := previous[route[-1]]) is not None:
        route.append(tile)
    return route[::-1]


def is_level(a: int, b: int) -> bool:
    """Whether a miner can step between two elevations. The difference wraps, as in the rules."""
    difference = (a - b + 2**31) % 2**32 - 2**31
    return abs(difference) <= _CLIMB or difference == -(2**31)

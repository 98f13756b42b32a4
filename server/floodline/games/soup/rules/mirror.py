"""The map's symmetry as the cows see it: odd cows take the mirror image of each step."""

import itertools
from typing import NamedTuple

from floodline.games.soup.pieces import STEPS
from floodline.games.soup.rules.board import Board


class Mirror(NamedTuple):
    flips_x: bool
    flips_y: bool

    def direction(self, direction: int) -> int:
        dx, dy = STEPS[direction]
        return STEPS.index((-dx if self.flips_x else dx, -dy if self.flips_y else dy))


LEFT_RIGHT = Mirror(flips_x=True, flips_y=False)
TOP_BOTTOM = Mirror(flips_x=False, flips_y=True)
HALF_TURN = Mirror(flips_x=True, flips_y=True)


def find_mirror(board: Board) -> Mirror:
    """The last candidate standing wins, even if tiles further on would have ruled it out."""

    def look(x: int, y: int, mirror: Mirror | None = None) -> object:
        if mirror:
            x = board.width - 1 - x if mirror.flips_x else x
            y = board.height - 1 - y if mirror.flips_y else y
        tile = x + y * board.width
        robot = board.robot_on(tile)
        return board.soup.item(tile), board.elevation.item(tile), robot and robot.type

    candidates = [LEFT_RIGHT, TOP_BOTTOM, HALF_TURN]
    for x, y in itertools.product(range(board.width), range(board.height)):
        candidates = [mirror for mirror in candidates if look(x, y, mirror) == look(x, y)]
        if len(candidates) <= 1:
            break
    return candidates[0] if candidates else HALF_TURN

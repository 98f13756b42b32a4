"""Maps: from a seed and a size, the very board that the official engine makes."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from floodline.errors import InputError

CONTEST_SIDES = (32, 40, 48, 56, 64)
SIDES = range(2, 129)
SEEDS = range(2**32)

MIN_PEAK, MAX_PEAK = 900, 1000
PERSISTENCE = 0.7


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


@dataclass(frozen=True)
class HaliteMap:
    """Cells are numbered row by row, from the top left."""

    size: Size
    halite: tuple[int, ...]
    shipyards: tuple[int, ...]
    """The cell of each player's."""


def twister_outputs(seed: int, count: int) -> list[int]:
    """The first outputs of a 32-bit Mersenne Twister. numpy's legacy one is seeded as C++'s is."""
    outputs: list[int] = np.random.RandomState(seed).randint(2**32, size=count, dtype="u4").tolist()
    return outputs


def checked_seed(seed: int) -> int:
    if seed not in SEEDS:
        raise InputError(f"the seed must be from 0 to {SEEDS[-1]}, not {seed}")
    return seed


def size_for_seed(seed: int) -> Size:
    side = CONTEST_SIDES[twister_outputs(seed, 1)[0] % len(CONTEST_SIDES)]
    return Size(side, side)


def parse_size(text: str) -> Size:
    """Reads `48x48`, or `48`. Raises `InputError`."""
    found = re.fullmatch(r"\s*([0-9]{1,6})(?:\s*[xX*\u00d7]\s*([0-9]{1,6}))?\s*", text)
    if not found:
        raise InputError(f"a map of Halite III is a size such as 48x48, not {text[:80]!r}")
    size = Size(int(found[1]), int(found[2] or found[1]))
    if size.width not in SIDES or size.height not in SIDES:
        raise InputError(f"a map's sides must be from {SIDES[0]} to {SIDES[-1]}, not {size}")
    return size


def generate(size: Size, players: int, seed: int) -> HaliteMap:
    """One tile, mirrored for each of 2 or 4 players. Raises `InputError` if none fits."""
    width, height = size
    tile_size = Size(width // 2, height // 2 if players == 4 else height)
    if tile_size.width * tile_size.height * players != width * height:
        sides = "width and height" if players == 4 else "width"
        raise InputError(f"{size} cannot be shared by {players} players: give an even {sides}")
    tile = _tile(tile_size, seed)
    x, y = _shipyard(tile_size, players)
    tile[y, x] = 0
    board = np.hstack([tile, tile[:, ::-1]])
    if players == 4:
        board = np.vstack([board, board[::-1]])
    shipyards = [row * width + col for row in (y, height - 1 - y) for col in (x, width - 1 - x)]
    return HaliteMap(size, tuple(board.ravel().tolist()), tuple(shipyards[:players]))


def _shipyard(tile: Size, players: int) -> tuple[int, int]:
    x, y = tile.width // 2, tile.height // 2
    if all(16 <= side <= 40 for side in tile):
        x, spread_y = (int(8 + (side - 16) / 24 * 20) for side in tile)
        if players > 2:
            y = spread_y
    return x, y


def _tile(size: Size, seed: int) -> NDArray[np.int64]:
    *draws, last = twister_outputs(seed, 2 * size.width * size.height + 1)
    low, high = np.array(draws, dtype=np.float64).reshape(-1, 2).T
    noise = ((low + high * 2**32) / 2**64).reshape(size.height, size.width) ** 2
    total, weight = np.zeros_like(noise), 1.0
    for octave in reversed(range(min(size).bit_length() - 1)):
        total += weight * _blur(noise, 2**octave)
        weight *= PERSISTENCE
    total = (total + weight * noise) ** 2
    peak = MIN_PEAK + last % (MAX_PEAK - MIN_PEAK + 1)
    rounded: NDArray[np.int64] = np.floor(total * (peak / total.max()) + 0.5).astype(np.int64)
    return rounded


def _blur(noise: NDArray[np.float64], spacing: int) -> NDArray[np.float64]:
    """Keeps every so many points, and blends between them: along rows, then along columns."""
    blended = noise[::spacing, ::spacing]
    for length in reversed(noise.shape):
        before, remainder = np.divmod(np.arange(length), spacing)
        after, share = (before + 1) % blended.shape[1], remainder / spacing
        blended = (blended[:, before] * (1 - share) + blended[:, after] * share).T
    return blended

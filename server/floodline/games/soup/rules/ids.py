"""The ids of built robots."""

import itertools
from collections.abc import Iterator

from floodline.games.soup.rules.numbers import JavaRandom

FIRST_ID = 10_001
BATCH_SIZE = 4096


def robot_ids(seed: int) -> Iterator[int]:
    """Endless ids, in shuffled batches."""
    random = JavaRandom(seed)
    for first in itertools.count(FIRST_ID, BATCH_SIZE):
        batch = list(range(first, first + BATCH_SIZE))
        for place in range(BATCH_SIZE - 1, 0, -1):
            other = random.below(place + 1)
            batch[place], batch[other] = batch[other], batch[place]
        yield from batch

"""A limit on slow work, so that a crowd cannot take every thread that answers requests."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from floodline.ladder.refusals import RateLimitError

_RETRY_SECONDS = 5


class Turnstile:
    """Lets a few threads in and a few more wait. The rest are refused at once."""

    def __init__(self, what: str, at_once: int, waiting: int) -> None:
        most = at_once + waiting
        self._refusal = f"the limit on {what} is {most} at once; try again in a moment"
        self._admitted = threading.BoundedSemaphore(most)
        self._inside = threading.BoundedSemaphore(at_once)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Raises `RateLimitError`."""
        if not self._admitted.acquire(blocking=False):
            raise RateLimitError(self._refusal, _RETRY_SECONDS)
        try:
            with self._inside:
                yield
        finally:
            self._admitted.release()

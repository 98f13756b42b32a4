"""What the arena needs of a seat."""

from collections.abc import Callable
from typing import Protocol

from floodline.arena.runtime import Runtime
from floodline.arena.stalling import StallClock
from floodline.sandbox import Limits

Sink = Callable[[bytes], None]
"""Takes what an agent prints."""


class Seat(Protocol):
    warm_up_ms: int
    limits: Limits | None
    """Those in force on each of its agents."""
    stall_clock: StallClock | None

    async def open(self) -> None:
        """Returns once agents can be started."""

    def start(self, id: int, seed: int, sink: Sink) -> Runtime: ...

    async def close(self) -> None:
        """Leaves no process or socket behind, whether or not `open` succeeded."""

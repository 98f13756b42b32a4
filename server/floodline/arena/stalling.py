"""How long a seat has held the match up, apart from thinking and from waiting for a CPU."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from floodline.arena.result import FaultError, FaultKind
from floodline.arena.terms import Patience


def queueing_seconds(pid: int) -> float:
    """The longest that one of a process's threads has waited for a CPU in all; 0 if unknown.

    Not the sum, which a bot could swell by making its threads wait for each other.
    """
    longest = 0
    with contextlib.suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with contextlib.suppress(OSError):
                longest = max(longest, int((thread / "schedstat").read_bytes().split()[1]))
    return longest / 1e9


class StallClock:
    """One for each seat. Adding to it is cheap; excuses are only looked for once it runs out."""

    __slots__ = ("_excused", "_left", "_patience", "_queueing")

    def __init__(self, patience: Patience, queueing: Callable[[], float]) -> None:
        """`queueing` gives the seconds that the seat's processes have waited for a CPU so far."""
        self._patience = patience
        self._queueing = queueing
        self._left = patience.seat_seconds
        self._excused = queueing_seconds(os.getpid())

    def add_turn(self, seconds: float) -> None:
        """`seconds` is how much longer the turn took than the CPU time that it used."""
        self._left += self._patience.seat_seconds_per_turn - seconds
        if self._left >= 0:
            return
        excuses = max(self._excused, self._queueing() + queueing_seconds(os.getpid()))
        self._left += excuses - self._excused
        self._excused = excuses
        if self._left < 0:
            patience = self._patience
            raise FaultError(
                FaultKind.FORFEIT,
                f"its seat kept the match waiting for more than {patience.seat_seconds:g} s and "
                f"{patience.seat_seconds_per_turn * 1000:g} ms a turn, without using CPU time",
            )

"""Keeping what an agent writes to log files, whose scratch folder does not outlast the match."""

import asyncio
import contextlib
import os
import time
from pathlib import Path

from floodline.arena.journal import MAX_LOG_BYTES_PER_ROUND
from floodline.arena.links.link import Link
from floodline.arena.seats.own_process import OwnProcess
from floodline.arena.seats.seat import Sink
from floodline.arena.seats.totals import SeatTotals
from floodline.sandbox import Process
from floodline.sandbox.scratch import LOG_SUFFIX, Scratch

_CLOCK_TICK_NS = 20_000_000
"""A folder that changes twice within this may keep the time of the first change."""


class ProcessWithFiles(OwnProcess):
    """What it adds to its log files counts as printed."""

    __slots__ = ("_files",)

    def __init__(
        self,
        process: Process,
        arrival: asyncio.Future[Link],
        sink: Sink,
        totals: SeatTotals,
        always_suspend: bool,
    ) -> None:
        assert process.scratch
        super().__init__(process, arrival, sink, totals, always_suspend)
        self._files = _LogFiles(process.scratch, sink)

    def rest(self, suspend: bool) -> None:
        super().rest(suspend)
        self._files.drain()

    def stop(self) -> None:
        super().stop()
        self._files.drain()


class _LogFiles:
    def __init__(self, scratch: Scratch, sink: Sink) -> None:
        self._scratch, self._sink = scratch, sink
        self._folder = str(scratch.path)
        self._listed_at = 0
        self._offsets: dict[Path, int] = {}

    def drain(self) -> None:
        """Passes on what has been added since the last call."""
        if os.stat(self._folder).st_mtime_ns > self._listed_at - _CLOCK_TICK_NS:  # noqa: PTH116
            self._listed_at = time.time_ns()
            for name in sorted(self._scratch.sizes()):
                if name.endswith(LOG_SUFFIX):
                    self._offsets.setdefault(self._scratch.path / name, 0)
        for path in self._offsets:
            with contextlib.suppress(OSError):
                self._drain_file(path)

    def _drain_file(self, path: Path) -> None:
        file = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        try:
            size = os.fstat(file).st_size
            # A file that has shrunk was begun again.
            offset = self._offsets[path] if size >= self._offsets[path] else 0
            self._offsets[path] = size
            # One byte more than is kept makes the journal mark the cut.
            if news := os.pread(file, min(size - offset, MAX_LOG_BYTES_PER_ROUND + 1), offset):
                self._sink(news)
        finally:
            os.close(file)

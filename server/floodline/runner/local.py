"""Matches played on this machine."""

import os
import queue
import threading
from functools import partial

from floodline.runner.interface import TRIES, Notify, Runner
from floodline.runner.orders import Order, file_of
from floodline.runner.outcomes import Abandoned, Outcome, Played, Unbuildable
from floodline.runner.reports import Failed
from floodline.runner.spec import MatchSpec
from floodline.runner.table import Table


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool(Runner):
    """A table for each job. Its process starts with its first match."""

    def __init__(self, jobs: int, notify: Notify) -> None:
        super().__init__(notify)
        self._waiting: queue.SimpleQueue[tuple[Order, MatchSpec] | None] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._tables = [Table() for _ in range(jobs)]
        self._playing: dict[Table, str] = {}
        self._threads = [self._start_thread(partial(self._serve, each)) for each in self._tables]

    @property
    def slots(self) -> int:
        return len(self._tables)

    def submit(self, spec: MatchSpec) -> None:
        self._waiting.put((Order.of(spec), spec))

    def playing(self) -> frozenset[str]:
        return frozenset(self._playing.copy().values())

    def _stop(self) -> None:
        self._closed.set()
        for table in self._tables:
            self._waiting.put(None)
            table.close()
        for thread in self._threads:
            thread.join()

    def _serve(self, table: Table) -> None:
        while (next_up := self._waiting.get()) and not self._closed.is_set():
            order, spec = next_up
            self._playing[table] = order.id
            outcome = self._settle(table, order, spec)
            del self._playing[table]
            if outcome:
                self._outcomes.put(outcome)

    def _settle(self, table: Table, order: Order, spec: MatchSpec) -> Outcome | None:
        reasons: list[str] = []
        while len(reasons) < TRIES:
            report = table.play(order, partial(file_of, spec))
            if isinstance(report, Played | Unbuildable):
                return report
            if self._closed.is_set():
                return None
            if isinstance(report, Failed):
                reasons.append(report.reason)
                self._report_failure(order.id, reasons)
        return Abandoned(order.id, tuple(reasons))

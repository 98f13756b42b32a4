"""A worker's tables, and the leases on what they play."""

import contextlib
import queue
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from redis import Redis, RedisError

from floodline.bundles.failures import one_line
from floodline.runner.broker.keys import KEEP_SECONDS, LEASE_SECONDS, RunKeys, file_key
from floodline.runner.interface import Notify
from floodline.runner.orders import Order
from floodline.runner.outcomes import Played, Unbuildable
from floodline.runner.reports import Failed, Report, Returned, encode_report
from floodline.runner.table import Table
from floodline.sandbox import Mode

_BEATS_UNWANTED = 3
"""A broker that restarts empty wants nothing, until the run has put its orders back."""
_SHORTEST_REST_SECONDS, _LONGEST_REST_SECONDS = 0.5, 16

_T = TypeVar("_T")


class _CannotGoOnError(Exception):
    """The worker is stopping, or the broker has lost a file. Neither is the match's fault."""


@dataclass
class _Sitting:
    keys: RunKeys
    ticket: int
    table: Table
    beats_unwanted: int = 0


class Shift:
    """`play` is called from a thread for each slot, and the rest from any other."""

    def __init__(self, redis: Redis, name: str, jobs: int, sandbox: Mode, notify: Notify) -> None:
        self._redis, self._name, self._sandbox, self._notify = redis, name, sandbox, notify
        self._tables = [Table() for _ in range(jobs)]
        self._free: queue.SimpleQueue[Table] = queue.SimpleQueue()
        for table in self._tables:
            table.warm_up()
            self._free.put(table)
        self._sittings: dict[Table, _Sitting] = {}
        self._rest_seconds = 0.0
        self._ended = threading.Event()

    def play(self, run: str, ticket: int) -> None:
        keys = RunKeys(run)
        with contextlib.suppress(_CannotGoOnError):
            if not (order := self._patiently(lambda: self._claim(keys, ticket))):
                return
            with self._seated(keys, ticket) as sitting:
                report = self._try(sitting, order)
                if sitting.beats_unwanted >= _BEATS_UNWANTED and not isinstance(report, Played):
                    report = Returned()
                self._patiently(lambda: self._deliver(keys, ticket, report))
            self._reflect(report)

    def renew_leases(self, redis: Redis) -> None:
        """Also stops any game that its run no longer wants."""
        for sitting in self._sittings.copy().values():
            with redis.pipeline() as beat:
                beat.set(sitting.keys.lease(sitting.ticket), self._name, ex=LEASE_SECONDS)
                beat.hexists(sitting.keys.orders, str(sitting.ticket))
                _, is_wanted = beat.execute()
            sitting.beats_unwanted = 0 if is_wanted else sitting.beats_unwanted + 1
            is_still_seated = self._sittings.get(sitting.table) is sitting
            if sitting.beats_unwanted >= _BEATS_UNWANTED and is_still_seated:
                sitting.table.interrupt()

    def end(self) -> None:
        """Stops the games. Their threads hand them back, to be played elsewhere at once."""
        self._ended.set()
        for table in self._tables:
            table.close()

    def _claim(self, keys: RunKeys, ticket: int) -> bytes | None:
        with self._redis.pipeline() as claim:
            claim.hget(keys.orders, str(ticket))
            claim.hexists(keys.reports, str(ticket))
            order, is_reported = claim.execute()
        if not order or is_reported:
            return None
        is_ours = self._redis.set(keys.lease(ticket), self._name, ex=LEASE_SECONDS, nx=True)
        return cast(bytes, order) if is_ours else None

    @contextlib.contextmanager
    def _seated(self, keys: RunKeys, ticket: int) -> Iterator[_Sitting]:
        table = self._free.get()
        self._sittings[table] = _Sitting(keys, ticket, table)
        try:
            yield self._sittings[table]
        finally:
            del self._sittings[table]
            self._free.put(table)

    def _try(self, sitting: _Sitting, encoded: bytes) -> Report:
        try:
            order = Order.decode(encoded)
        except (KeyError, TypeError, ValueError) as error:
            return Failed(f"its order cannot be read ({error!r})", self._name)
        try:
            report = sitting.table.play(replace(order, sandbox=self._sandbox), self._fetch)
        except _CannotGoOnError:
            return Returned()
        if isinstance(report, Returned) or (isinstance(report, Failed) and self._ended.is_set()):
            return Returned()
        return replace(report, worker=self._name)

    def _fetch(self, digest: str) -> bytes:
        if (data := self._patiently(lambda: self._redis.get(file_key(digest)))) is None:
            raise _CannotGoOnError
        return cast(bytes, data)

    def _deliver(self, keys: RunKeys, ticket: int, report: Report) -> None:
        with self._redis.pipeline() as writes:
            writes.hsetnx(keys.reports, str(ticket), encode_report(report))
            writes.rpush(keys.bell, ticket)
            writes.expire(keys.reports, KEEP_SECONDS)
            writes.expire(keys.bell, KEEP_SECONDS)
            writes.delete(keys.lease(ticket))
            writes.execute()

    def _reflect(self, report: Report) -> None:
        """A broken worker fails faster than sound ones play. Resting leaves the matches to them."""
        match report:
            case Played(result=result):
                bots = " vs ".join(seat.bot for seat in result.seats)
                self._notify(one_line(f"played {bots} on {result.map} in {report.seconds:.1f} s"))
                self._rest_seconds = 0.0
            case Unbuildable(message=problem):
                # Most likely the bot is at fault, and a history may hold many such in a row.
                self._notify(f"a match failed: {one_line(problem)}")
                self._ended.wait(_SHORTEST_REST_SECONDS)
            case Failed(problem):
                self._notify(f"a match failed: {one_line(problem)}")
                self._rest_seconds = min(
                    2 * self._rest_seconds or _SHORTEST_REST_SECONDS, _LONGEST_REST_SECONDS
                )
                self._ended.wait(self._rest_seconds)

    def _patiently(self, ask: Callable[[], _T]) -> _T:
        """Waits out any outage, so that a finished game is never lost."""
        while True:
            with contextlib.suppress(RedisError):
                return ask()
            if self._ended.wait(1):
                raise _CannotGoOnError

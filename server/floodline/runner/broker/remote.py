"""The submitter's side: matches go to workers, and come back or are sent again."""

import contextlib
import itertools
import secrets
import threading
from collections import deque
from time import monotonic
from typing import cast

from kombu.exceptions import KombuError
from redis import RedisError

from floodline.bundles.failures import one_line
from floodline.runner.broker.address import CONNECT_SECONDS, Address
from floodline.runner.broker.crew import Crew
from floodline.runner.broker.keys import BEAT_SECONDS, TRANSFER_SECONDS, RunKeys
from floodline.runner.broker.notices import Lineup
from floodline.runner.broker.outbox import Outbox
from floodline.runner.broker.tickets import Ticket
from floodline.runner.interface import TRIES, Notify, Runner
from floodline.runner.orders import Order
from floodline.runner.outcomes import Abandoned, Played, Unbuildable
from floodline.runner.reports import Failed, Report, Returned, decode_report
from floodline.runner.spec import MatchSpec

_GRACE_SECONDS = 2.5 * BEAT_SECONDS
"""Enough for a worker to take its lease, or to take it again after an outage."""
_BROKER_ERRORS = (RedisError, KombuError, OSError)


class RemotePool(Runner):
    """One run. A thread of its own does all the bookkeeping, so no caller waits for the network."""

    def __init__(self, address: Address, notify: Notify) -> None:
        super().__init__(notify)
        address.check()
        self._address = address
        self._keys = RunKeys(secrets.token_hex(8))
        self._redis = address.client(TRANSFER_SECONDS)
        self._outbox = Outbox(address, self._redis, self._keys)
        self._crew = Crew(notify)
        with contextlib.suppress(RedisError):
            self._crew.muster(self._redis)
        self._submitted = deque[Ticket]()
        self._tickets: dict[int, Ticket] = {}
        self._numbers = itertools.count()
        self._wake, self._closed = threading.Event(), threading.Event()
        self._clerk = self._start_thread(self._keep_books)
        self._start_thread(self._listen)

    @property
    def slots(self) -> int:
        return self._crew.slots

    def submit(self, spec: MatchSpec) -> None:
        order = Order.of(spec)
        self._submitted.append(Ticket(spec, order, Lineup.of(self._keys.run, order)))
        self._wake.set()

    def playing(self) -> frozenset[str]:
        return frozenset(each.spec.id for each in self._tickets.copy().values() if each.worker)

    def stranded(self) -> frozenset[str]:
        tickets = self._tickets.copy().values()
        return frozenset(each.spec.id for each in tickets if self._crew.all_refuse(each))

    def _stop(self) -> None:
        self._closed.set()
        self._wake.set()
        # If the broker has gone silent, what we left there expires by itself.
        self._clerk.join(CONNECT_SECONDS)

    def _listen(self) -> None:
        with self._address.client(CONNECT_SECONDS) as redis:
            while not self._closed.is_set():
                try:
                    if redis.blpop([self._keys.bell], BEAT_SECONDS):
                        self._wake.set()
                except RedisError:
                    self._closed.wait(1)

    def _keep_books(self) -> None:
        is_connected, next_beat = True, 0.0
        while not self._closed.is_set():
            self._wake.clear()
            try:
                self._collect()
                self._send()
                if monotonic() >= next_beat:
                    self._beat()
                    next_beat = monotonic() + BEAT_SECONDS
                    if not is_connected:
                        self._notify("the broker is back")
                    is_connected = True
            except _BROKER_ERRORS as error:
                if is_connected:
                    self._notify(f"lost the broker ({one_line(str(error))}); waiting for it")
                is_connected, next_beat = False, 0.0
                self._excuse_workers()
                self._closed.wait(1)
            self._wake.wait(max(0, next_beat - monotonic()))
        with self._redis, contextlib.suppress(*_BROKER_ERRORS):
            self._outbox.close()

    def _send(self) -> None:
        while self._submitted:
            self._tickets[next(self._numbers)] = self._submitted.popleft()
        for number, ticket in self._tickets.items():
            if ticket.place is None and not self._closed.is_set():
                self._outbox.send(number, ticket)

    def _collect(self) -> None:
        for field in map(bytes.decode, cast(list[bytes], self._redis.hkeys(self._keys.reports))):
            if field.isdecimal() and int(field) in self._tickets:
                data = cast(bytes | None, self._redis.hget(self._keys.reports, field))
                if data is None:
                    continue
                self._settle(self._tickets.pop(int(field)), decode_report(data))
            with self._redis.pipeline() as writes:
                writes.hdel(self._keys.orders, field)
                writes.hdel(self._keys.reports, field)
                writes.execute()

    def _settle(self, ticket: Ticket, report: Report) -> None:
        """Another try gets a new number, because the first report for a number is final."""
        match report:
            case Played():
                self._outcomes.put(report)
                return
            case Unbuildable(worker=worker):
                if ticket.count_failed_build(worker, self._crew.able(ticket)):
                    self._outcomes.put(report)
                    return
            case Failed(reason, worker):
                if self._gives_up(ticket, worker, reason):
                    return
            case Returned():
                pass
        ticket.recall()
        self._submitted.append(ticket)

    def _gives_up(self, ticket: Ticket, worker: str, reason: str) -> bool:
        if ticket.count_failure(one_line(worker), one_line(reason), self._crew.able(ticket)):
            self._report_failure(ticket.spec.id, ticket.reasons)
        if len(ticket.reasons) < TRIES:
            return False
        self._outcomes.put(Abandoned(ticket.spec.id, tuple(ticket.reasons)))
        return True

    def _beat(self) -> None:
        if self._closed.is_set():
            return
        if self._outbox.renew(self._tickets):
            self._excuse_workers()
        self._crew.muster(self._redis)
        self._crew.explain(self._tickets.values())
        self._find_lost()

    def _find_lost(self) -> None:
        tickets = list(self._tickets.items())
        with self._redis.pipeline() as snapshot:
            for number, ticket in tickets:
                snapshot.llen(ticket.lineup.queue)
                snapshot.get(self._keys.lease(number))
                snapshot.hexists(self._keys.reports, str(number))
            answers = iter(snapshot.execute())
        for number, ticket in tickets:
            queue_length, lease, is_reported = itertools.islice(answers, 3)
            if lease:
                ticket.worker = lease.decode(errors="replace")
            if lease or is_reported or self._outbox.is_queued(ticket, queue_length):
                ticket.missing_since = None
            elif ticket.missing_since is None:
                ticket.missing_since = monotonic()
            elif monotonic() - ticket.missing_since > _GRACE_SECONDS:
                self._recover(number, ticket)

    def _recover(self, number: int, ticket: Ticket) -> None:
        """It keeps its number, so that a worker which was only cut off can still deliver."""
        if ticket.worker and self._gives_up(ticket, ticket.worker, "the worker went silent"):
            del self._tickets[number]
            self._redis.hdel(self._keys.orders, str(number))
        else:
            ticket.recall()
            self._wake.set()

    def _excuse_workers(self) -> None:
        """A lease that lapsed through the broker's fault, or ours, costs its match no try."""
        for ticket in self._tickets.values():
            ticket.worker = ticket.missing_since = None

"""Putting a run's matches into the broker, and keeping them there."""

from collections import Counter
from collections.abc import Mapping
from time import monotonic
from typing import Any

from redis import Redis

from floodline.runner.broker.address import Address
from floodline.runner.broker.keys import KEEP_SECONDS, LINEUPS, RUN_SECONDS, RunKeys, file_key
from floodline.runner.broker.notices import Lineup
from floodline.runner.broker.tasks import PLAY, create_app, queue_named
from floodline.runner.broker.tickets import Ticket
from floodline.runner.orders import file_of

_LINGER_SECONDS = 30
"""A lineup stays posted after its last match, which saves workers subscribing again."""


class Outbox:
    """Any method may raise the broker's errors, and may then be called again."""

    def __init__(self, address: Address, redis: Redis, keys: RunKeys) -> None:
        self._redis, self._keys = redis, keys
        self._app = create_app(address)
        self._sent = Counter[str]()
        self._last_used: dict[Lineup, float] = {}

    def send(self, number: int, ticket: Ticket) -> None:
        self._upload({number: ticket})
        queue = ticket.lineup.queue
        self._last_used[ticket.lineup] = monotonic()
        with self._redis.pipeline() as writes:
            writes.hset(self._keys.orders, str(number), ticket.order.encode())
            writes.expire(self._keys.orders, RUN_SECONDS)
            LINEUPS.post(writes, queue, ticket.lineup.encode())
            writes.execute()
        route: dict[str, Any] = {"queue": queue_named(queue)}  # Celery's stubs allow only a name.
        self._app.send_task(PLAY, (self._keys.run, number), ignore_result=True, **route)
        ticket.place = self._sent[queue]
        self._sent[queue] += 1

    def is_queued(self, ticket: Ticket, queue_length: int) -> bool:
        """A queue is first in, first out, and ours alone: what it holds is what we sent last."""
        assert ticket.place is not None
        return ticket.place >= self._sent[ticket.lineup.queue] - queue_length

    def renew(self, tickets: Mapping[int, Ticket]) -> bool:
        """Also puts back what the broker has forgotten. Returns whether orders were among that."""
        self._upload(tickets)
        self._last_used |= {ticket.lineup: monotonic() for ticket in tickets.values()}
        has_forgotten = self._redis.hlen(self._keys.orders) != len(tickets)
        with self._redis.pipeline() as writes:
            if has_forgotten:
                writes.delete(self._keys.orders)
                for number, ticket in tickets.items():
                    writes.hset(self._keys.orders, str(number), ticket.order.encode())
            writes.expire(self._keys.orders, RUN_SECONDS)
            for lineup, used in list(self._last_used.items()):
                if monotonic() - used < _LINGER_SECONDS:
                    LINEUPS.post(writes, lineup.queue, lineup.encode())
                    writes.expire(lineup.queue, RUN_SECONDS)
                else:
                    self._withdraw(writes, lineup)
            writes.execute()
        return has_forgotten

    def close(self) -> None:
        """Workers see that the orders have gone, and stop playing them."""
        with self._app, self._redis.pipeline() as writes:
            for lineup in list(self._last_used):
                self._withdraw(writes, lineup)
            writes.delete(self._keys.orders, self._keys.reports, self._keys.bell)
            writes.execute()

    def _withdraw(self, writes: Redis, lineup: Lineup) -> None:
        LINEUPS.withdraw(writes, lineup.queue)
        writes.delete(lineup.queue)
        del self._last_used[lineup], self._sent[lineup.queue]

    def _upload(self, tickets: Mapping[int, Ticket]) -> None:
        specs = {digest: each.spec for each in tickets.values() for digest in each.order.digests}
        with self._redis.pipeline(transaction=False) as renewals:
            for digest in specs:
                renewals.expire(file_key(digest), KEEP_SECONDS)
            present = renewals.execute()
        for (digest, spec), is_present in zip(specs.items(), present, strict=True):
            if not is_present:
                self._redis.set(file_key(digest), file_of(spec, digest), ex=KEEP_SECONDS)

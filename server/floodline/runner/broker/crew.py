"""The workers, as a run sees them."""

from collections.abc import Collection
from time import monotonic

from redis import Redis

from floodline.bundles.failures import one_line
from floodline.runner.broker.keys import WORKERS
from floodline.runner.broker.notices import Presence
from floodline.runner.broker.tickets import Ticket
from floodline.runner.interface import Notify

_PATIENCE_SECONDS = 3


class Crew:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._present: list[Presence] = []
        self._last_staffed = monotonic()
        self._said: set[str] = set()

    def muster(self, redis: Redis) -> None:
        notices = WORKERS.read(redis, WORKERS.ids(redis)).values()
        self._present = [worker for worker in map(Presence.decode, notices) if worker]
        if self._present:
            self._last_staffed = monotonic()

    @property
    def slots(self) -> int:
        return sum(worker.slots for worker in self._present)

    def able(self, ticket: Ticket) -> set[str]:
        """The names of those that have not refused it."""
        return {each.name for each in self._present if ticket.lineup.queue not in each.refusals}

    def all_refuse(self, ticket: Ticket) -> bool:
        return bool(self._present) and not self.able(ticket)

    def explain(self, tickets: Collection[Ticket]) -> None:
        """Says why matches are not being taken, once for as long as the reason lasts."""
        lines = set()
        if tickets and monotonic() - self._last_staffed > _PATIENCE_SECONDS:
            lines.add("waiting for a worker; start one with `floodline worker --broker URL`")
        for queue, ticket in {ticket.lineup.queue: ticket for ticket in tickets}.items():
            bots = " and ".join(sorted({seat.name for seat in ticket.order.seats}))
            lines |= {
                f"{one_line(worker.name)} will not play {bots}: {one_line(str(reason))}"
                for worker in self._present
                if (reason := worker.refusals.get(queue))
            }
            if self.all_refuse(ticket):
                lines.add(f"waiting for a worker that can play {bots}")
        for line in sorted(lines - self._said):
            self._notify(line)
        self._said = lines

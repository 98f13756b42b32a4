"""A match in a broker's hands, and what its setbacks come to."""

from collections.abc import Set
from dataclasses import dataclass, field

from floodline.runner.broker.notices import Lineup
from floodline.runner.interface import TRIES
from floodline.runner.orders import Order
from floodline.runner.spec import MatchSpec


@dataclass
class Ticket:
    spec: MatchSpec
    order: Order
    lineup: Lineup
    place: int | None = None
    """How many messages its queue had been sent before this one's. None until it is sent."""
    worker: str | None = None
    """Who was last seen playing it."""
    missing_since: float | None = None
    """When it was first seen to be neither queued, nor leased, nor reported."""
    reasons: list[str] = field(default_factory=list)
    """One for each try that counted."""
    failed_on: set[str] = field(default_factory=set)

    def recall(self) -> None:
        """Has it sent again."""
        self.place = self.worker = self.missing_since = None

    def count_failure(self, worker: str, reason: str, able: Set[str]) -> bool:
        """Whether it used up a try. One broken worker cannot use all while others might play."""
        counts = worker not in self.failed_on or able <= self.failed_on
        self.failed_on.add(worker)
        if counts:
            self.reasons.append(f"on {worker}, {reason}")
        return counts

    def count_failed_build(self, worker: str, able: Set[str]) -> bool:
        """Whether to blame the bot. One worker's compiler may just be too old."""
        self.failed_on.add(worker)
        return able <= self.failed_on or len(self.failed_on) >= TRIES

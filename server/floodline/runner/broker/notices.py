"""What runs and workers tell each other about themselves."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Self

from floodline.runner.orders import Order
from floodline.sandbox import Mode

FORMAT_VERSION = 1
"""Of all that passes through a broker. A worker takes only matches of its own format."""


@dataclass(frozen=True)
class Lineup:
    """All that decides whether a worker can play a match.

    Each lineup of each run has a queue. So a worker never takes a match that it would have to give
    back, and it serves the runs in turn.
    """

    run: str
    game: str
    rules_version: int
    bots: tuple[str, ...]
    """Their digests, sorted."""
    needs_sandbox: bool

    @classmethod
    def of(cls, run: str, order: Order) -> Self:
        bots = tuple(sorted({seat.digest for seat in order.seats}))
        return cls(run, order.game, order.rules_version, bots, order.sandbox is Mode.REQUIRE)

    @cached_property
    def queue(self) -> str:
        return f"floodline:queue:{hashlib.sha256(self.encode().encode()).hexdigest()[:20]}"

    def encode(self) -> str:
        return json.dumps({"format": FORMAT_VERSION, **asdict(self)})

    @classmethod
    def decode(cls, text: bytes) -> Self | None:
        """None for any other format."""
        try:
            fields = json.loads(text)
            if fields.pop("format") != FORMAT_VERSION:
                return None
            return cls(**fields | {"bots": tuple(fields["bots"])})
        except (AttributeError, KeyError, TypeError, ValueError):
            return None


@dataclass(frozen=True)
class Presence:
    """A worker's notice. Its fields stay as they are in every format."""

    name: str
    slots: int
    refusals: Mapping[str, str]
    """Why it does not take matches from a queue."""

    def encode(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def decode(cls, text: bytes) -> Self | None:
        try:
            fields = json.loads(text)
            return cls(str(fields["name"]), int(fields["slots"]), dict(fields["refusals"]))
        except (KeyError, TypeError, ValueError):
            return None

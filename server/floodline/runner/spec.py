"""What a runner is asked to play."""

from dataclasses import dataclass

from floodline.arena import Terms, Transport
from floodline.bundles import Bundle
from floodline.games.interface import Setup
from floodline.sandbox import Mode


@dataclass(frozen=True)
class Entrant:
    """A seat's bot. It travels, and is built, once for each `bundle.digest`."""

    bundle: Bundle
    transport: Transport | None = None
    """None leaves it to the bot."""


@dataclass(frozen=True)
class MatchSpec:
    id: str
    """The submitter's own name for the match. It comes back with the outcome."""
    game: str
    setup: Setup
    seats: tuple[Entrant, ...]
    terms: Terms | None = None
    """None means the game's own."""
    sandbox: Mode = Mode.AUTO
    """A worker confines bots in its own way, and takes a `REQUIRE` only if that is sufficient."""

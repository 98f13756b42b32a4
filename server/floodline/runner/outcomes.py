"""The three ways in which a submitted match ends."""

from dataclasses import dataclass, field

from floodline.arena import MatchResult


@dataclass(frozen=True)
class Played:
    """A game was played to its end, whatever the bots did in it."""

    id: str
    result: MatchResult
    """Its `replay` is empty: where to keep the file is the submitter's choice."""
    replay: bytes = field(repr=False)
    seconds: float
    """How long the arena took, from starting the seats to closing them."""
    worker: str = ""
    """Empty for the local pool."""


@dataclass(frozen=True)
class Unbuildable:
    """A bot's own files do not build. If several do not, this is the first."""

    id: str
    seat: int
    message: str
    log: str
    """The compiler's words."""
    worker: str = ""


@dataclass(frozen=True)
class Abandoned:
    """Hosts failed the match on every try. It says nothing about the bots."""

    id: str
    reasons: tuple[str, ...]
    """One for each try."""


Outcome = Played | Unbuildable | Abandoned

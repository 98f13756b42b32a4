"""What the service answers with: plain values, already cut down to what the caller may see.

The messages of ladder.proto have the same fields. Every text may be a stranger's. Times are UTC.
"""

from dataclasses import dataclass, field
from datetime import datetime

from floodline.ladder.rules.brackets import Format, Origin, Section
from floodline.ladder.states import (
    GameStatus,
    MatchKind,
    MatchStatus,
    SubmissionStatus,
    TournamentStatus,
)


@dataclass(frozen=True)
class Team:
    id: int
    name: str
    house: bool
    """One of the bundled bots."""
    banned: bool


@dataclass(frozen=True)
class Ladder:
    game: str
    seat_counts: tuple[int, ...]
    paused: bool
    submissions_open: bool


@dataclass(frozen=True)
class Site:
    title: str
    registration: str
    """`open`, `invitation` or `closed`."""
    ladders: tuple[Ladder, ...]
    """The first is the one that an empty name of a game means."""
    version: str


@dataclass(frozen=True)
class Token:
    id: int
    label: str
    revoked: bool
    created_at: datetime


@dataclass(frozen=True)
class NewToken:
    id: int
    secret: str = field(repr=False)
    """Shown this once: only its hash is kept."""
    team: Team | None


@dataclass(frozen=True)
class Invitation:
    id: int
    label: str
    uses_left: int
    expires_at: datetime
    code: str = field(default="", repr=False)
    """Only when it has just been made."""


@dataclass(frozen=True)
class Standing:
    place: int
    """0 for a banned team."""
    team: Team
    rating: float
    """Skill less three times the uncertainty."""
    skill: float
    uncertainty: float
    matches: int
    wins: int


@dataclass(frozen=True)
class RatingPoint:
    match_id: int
    at: datetime
    rating: float
    skill: float
    uncertainty: float
    submission_id: int


@dataclass(frozen=True)
class Profile:
    team: Team
    game: str
    standing: Standing | None
    """None until it has a bot for this game."""
    history: tuple[RatingPoint, ...]
    """Oldest first. A long one is thinned evenly to 500 points, keeping the last."""


@dataclass(frozen=True)
class Submission:
    id: int
    game: str
    team: Team
    name: str
    language: str
    digest: str
    status: SubmissionStatus
    playing: bool
    """Whether new matches use it."""
    verdict: str
    """One line on how its trial went."""
    log: str
    """The compiler's words, or the trial's faults and first output. Empty in lists."""
    created_at: datetime


@dataclass(frozen=True)
class Side:
    team: Team
    submission_id: int
    wins: int
    """Games in which it came first, alone."""
    rank: int | None
    """Once the match is finished. 1 is best, and sides may be level."""
    rating_change: float | None
    """Once the match is rated."""


@dataclass(frozen=True)
class Fault:
    agent: int
    round: int
    kind: str
    detail: str
    """Empty unless the bot is the caller's."""


@dataclass(frozen=True)
class GameSeat:
    team: Team
    rank: int | None
    score: int | None
    fault_count: int
    faults: tuple[Fault, ...]
    """The first ten."""


@dataclass(frozen=True)
class Game:
    number: int
    """From 1."""
    map: str
    seed: int | None
    """The map and the seed are withheld until it is played."""
    status: GameStatus
    rounds: int | None
    reason: str
    digest: str
    has_replay: bool
    seats: tuple[GameSeat, ...]


@dataclass(frozen=True)
class Match:
    id: int
    game: str
    kind: MatchKind
    status: MatchStatus
    ranked: bool
    hidden: bool
    """Only the organiser is ever shown a hidden match."""
    sides: tuple[Side, ...]
    """A challenger is first."""
    tournament_id: int | None
    round: int | None
    replaced_by: int | None
    note: str
    """Why it failed, was cancelled or was a walkover."""
    created_at: datetime
    finished_at: datetime | None
    games: tuple[Game, ...]
    """Empty in lists."""


@dataclass(frozen=True)
class Map:
    name: str
    uploaded: bool
    in_pool: bool
    seat_counts: tuple[int, ...]


@dataclass(frozen=True)
class Tournament:
    id: int
    game: str
    name: str
    format: Format
    best_of: int
    deadline: datetime
    status: TournamentStatus
    """To all but the organiser, it is running until its last round has been released."""
    hidden: bool
    released_rounds: int
    note: str


@dataclass(frozen=True)
class Entrant:
    seed: int
    team: Team
    wins: int
    losses: int
    place: int | None
    """Once the tournament is finished. Teams may share a place."""


@dataclass(frozen=True)
class BracketSide:
    origin: Origin
    number: int
    """The seed, or the pairing whose winner or loser comes here."""
    team: Team | None
    seed: int | None
    wins: int | None
    """Games, once the pairing is decided."""
    won: bool


@dataclass(frozen=True)
class Pairing:
    """There is none for a bye: the team's seed is simply the origin of a side in a later round."""

    number: int
    round: int
    section: Section
    sides: tuple[BracketSide, ...]
    match_id: int | None
    status: MatchStatus | None


@dataclass(frozen=True)
class Bracket:
    tournament: Tournament
    entrants: tuple[Entrant, ...]
    """By seed. Empty until it starts."""
    pairings: tuple[Pairing, ...]
    rounds: int
    decided_rounds: int
    """Every pairing up to this round has a winner. The organiser may release that far."""


@dataclass(frozen=True)
class Download:
    filename: str
    """Made of ASCII letters, digits, dots and hyphens."""
    data: bytes = field(repr=False)

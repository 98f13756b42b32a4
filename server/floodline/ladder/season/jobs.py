"""The pieces of work that a ladder hands to a runner."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple, Self

from floodline.arena import Terms, Transport
from floodline.bundles import Bundle, bundled_bots
from floodline.games import find_game
from floodline.games.interface import Setup
from floodline.ladder.season.entries import bundled_bot
from floodline.ladder.season.ladders import set_up_upload
from floodline.ladder.season.results import record_game
from floodline.ladder.season.trials import record_trial
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import SubmissionRow
from floodline.runner import Entrant, MatchSpec, Outcome
from floodline.sandbox import Mode

_SPARRING_PARTNER = "starter"


class StoredBot(NamedTuple):
    name: str
    file: str
    transport: Transport | None

    @classmethod
    def of(cls, submission: SubmissionRow, name: str, direct_link: bool) -> Self:
        is_direct = direct_link and submission.speaks_direct
        return cls(name, submission.file, Transport.DIRECT if is_direct else None)

    def load(self, store: Store) -> Entrant:
        bundle = Bundle.from_zip(store.files.read_upload(self.file), self.name)
        return Entrant(bundle, self.transport)


@dataclass(frozen=True)
class TrialJob:
    submission: int
    game: str
    bot: StoredBot
    limits: dict[str, float]

    @property
    def id(self) -> str:
        return self.id_for(self.submission)

    @staticmethod
    def id_for(submission: int) -> str:
        return f"trial-{submission}"

    def spec(self, store: Store, sandbox: Mode) -> MatchSpec:
        game, tried = find_game(self.game), self.bot.load(store)
        partner = tried
        if _SPARRING_PARTNER in bundled_bots(self.game):
            partner = Entrant(bundled_bot(self.game, _SPARRING_PARTNER), Transport.DIRECT)
        seats = (tried, *[partner] * (min(game.seat_counts) - 1))
        setup = game.set_up(None, 1, len(seats))
        terms = Terms.for_game(game, self.limits)
        return MatchSpec(self.id, self.game, setup, seats, terms, sandbox)

    def record(self, store: Store, outcome: Outcome) -> None:
        record_trial(store, self.submission, outcome)


@dataclass(frozen=True)
class GameJob:
    match: int
    number: int
    game: str
    map: str
    map_file: str | None
    seed: int
    bots: tuple[StoredBot, ...]
    """By seat."""
    limits: dict[str, float]

    @property
    def id(self) -> str:
        return self.id_for(self.match, self.number)

    @staticmethod
    def id_for(match: int, number: int) -> str:
        return f"{match}-{number}"

    def spec(self, store: Store, sandbox: Mode) -> MatchSpec:
        seats = tuple(bot.load(store) for bot in self.bots)
        terms = Terms.for_game(find_game(self.game), self.limits)
        return MatchSpec(self.id, self.game, self._set_up(store), seats, terms, sandbox)

    def record(self, store: Store, outcome: Outcome) -> None:
        record_game(store, self.match, self.number, outcome)

    def _set_up(self, store: Store) -> Setup:
        if self.map_file is None:
            return find_game(self.game).set_up_bundled(self.map, self.seed, len(self.bots))
        suffix, data = PurePath(self.map_file).suffix, store.files.read_upload(self.map_file)
        return set_up_upload(self.game, self.map, suffix, data, self.seed, len(self.bots))


Job = TrialJob | GameJob

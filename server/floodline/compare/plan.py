"""How a comparison is played, and the games that this comes to."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from floodline.arena import MatchResult, Terms, Transport
from floodline.compare.schedule import Schedule
from floodline.games.interface import Setup
from floodline.runner import Entrant, MatchSpec
from floodline.sandbox import Mode


@dataclass(frozen=True)
class Fixture:
    """One game. The bot has one seat, and copies of an opponent have the rest."""

    pair: int
    map: str
    opponent: int
    seat: int
    key: str
    """Equal for games that are the same but for the bots' names."""
    spec: MatchSpec

    def score(self, result: MatchResult) -> float:
        """The share of the other seats that the bot beat. A tie is half."""
        ranks = [seat.rank for seat in result.seats]
        own = ranks.pop(self.seat)
        return sum((own < rank) + (own == rank) / 2 for rank in ranks) / len(ranks)


@dataclass(frozen=True)
class Plan:
    """A pair is a game in each seat, against each opponent, all on one map and seed."""

    schedule: Schedule
    seats: int
    pairs: int
    """With `is_sequential`, the most."""
    is_sequential: bool
    margin_elo: float
    transport: Transport | None
    terms: Terms
    sandbox: Mode

    def fixtures(self, pair: int, matchups: Sequence[tuple[Entrant, Entrant]]) -> Iterator[Fixture]:
        map, setup = self.schedule.pair(pair)
        for number, (bot, opponent) in enumerate(matchups):
            is_mirror = bot.bundle.digest == opponent.bundle.digest
            for seat in range(self.seats):
                seats = tuple(bot if each == seat else opponent for each in range(self.seats))
                # Against itself a bot still plays in each seat, which shows how much luck there is.
                key = self._key(setup, seats, repeat=seat if is_mirror else 0)
                name = f"{map}-{setup.seed}-{key[:8]}"
                game = self.schedule.game.name
                spec = MatchSpec(name, game, setup, seats, self.terms, self.sandbox)
                yield Fixture(pair, map, number, seat, key, spec)

    @cached_property
    def _usual_terms(self) -> Terms:
        return Terms()

    def _key(self, setup: Setup, seats: Sequence[Entrant], repeat: int) -> str:
        game, terms = self.schedule.game, asdict(self.terms)
        # This default follows the machine's memory, whose size even a new kernel changes.
        if self.terms.seat_limits.memory_mb == self._usual_terms.seat_limits.memory_mb:
            terms["seat_limits"]["memory_mb"] = None
        facts = {
            "game": [game.name, game.rules_version],
            "map": hashlib.sha256(setup.map).hexdigest(),
            "seed": setup.seed,
            "options": dict(setup.options),
            "seats": [[seat.bundle.digest, seat.transport] for seat in seats],
            "terms": terms,
            "repeat": repeat,
        }
        # A limit is the same whether it was typed, and so read as 5.0, or is the default 5.
        plain = json.loads(json.dumps(facts), parse_int=float)
        return hashlib.sha256(os.fsencode(json.dumps(plain, sort_keys=True))).hexdigest()

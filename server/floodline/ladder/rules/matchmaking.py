"""Who plays the ladder's next match."""

import heapq
import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

PLACEMENT_MATCHES = 5
"""A submission is new until it has been given this many ranked matches."""

_NEIGHBOURS = 10
_PATIENCE = 2


class Candidate(NamedTuple):
    team: int
    skill: float
    placed: int
    """How many ranked matches its present submission has been given."""
    last_match: int
    """The number of its latest ladder match, or 0. Lower numbers have waited longer."""
    playing: int = 0
    """How many ladder matches it is in."""
    resting: bool = False
    house: bool = False

    @property
    def is_new(self) -> bool:
        return self.placed < PLACEMENT_MATCHES


def choose_teams(
    candidates: Sequence[Candidate], seats: int, random: Random, newcomers_turn: bool
) -> list[int] | None:
    """The teams of the next match, or None if there should be none for now.

    A new submission goes first on `newcomers_turn`, and otherwise the team that has waited longest,
    so that a stream of submissions cannot starve the rest. House bots start matches only until
    they are placed. As opponents they never rest, and may be in any number of matches.

    A team in one match may be the opponent in a second. Otherwise, with workers to spare, two teams
    that have just played each other would be the only two free, again and again.
    """
    free = [each for each in candidates if not (each.playing or each.resting)]
    eager = [each for each in free if each.is_new or not each.house]
    if not eager:
        return None
    first = min(
        eager, key=lambda each: (each.house, newcomers_turn and not each.is_new, each.last_match)
    )
    others = [
        each
        for each in candidates
        if each is not first and (each.house or (each.playing < 2 and not each.resting))
    ]
    if len(others) < seats - 1:
        return None
    # Noise breaks ties, as among the many teams that have yet to play. On a small ladder, only
    # the nearer half is near.
    near = heapq.nsmallest(
        max(min(_NEIGHBOURS, len(others) // 2 + 1), seats - 1),
        others,
        key=lambda each: abs(each.skill - first.skill) + random.random(),
    )
    near.sort(key=lambda each: each.last_match)
    chosen = [first]
    while len(chosen) < seats:
        weights = [math.exp(-place / _PATIENCE) for place in range(len(near))]
        chosen.append(near.pop(random.choices(range(len(near)), weights)[0]))
    return [each.team for each in chosen]


def draw_seatings(teams: int, games: int, random: Random) -> list[list[int]]:
    """For each game, the team in each seat: a random order, turned one place after each game."""
    order = random.sample(range(teams), teams)
    return [order[game % teams :] + order[: game % teams] for game in range(games)]


def draw_maps(pool: Sequence[str], games: int, random: Random) -> list[str]:
    """No map comes twice before every map has come once."""
    rounds = math.ceil(games / len(pool))
    return [name for _ in range(rounds) for name in random.sample(pool, len(pool))][:games]

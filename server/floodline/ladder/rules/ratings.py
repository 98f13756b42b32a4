"""Ratings, by openskill's Plackett-Luce model (Weng and Lin, JMLR 12, 2011)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

_START = 1500.0
_UNSURE = 350.0
_WIDENED = 130.0
_CAUTION = 3

# Beta is 400 / ln 10 / sqrt 2, which puts the odds between two settled teams on Elo's scale.
# Tau is small because a bot, unlike a person, changes only when it is submitted again.
_MODEL = PlackettLuce(mu=_START, sigma=_UNSURE, beta=123.0, tau=2.0)


@dataclass(frozen=True)
class Rating:
    """What is believed of a team's strength: a normal distribution."""

    skill: float = _START
    uncertainty: float = _UNSURE

    @property
    def shown(self) -> float:
        """The figure in the standings, which the team is all but sure to deserve."""
        return self.skill - _CAUTION * self.uncertainty

    def widened(self) -> "Rating":
        """For a new submission. Widening twice is widening once, so resubmitting gains nothing."""
        return Rating(self.skill, max(self.uncertainty, _WIDENED))


def after_games(ratings: Sequence[Rating], games: Iterable[Sequence[int]]) -> list[Rating]:
    """Rates game by game. Each game is a rank for each team, 1 being best."""
    teams = [[_MODEL.rating(rating.skill, rating.uncertainty)] for rating in ratings]
    for ranks in games:
        teams = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return [Rating(player.mu, player.sigma) for [player] in teams]

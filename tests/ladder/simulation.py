"""A seeded season between teams of known strength, with the ladder's own pairing and rating."""

import math
from random import Random

import numpy as np

from floodline.ladder.rules.matchmaking import Candidate, choose_teams
from floodline.ladder.rules.ratings import Rating, after_games


def ranks_by_elo(elos, random):
    """Gumbel noise gives exactly Elo's odds between any two teams."""
    form = [elo - 400 / math.log(10) * math.log(random.expovariate(1)) for elo in elos]
    return [1 + sum(other > own for other in form) for own in form]


def rank_correlation(one, other):
    return np.corrcoef(np.argsort(np.argsort(one)), np.argsort(np.argsort(other)))[0, 1]


class Season:
    def __init__(self, seed, teams=200, seats=2):
        self.random = Random(seed)
        self.seats = seats
        self.elos = [self.random.gauss(1500, 300) for _ in range(teams)]
        self.ratings = [Rating()] * teams
        self.candidates = [Candidate(team, Rating().skill, 0, 0) for team in range(teams)]
        self.played = [0] * teams
        self.matches = []

    def play(self, matches_each):
        for _ in range(matches_each * len(self.elos) // self.seats):
            self.play_one()

    def play_one(self):
        number = len(self.matches) + 1
        teams = choose_teams(self.candidates, self.seats, self.random, number % 4 > 0)
        self.matches.append(teams)
        games = [ranks_by_elo([self.elos[team] for team in teams], self.random) for _ in range(3)]
        rated = after_games([self.ratings[team] for team in teams], games)
        for team, rating in zip(teams, rated, strict=True):
            self.ratings[team] = rating
            self.played[team] += 1
            placed = self.candidates[team].placed + 1
            self.candidates[team] = Candidate(team, rating.skill, placed, number)

    def submit(self, team, elo):
        self.elos[team] = elo
        self.ratings[team] = self.ratings[team].widened()
        self.candidates[team] = self.candidates[team]._replace(placed=0)

    def correlation(self):
        return rank_correlation(self.elos, [rating.shown for rating in self.ratings])

    def place(self, team):
        return 1 + sum(other.shown > self.ratings[team].shown for other in self.ratings)

import itertools
from collections import Counter
from random import Random

import pytest

from floodline.ladder.rules.brackets import Format, Section, draw_bracket, fill_in, final_places

SIZES = [*range(2, 20), 31, 32, 33, 100]


def play_out(format, teams, pick=min):
    bracket, winners = draw_bracket(format, teams), {}
    while due := [each for each in fill_in(bracket, winners) if each.is_due]:
        winners |= {each.slot.number: pick(each.seeds) for each in due}
    return fill_in(bracket, winners)


@pytest.mark.parametrize(
    ("format", "lives"), [(Format.SINGLE_ELIMINATION, 1), (Format.DOUBLE_ELIMINATION, 2)]
)
def test_everyone_but_the_champion_loses_all_their_lives(format, lives):
    for teams, seed in itertools.product(SIZES, range(4)):
        pairings = play_out(format, teams, Random(seed).choice)
        losses, champion = Counter(each.loser for each in pairings), pairings[-1].winner
        assert losses.pop(champion, 0) < lives
        assert losses == {seed: lives for seed in range(1, teams + 1) if seed != champion}
        places = final_places(format, pairings, {})
        assert (places[champion], places[pairings[-1].loser]) == (1, 2)


@pytest.mark.parametrize("format", Format)
def test_rounds_have_no_gaps_and_nobody_plays_twice_in_one(format):
    for teams in SIZES[:-1]:
        pairings = play_out(format, teams, Random(teams).choice)
        appearances = [(each.slot.round, seed) for each in pairings for seed in each.seeds]
        assert len(appearances) == len(set(appearances))
        rounds = {round for round, _ in appearances}
        assert rounds == set(range(1, len(rounds) + 1))


def test_the_best_seeds_get_the_byes_and_meet_last():
    rounds = [(each.slot.round, each.seeds) for each in play_out(Format.SINGLE_ELIMINATION, 6)]
    assert rounds == [(1, (4, 5)), (1, (3, 6)), (2, (1, 4)), (2, (2, 3)), (3, (1, 2))]


def test_the_final_is_reset_only_if_it_is_the_favourites_first_loss():
    bracket = draw_bracket(Format.DOUBLE_ELIMINATION, 2)
    assert fill_in(bracket, {1: 1, 2: 1})[-1].slot.section is Section.FINAL
    reset = fill_in(bracket, {1: 1, 2: 2})[-1]
    assert (reset.slot.section, reset.is_due) == (Section.RESET, True)


def test_losers_do_not_at_once_meet_the_team_that_beat_them():
    pairings = play_out(Format.DOUBLE_ELIMINATION, 16)
    early = [frozenset(each.seeds) for each in pairings if each.slot.round <= 4]
    assert len(early) == len(set(early))


def test_a_round_robin_has_every_pair_once():
    for teams in range(2, 12):
        pairs = sorted(each.seeds for each in play_out(Format.ROUND_ROBIN, teams))
        assert pairs == list(itertools.combinations(range(1, teams + 1), 2))


def test_a_round_robins_ties_go_by_the_tied_teams_own_matches_and_then_by_games():
    upsets = {(1, 2): 2, (2, 4): 4}
    pairings = play_out(Format.ROUND_ROBIN, 4, lambda seeds: upsets.get(seeds, min(seeds)))
    assert final_places(Format.ROUND_ROBIN, pairings, {1: 9}) == {2: 1, 1: 2, 3: 3, 4: 4}
    circle = play_out(Format.ROUND_ROBIN, 3, lambda seeds: 3 if seeds == (1, 3) else min(seeds))
    assert final_places(Format.ROUND_ROBIN, circle, {3: 2, 1: -1, 2: -1}) == {3: 1, 1: 2, 2: 2}

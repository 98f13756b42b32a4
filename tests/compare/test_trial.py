from floodline.compare.trial import Trial
from tests.compare.plans import plan, result
from tests.runner.matches import STRONG, WEAK, bot


def record(trial, fixtures, wins):
    for fixture in fixtures:
        ranks = (1, 2) if (fixture.seat == 0) == wins else (2, 1)
        trial.record(fixture, result(*ranks), is_reused=False)


def test_quick_wins_do_not_stop_a_test_ahead_of_the_slow_losses_before_them():
    trial = Trial(STRONG, [WEAK], plan(pairs=20, sprt=True))
    fixtures = list(trial.fixtures())
    record(trial, fixtures[16:], wins=True)
    assert (trial.is_finished, trial.pairs) == (False, {})
    record(trial, fixtures[:16], wins=False)
    assert (trial.is_settled, len(trial.pairs), trial.estimate().verdict) == (True, 8, "worse")


def test_half_of_an_abandoned_pair_is_not_scored():
    trial = Trial(STRONG, [WEAK], plan(pairs=2))
    lost, abandoned, *won = trial.fixtures()
    record(trial, [lost], wins=False)
    trial.record(abandoned, None, is_reused=False)
    record(trial, won, wins=True)
    assert (trial.is_finished, len(trial.games), trial.estimate().score) == (True, 2, 1)


def test_a_gauntlet_has_a_score_against_each_opponent_and_against_all():
    trial = Trial(STRONG, [WEAK, bot("best", 20)], plan(pairs=6))
    for fixture in trial.fixtures():
        record(trial, [fixture], wins=fixture.opponent == 0)
    assert [trial.estimate(each).verdict for each in (0, 1, None)] == [
        "better",
        "worse",
        "undecided",
    ]


def test_an_unfinished_run_gives_the_wider_interval_that_is_safe_to_peek_at():
    estimates = []
    for pairs in (6, 7):
        trial = Trial(STRONG, [WEAK], plan(pairs=pairs))
        record(trial, list(trial.fixtures())[:12], wins=True)
        estimates.append(trial.estimate().verdict)
    assert estimates == ["better", "undecided"]

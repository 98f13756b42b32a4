from types import SimpleNamespace

from floodline.runner import Unbuildable
from floodline.runner.broker.shift import Shift
from floodline.runner.reports import Failed
from floodline.sandbox import Mode


def test_a_worker_rests_ever_longer_for_its_own_failures_and_not_for_broken_bots():
    shift, rests = Shift(None, "ann", 0, Mode.AUTO, print), []
    shift._ended = SimpleNamespace(wait=rests.append)
    for report in [Unbuildable("m", 0, "a typo", "")] * 3 + [Failed("the disk is full")] * 7:
        shift._reflect(report)
    assert rests == [0.5, 0.5, 0.5, 0.5, 1, 2, 4, 8, 16, 16]

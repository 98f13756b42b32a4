"""A test that may be looked at after every pair."""

import math

import numpy as np
from numpy.typing import NDArray

from floodline.compare.statistics.estimate import EVEN, TAIL, Estimate, Floats, Sample, score_of

_ENOUGH = math.log(1 / TAIL)
_BOLDEST_STAKE = 0.95
_STEP_BETWEEN_STAKES = 1.7
_BISECTIONS = 30


class SequentialTest:
    """A mixture SPRT. It stops once the 95% interval leaves out 0 Elo, or fits within the margin.

    The evidence against "the true score is at most m" is the wealth of a gambler who starts with
    1 and stakes a fixed share of it on each pair, at odds that are fair if the score is m. That is
    a likelihood ratio, and under the hypothesis it ever reaches 40 with a chance of at most 1 in
    40 (Ville's inequality), whatever the distribution of scores. Wald's test is one gambler, tuned
    to one alternative. Averaging over timid and bold ones settles a large difference in a few
    pairs, and needs no estimate of the variance.
    """

    def __init__(self, margin_elo: float) -> None:
        self._margin = score_of(margin_elo) - EVEN
        # The best stake for a difference of just the margin, when pairs vary as much as they can.
        timidest = min(2 * self._margin, _BOLDEST_STAKE / 2)
        gamblers = 1 + round(math.log(_BOLDEST_STAKE / timidest, _STEP_BETWEEN_STAKES))
        self._stakes = np.geomspace(timidest, _BOLDEST_STAKE, gamblers)

    def is_settled(self, sample: Sample) -> NDArray[np.bool_]:
        """Answers for each row, if `sample.counts` has several."""
        sides = (sample, sample.mirrored())
        better, worse = (self._evidence(side, EVEN) > _ENOUGH for side in sides)
        above, below = (self._evidence(side, EVEN - self._margin) > _ENOUGH for side in sides)
        return better | worse | (above & below)

    def estimate(self, sample: Sample) -> Estimate:
        """Its interval covers whenever, and for whatever reason, the games were stopped."""
        return Estimate(sample.mean, self._low_end(sample), 1 - self._low_end(sample.mirrored()))

    def pairs_expected(self, sample: Sample, most: int) -> int:
        """How many it will have taken, if the scores go on as they have been."""
        if not 0 < sample.size < most:
            return most
        sizes = np.geomspace(sample.size, most, 200)
        settled = self.is_settled(
            Sample(sample.scores, np.outer(sizes / sample.size, sample.counts))
        )
        return math.ceil(sizes[settled.argmax()]) if settled.any() else most

    def _evidence(self, sample: Sample, at_most: float) -> Floats:
        """The logarithm of the gamblers' mean wealth."""
        growth = np.log1p(np.outer(sample.scores / at_most - 1, self._stakes))
        total: Floats = np.logaddexp.reduce(sample.counts @ growth, axis=-1)
        return total - math.log(len(self._stakes))

    def _low_end(self, sample: Sample) -> float:
        refuted, possible = 0.0, 1.0
        for _ in range(_BISECTIONS):
            middle = (refuted + possible) / 2
            if self._evidence(sample, middle) > _ENOUGH:
                refuted = middle
            else:
                possible = middle
        return refuted

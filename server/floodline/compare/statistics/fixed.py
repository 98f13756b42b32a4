"""The interval for a number of pairs that was chosen beforehand."""

import numpy as np

from floodline.compare.statistics.estimate import TAIL, Estimate, Sample

_DRAWS_IN_TAIL = 500
_MOST_DRAWS = 200_000
_BATCH = 10_000


def estimate(sample: Sample, tail: float = TAIL) -> Estimate:
    """A Bayesian bootstrap with one more pair: lost for the low end, and won for the high end.

    The normal approximation gives an interval of no width when all pairs have the same score,
    which is common between deterministic bots. The extra pair stands for those not yet seen. When
    each pair is won or lost outright, this is the exact interval of Clopper and Pearson.
    """
    return Estimate(sample.mean, _low_end(sample, tail), 1 - _low_end(sample.mirrored(), tail))


def _low_end(sample: Sample, tail: float) -> float:
    scores, counts = np.append(sample.scores, 0), np.append(sample.counts, 1)
    # A fixed seed, so that the same games always get the same report.
    generator = np.random.default_rng(0)
    draws = min(round(_DRAWS_IN_TAIL / tail), _MOST_DRAWS)
    means = [generator.dirichlet(counts, _BATCH) @ scores for _ in range(0, draws, _BATCH)]
    return float(np.quantile(np.concatenate(means), tail))

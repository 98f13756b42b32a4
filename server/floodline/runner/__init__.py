"""Many matches: a pool of processes on this machine, or workers behind a broker."""

from floodline.runner.interface import Notify, Runner
from floodline.runner.opening import open_runner
from floodline.runner.outcomes import Abandoned, Outcome, Played, Unbuildable
from floodline.runner.spec import Entrant, MatchSpec

__all__ = [
    "Abandoned",
    "Entrant",
    "MatchSpec",
    "Notify",
    "Outcome",
    "Played",
    "Runner",
    "Unbuildable",
    "open_runner",
]

"""The choices on the command line. They import nothing, so that `--help` is quick."""

from enum import StrEnum


class Keep(StrEnum):
    """Which replays to keep."""

    LOSSES = "losses"
    ALL = "all"
    NONE = "none"


class Gate(StrEnum):
    """What a bot must be shown to be."""

    BETTER = "better"
    NO_WORSE = "no-worse"
    """Or worse by less than the margin."""

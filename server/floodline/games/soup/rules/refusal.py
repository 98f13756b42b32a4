"""Why an action is refused."""

from enum import IntEnum


class Reason(IntEnum):
    WRONG_TYPE = 1
    NOT_READY = 2
    BAD_TILE = 3
    NOT_ENOUGH = 4
    FULL = 5
    BAD_TARGET = 6
    BAD_ARGUMENT = 7


class RefusedError(Exception):
    """The action breaks a rule, and has changed nothing. The text completes "cannot ...: "."""

    def __init__(self, reason: Reason, why: str) -> None:
        super().__init__(why)
        self.reason = reason

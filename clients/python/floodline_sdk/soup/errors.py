"""What a bot's mistakes raise."""

from enum import IntEnum


class Refusal(IntEnum):
    """Why the server refused an action."""

    WRONG_TYPE = 1
    NOT_READY = 2
    BAD_TILE = 3
    NOT_ENOUGH = 4
    FULL = 5
    BAD_TARGET = 6
    BAD_ARGUMENT = 7


class SoupError(Exception):
    """The robot asked for something that the rules do not allow. Nothing has changed."""


class IllegalActionError(SoupError):
    def __init__(self, message: str, reason: Refusal) -> None:
        super().__init__(message)
        self.reason = reason


class SensingError(SoupError):
    """A question about a tile or a robot out of sight, or a block not yet minted."""

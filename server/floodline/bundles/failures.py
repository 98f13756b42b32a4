"""The ways in which a bot fails to become a program, in words that are safe to print."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from floodline.errors import HostError, InputError

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_LONGEST_QUOTE = 200


class BuildError(InputError):
    """A bot's own files do not build. The message is one line; `log` has the compiler's words."""

    def __init__(self, message: str, log: str = "") -> None:
        super().__init__(message)
        self.log = log


class MissingToolchainError(HostError):
    """This machine lacks what a bot's language needs. The message says what to install."""


def printable(text: str) -> str:
    """A stranger's text, without anything that a terminal would take for a command."""
    return "".join(
        character if character.isprintable() or character in "\n\t" else ascii(character)[1:-1]
        for character in _COLOUR.sub("", text).replace("\r\n", "\n")
    )


def one_line(text: str) -> str:
    """A stranger's text, made fit to stand inside a message."""
    line = printable(text[:_LONGEST_QUOTE]).replace("\n", "\\n")
    return f"{line}..." if len(text) > _LONGEST_QUOTE else line


@contextmanager
def about(bot: str) -> Iterator[None]:
    """Starts the message of any `InputError` with the bot that it is about."""
    try:
        yield
    except InputError as error:
        error.args = (f"{one_line(bot)}: {error}",)
        raise

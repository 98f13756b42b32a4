"""What to run for a robot, and what it may read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Command:
    """An executable and its arguments.

    It must be in the program's `folder` or `readable`, or be one of the system's commands.
    """

    argv: tuple[str, ...]


@dataclass(frozen=True)
class PythonCall:
    """A function to call in a fork of a warm interpreter, which saves starting one per robot."""

    function: str
    """`module:name`. It takes `arguments`, and its process exits when it returns."""
    arguments: tuple[str, ...] = ()
    preload: tuple[str, ...] = ()
    """Trusted modules to import once, before any fork. Never the bot's own."""
    packages: tuple[str, ...] = ()
    """What the robot may import besides the standard library, such as `google.protobuf`."""


@dataclass(frozen=True)
class Program:
    """A built bot, as the sandbox sees it."""

    start: Command | PythonCall
    folder: Path
    """Readable, never writable. It is the working folder, unless a scratch folder is granted."""
    readable: tuple[Path, ...] = ()
    """The language's runtime and SDK, besides the system's shared libraries."""
    environment: Mapping[str, str] = field(default_factory=dict)
    """The runtime's own variables."""

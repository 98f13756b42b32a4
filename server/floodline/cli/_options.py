"""The options that several commands share."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from floodline.errors import InputError

if TYPE_CHECKING:
    from floodline.arena import Terms
    from floodline.games.interface import Game
    from floodline.sandbox import Protection

_Number = TypeVar("_Number", int, float)

BOT_HELP = "A bundled bot's name, a folder, a .py file, a zip, or FOLDER@GIT-REVISION."


class SandboxMode(StrEnum):
    AUTO = "auto"
    REQUIRE = "require"
    OFF = "off"


GameOption = Annotated[str, typer.Option("--game", metavar="NAME", help="The game to play.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
SandboxOption = Annotated[
    SandboxMode,
    typer.Option(
        "--sandbox",
        case_sensitive=False,
        help="Confine bots as far as this host can, insist on full confinement, or use none.",
    ),
]
NoLimitsOption = Annotated[
    bool, typer.Option("--no-limits", help="Let bots take as long as they like.")
]
LimitOption = Annotated[
    list[str] | None,
    typer.Option(
        "--limit",
        metavar="NAME=NUMBER",
        help="Change a budget or a limit, such as income-ms=10 or memory-mb=512. May be repeated.",
    ),
]


def protection_for(mode: SandboxMode) -> "Protection":
    """Warns, once, of what the host lacks."""
    from floodline.sandbox import Mode, choose_protection

    protection = choose_protection(Mode(mode))
    if protection.missing:
        state = "confined, but" if protection.is_sufficient else "NOT fully confined here:"
        typer.echo(f"warning: bots are {state} {' '.join(protection.missing)}", err=True)
    return protection


def terms_for(game: "Game", limits: list[str] | None, no_limits: bool = False) -> "Terms":
    """Reads the values of `--limit` and `--no-limits`."""
    from floodline.arena import Terms

    return Terms.for_game(game, read_pairs("--limit", limits, float), timed=not no_limits)


def read_pairs(
    option: str, pairs: list[str] | None, number: Callable[[str], _Number]
) -> dict[str, _Number]:
    """Reads the values of an option that takes NAME=NUMBER."""
    read = {}
    for pair in pairs or ():
        name, _, value = pair.partition("=")
        try:
            read[name.strip().lower().replace("_", "-")] = number(value)
        except ValueError:
            raise InputError(f"{option} takes NAME=NUMBER, not {pair!r}") from None
    return read

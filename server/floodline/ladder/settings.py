"""What the organiser may change while the ladder runs. Only changes are stored."""

import math
from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any

from floodline.arena import Terms
from floodline.errors import InputError
from floodline.games.interface import Game
from floodline.ladder.names import tidy_name

MOST_GAMES = 25
LIMIT_PREFIX = "limit."
_DEFAULT = "default"
_YES, _NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")


def _about(help: str, least: int = 0, most: int = 1_000_000, *choices: str) -> dict[str, Any]:
    return {"help": help, "least": least, "most": most, "choices": choices}


@dataclass(frozen=True)
class SiteSettings:
    """These hold for every game."""

    title: str = field(default="Floodline", metadata=_about("The competition's name."))
    registration: str = field(
        default="open",
        metadata=_about("Who may join.", 0, 0, "open", "invitation", "closed"),
    )
    joins_per_hour: int = field(
        default=300, metadata=_about("New teams in any hour, not counting invited ones.", 1)
    )
    replay_days: int = field(
        default=30, metadata=_about("Replays older than this are pruned; 0 keeps them.", 0, 36_500)
    )
    replay_megabytes: int = field(
        default=10_000,
        metadata=_about("Past this total the oldest replays are pruned; 0 keeps them.", 0, 10**9),
    )


@dataclass(frozen=True)
class LadderSettings:
    """Each game has its own."""

    paused: bool = field(
        default=False, metadata=_about("Schedule no ladder matches, and refuse ranked challenges.")
    )
    submissions_open: bool = field(default=True, metadata=_about("Take new submissions."))
    direct_link: bool = field(
        default=False, metadata=_about("Let bots use the direct link in place of gRPC.")
    )
    games_per_match: int = field(
        default=3, metadata=_about("Games in a ladder match or a challenge.", 1, MOST_GAMES)
    )
    seats: int = field(
        default=0, metadata=_about("Teams in a ladder match; 0 mixes all that the game allows.")
    )
    rest_seconds: int = field(
        default=0, metadata=_about("A team's rest between its ladder matches.")
    )
    submissions_per_hour: int = field(default=20, metadata=_about("For each team.", 1))
    ranked_challenges_per_hour: int = field(
        default=5, metadata=_about("For each team; 0 allows none.")
    )
    unranked_challenges_per_hour: int = field(
        default=20, metadata=_about("For each team; 0 allows none.")
    )
    open_challenges: int = field(
        default=5, metadata=_about("How many of a team's challenges may be unfinished.", 1)
    )
    limits: Mapping[str, float] = field(default_factory=dict)
    """Budgets and limits, by the names that `floodline match --limit` takes."""


@dataclass(frozen=True)
class Setting:
    """One setting, for display. Its value is text that `change_settings` reads back."""

    name: str
    value: str
    default: str
    help: str
    choices: tuple[str, ...] = ()
    every_game: bool = False


def describe_settings(site: SiteSettings, ladder: LadderSettings) -> list[Setting]:
    """Of the limits, only those that have been changed are listed."""
    plain = [
        Setting(
            name,
            _spelled(getattr(settings, each.name)),
            _spelled(each.default),
            each.metadata["help"],
            ("yes", "no") if each.type is bool else each.metadata["choices"],
            every_game=settings is site,
        )
        for settings in (site, ladder)
        for name, each in _named(type(settings)).items()
    ]
    return plain + [
        Setting(LIMIT_PREFIX + name, f"{number:.12g}", _DEFAULT, "As in `floodline match --limit`.")
        for name, number in sorted(ladder.limits.items())
    ]


def change_settings(
    site: Mapping[str, Any], ladder: Mapping[str, Any], changes: Mapping[str, str], game: Game
) -> tuple[dict[str, Any], dict[str, Any]]:
    """What to store for the site and for the ladder. The value `default` undoes a change."""
    site, ladder, limits = dict(site), dict(ladder), dict(ladder.get("limits", {}))
    known = {name: (site, each) for name, each in _named(SiteSettings).items()}
    known |= {name: (ladder, each) for name, each in _named(LadderSettings).items()}
    for typed_name, typed in changes.items():
        name = typed_name.strip().lower().replace("_", "-")
        is_undone = typed.strip().lower() == _DEFAULT
        if name.startswith(LIMIT_PREFIX):
            limit = name.removeprefix(LIMIT_PREFIX)
            limits[limit] = 1 if is_undone else _number(name, typed)
            Terms.for_game(game, limits)
            if is_undone:
                del limits[limit]
        elif name in known:
            stored, each = known[name]
            stored.pop(each.name, None)
            if not is_undone:
                stored[each.name] = _read(name, typed, each)
        else:
            raise InputError(
                f"there is no setting called {typed_name[:60]!r}; there are "
                f"{', '.join(known)} and {LIMIT_PREFIX}NAME"
            )
    if ladder.get("seats", 0) not in (0, *game.seat_counts):
        raise InputError(f"seats must be 0 or {' or '.join(map(str, game.seat_counts))}")
    return site, ladder | {"limits": limits}


def _named(kind: type[SiteSettings | LadderSettings]) -> dict[str, Field[Any]]:
    return {each.name.replace("_", "-"): each for each in fields(kind) if each.metadata}


def _spelled(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _read(name: str, typed: str, setting: Field[Any]) -> bool | int | str:
    word, about = typed.strip().lower(), setting.metadata
    if setting.type is bool:
        if word not in _YES + _NO:
            raise InputError(f"{name} must be yes or no, not {typed[:60]!r}")
        return word in _YES
    if setting.type is int:
        number = _number(name, typed)
        if number % 1 or not about["least"] <= number <= about["most"]:
            raise InputError(
                f"{name} must be a whole number from {about['least']} to {about['most']:,}"
            )
        return int(number)
    if not about["choices"]:
        return tidy_name(typed, f"the {name}", longest=80)
    if word not in about["choices"]:
        raise InputError(f"{name} must be one of {', '.join(about['choices'])}")
    return word


def _number(name: str, typed: str) -> float:
    try:
        if math.isfinite(number := float(typed)):
            return number
    except ValueError:
        pass
    raise InputError(f"{name} must be a number, not {typed[:60]!r}")

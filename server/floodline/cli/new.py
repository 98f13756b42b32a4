"""`floodline new`: write a bot to start from."""

import json
import os
import shlex
from collections.abc import Mapping
from importlib.resources import files as package_files
from pathlib import Path
from typing import Annotated

import typer

from floodline import resources
from floodline.cli._options import GameOption
from floodline.errors import InputError

_LANGUAGES = ("python", "java", "typescript", "go", "rust", "cpp")
_ALIASES = {"py": "python", "ts": "typescript", "golang": "go", "rs": "rust", "c++": "cpp"}
_DEFAULT_GAME = "soup"
"""The one that the starters under clients/ play."""
_STARTER = "starter"
_SDK = Path(".floodline", "sdk")
_BUILD_OUTPUT = frozenset({"__pycache__", "node_modules", "target", "dist"})

_Files = Mapping[Path, bytes]


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an empty one.")],
    language: Annotated[
        str, typer.Option("--language", "-l", metavar="NAME", help=f"{', '.join(_LANGUAGES)}.")
    ] = "python",
    game_name: GameOption = _DEFAULT_GAME,
    sdk_only: Annotated[
        bool,
        typer.Option("--sdk-only", help=f"Write only {_SDK}, for your editor, as after a clone."),
    ] = False,
) -> None:
    """Write a working bot, to improve."""
    from floodline.bundles.failures import printable
    from floodline.games import find_game

    language, game = _read_language(language), find_game(game_name).name
    starter = {} if sdk_only else _starter(language, game)
    try:
        _check_room(folder, sdk_only)
        _write(folder, {**starter, **_sdk(language)})
    except OSError as error:
        raise InputError(f"cannot write {_shown(folder)}: {error.strerror}") from None
    if sdk_only:
        typer.echo(f"Wrote {_shown(folder / _SDK)}")
        return
    # A bare name could be taken for an option, or for `attach`.
    bot = shlex.quote(os.path.join(".", folder))  # noqa: PTH118
    option = "" if game == _DEFAULT_GAME else f" --game {game}"
    typer.echo(
        printable(
            f"Wrote a {language} bot in {folder}: {', '.join(map(str, sorted(starter)))}\n"
            f"Check it: floodline check {bot}{option}\n"
            f"Play it:  floodline match {bot} {_STARTER}{option}"
        )
    )


def _read_language(typed: str) -> str:
    name = typed.strip().lower()
    if (name := _ALIASES.get(name, name)) not in _LANGUAGES:
        raise InputError(
            f"there is no SDK for {typed!r}; the languages are {', '.join(_LANGUAGES)}"
        )
    return name


def _starter(language: str, game: str) -> _Files:
    if language == "python":
        settings = json.dumps({"extraPaths": [str(_SDK)]}, indent=2) + "\n"
        bot = _read(resources.BUNDLED_BOTS / game / _STARTER)
        return {**bot, Path("pyrightconfig.json"): settings.encode()}
    if game != _DEFAULT_GAME:
        raise InputError(f"the {language} SDK does not play {game}; use --language python")
    return _read(resources.CLIENTS / language / _STARTER)


def _sdk(language: str) -> _Files:
    """A copy for editors. It is hidden, and so no part of the bot."""
    if language == "python":
        sdk = _read(Path(str(package_files("floodline_sdk"))), under=_SDK / "floodline_sdk")
    else:
        client = _read(resources.CLIENTS / language, under=_SDK)
        sdk = {path: data for path, data in client.items() if _SDK / _STARTER not in path.parents}
        sdk |= _read(resources.PROTO, under=_SDK / "proto")
    return {**sdk, _SDK.parent / ".gitignore": b"*\n"}


def _read(source: Path, under: Path = Path()) -> dict[Path, bytes]:
    found = {}
    for path in source.iterdir():
        if path.is_file():
            found[under / path.name] = path.read_bytes()
        elif path.name not in _BUILD_OUTPUT and not path.name.startswith("."):
            found |= _read(path, under / path.name)
    return found


def _check_room(folder: Path, sdk_only: bool) -> None:
    """A repository with only a README in it counts as empty."""
    from floodline.bundles.clutter import is_paperwork

    if sdk_only and not folder.is_dir():
        raise InputError(f"{_shown(folder)} is not a folder; --sdk-only is for a bot that exists")
    if not sdk_only and os.path.lexists(folder):
        if not folder.is_dir():
            raise InputError(f"{_shown(folder)} exists, and is not a folder; choose another name")
        for path in sorted(folder.iterdir()):
            if not path.name.startswith(".") and not is_paperwork(path.name):
                raise InputError(f"{_shown(path)} is in the way; choose a new or an empty folder")
    if os.path.lexists(folder / _SDK):
        raise InputError(f"{_shown(folder / _SDK)} exists; delete it to have it written afresh")


def _write(folder: Path, files: _Files) -> None:
    """Leaves alone what is there, such as a .gitignore. If it fails, it takes back what it made."""
    made: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            if not os.path.lexists(path):
                with path.open("xb") as file:
                    made.append(path)
                    file.write(content)
    except BaseException:
        for path in reversed(made):
            (path.rmdir if path.is_dir() else path.unlink)()
        raise


def _shown(path: Path) -> str:
    from floodline.bundles.failures import one_line

    return one_line(str(path))

"""Finding a Java bot among a repository's packages, and the sources that it needs."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from floodline.bundles.failures import one_line
from floodline.bundles.manifest import MANIFEST
from floodline.errors import InputError

_PLAYER = "RobotPlayer"
_PLAYER_FILE = f"{_PLAYER}.java"
_SCAFFOLD_BOT = "examplefuncsplayer"
"""Every repository of 2020 began with this bot, and most still have it."""

_NAME = r"[\w$]++(?:\.[\w$]++)*+"
_PACKAGE = re.compile(rf"(?:\s++|//[^\n]*+|/\*.*?\*/)*+package\s++({_NAME})\s*+;", re.DOTALL)
_DOTTED_NAME = re.compile(_NAME)
_JUNIT = re.compile(rb"^import (static )?(org\.junit|junit\.)", re.MULTILINE)
_LITERAL_OR_COMMENT = re.compile(
    r"""("(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)|//[^\n]*+|/\*.*?(?:\*/|\Z)""", re.DOTALL
)
_DECLARED = re.compile(r"\b(?:class|interface|enum|record)\s++([\w$]++)")
_DEEPEST_PACKAGE = 32


@dataclass(frozen=True)
class Player:
    """A `RobotPlayer.java`."""

    folder: str
    package: str

    @property
    def class_name(self) -> str:
        return f"{self.package}.{_PLAYER}".lstrip(".")

    @property
    def root(self) -> str:
        """The folder that its packages are under, with a last slash; nothing for the top."""
        folders = self.folder.split("/") if self.folder else []
        return "".join(f"{name}/" for name in folders[: -self.package.count(".") - 1])


def is_player(path: str) -> bool:
    return posixpath.basename(path) == _PLAYER_FILE


def find_player(files: Mapping[str, bytes], main: str | None) -> Player:
    """The one that `main` names, or else the one at the top, or else the only one.

    Raises `InputError`.
    """
    players = [
        Player(posixpath.dirname(path), _package_of(files[path]))
        for path in sorted(filter(is_player, files))
    ]
    if not players:
        raise InputError(f"it has no {_PLAYER_FILE}, which is where a Java bot starts")
    if main:
        chosen = [player for player in players if _is_named(player, main)]
        if not chosen:
            raise InputError(
                f'{MANIFEST}: main is "{one_line(main)}", but the packages with a {_PLAYER_FILE} '
                f"are {one_line(', '.join(_names(players)))}"
            )
    elif _PLAYER_FILE in files:
        chosen = [player for player in players if not player.folder]
    else:
        chosen = [player for player in players if player.package != _SCAFFOLD_BOT] or players
    if len({player.package for player in chosen}) == 1:
        # The rest are copies, which the original's build would not have seen either.
        chosen = [player for player in chosen if player.root == "src/"] or chosen
    if len(chosen) > 1:
        names = _names(chosen)
        raise InputError(
            f"it holds {len(chosen)} bots ({one_line(', '.join(names))}); give the folder of one, "
            f'or name it in {MANIFEST}, as in main = "{one_line(names[0])}"'
        )
    return chosen[0]


def sources_of(player: Player, files: Mapping[str, bytes]) -> list[str]:
    """The player's package, and each that those mention. Older bots beside it may not compile."""
    packages: dict[str, list[str]] = defaultdict(list)
    for path, content in files.items():
        is_source = path.endswith(".java") and posixpath.basename(path) != "module-info.java"
        is_test = "Test" in posixpath.basename(path) and _JUNIT.search(content)
        if is_source and path.startswith(player.root) and not is_test:
            packages[_package_of(content)].append(path)
    # A copy of the API, kept for an editor, would take the place of the SDK's.
    packages.pop("battlecode.common", None)
    sources: list[str] = []
    wanted = [player.package]
    while wanted:
        package = wanted.pop()
        paths = _without_copies(packages.pop(package, []), package, player)
        sources += paths
        for path in paths:
            wanted += packages.keys() & _qualifiers(files[path].decode(errors="replace"))
    return sorted(sources)


def sources_in_use(player: Player, sources: Iterable[str], files: Mapping[str, bytes]) -> list[str]:
    """The player's file, and each of `sources` with a class that those name."""
    code = {path: _code_of(files[path]) for path in sources}
    unused: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for path, text in code.items():
        classes = unused[_package_of(files[path])]
        # By its file's name too, so that a mistyped declaration is what gets reported.
        for name in (*_DECLARED.findall(text), posixpath.basename(path).removesuffix(".java")):
            classes[name].add(path)
    used = {posixpath.join(player.folder, _PLAYER_FILE)} & code.keys()
    waiting = list(used)
    while waiting:
        path = waiting.pop()
        for package, name in _classes_named(code[path], _package_of(files[path]), unused):
            found = unused[package].pop(name, set()) - used
            used |= found
            waiting += found
    return sorted(used)


def _classes_named(
    code: str, package: str, classes: Mapping[str, Mapping[str, object]]
) -> list[tuple[str, str]]:
    """Those of `classes`, by package and name, that `code` in `package` could mean."""
    names = _qualifiers(code) | _dotted_names(code)
    simple = {name for name in names if "." not in name}
    named = [(package, name) for name in simple & classes[package].keys()]
    for other, _, last in (name.rpartition(".") for name in names):
        if other and other in classes:
            wanted = simple if last == "_" else {last}
            named += [(other, name) for name in wanted & classes[other].keys()]
    return named


def _package_of(source: bytes) -> str:
    declaration = _PACKAGE.match(source.decode(errors="replace"))
    return declaration[1] if declaration else ""


def _code_of(source: bytes) -> str:
    """Without its comments. Strings stay, since one may name a class for reflection."""
    return _LITERAL_OR_COMMENT.sub(lambda found: found[1] or " ", source.decode(errors="replace"))


def _dotted_names(code: str) -> set[str]:
    """With `_` for an import's wildcard."""
    return set(_DOTTED_NAME.findall(code.replace(".*", "._")))


def _qualifiers(code: str) -> set[str]:
    """Whatever could be a package: `a` and `a.b` for `a.b.C` or `a.b.*`."""
    return {
        ".".join(parts[:length])
        for parts in (name.split(".", _DEEPEST_PACKAGE) for name in _dotted_names(code))
        for length in range(1, len(parts))
    }


def _without_copies(paths: list[str], package: str, player: Player) -> list[str]:
    """A package's own folder, if it has one: a copy elsewhere often still declares its name."""
    folder = player.folder if package == player.package else player.root + package.replace(".", "/")
    own = {posixpath.basename(path) for path in paths if posixpath.dirname(path) == folder}
    return [
        path
        for path in paths
        if posixpath.dirname(path) == folder or posixpath.basename(path) not in own
    ]


def _is_named(player: Player, main: str) -> bool:
    path = posixpath.normpath(main.replace("\\", "/"))
    file = posixpath.join(player.folder, _PLAYER_FILE)
    return main in (player.package, player.class_name) or path in (player.folder or ".", file)


def _names(players: Iterable[Player]) -> list[str]:
    """What `main` would be for each: its package, unless that is not enough."""
    players = list(players)
    packages = {player.package for player in players}
    if len(packages) == len(players) and all(packages):
        return sorted(packages)
    return [player.folder or "." for player in players]

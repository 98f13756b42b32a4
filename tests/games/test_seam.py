"""Outside games/, no code knows one game from another."""

import ast
import re
from pathlib import Path

import pytest

import floodline
from floodline.games import GAMES

SERVER = Path(floodline.__file__).parent
OWNED_BY_GAMES = (
    "games/",
    "proto/",
    # Map formats are not abstracted, so this command is Soup's own.
    "cli/map.py",
)
SDK_BUILDERS = "bundles/languages/"
"""They list the files of their SDKs, whose folders are named after games."""


def mentions(source, may_list=False):
    """The lines that import a game's code, or hold its name as anything but a default."""
    tree = ast.parse(source)
    allowed = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.arguments):
            allowed |= {*node.defaults, *node.kw_defaults}
        elif isinstance(node, ast.Assign) and "DEFAULT" in ast.unparse(node.targets[0]):
            allowed.add(node.value)
        elif may_list and isinstance(node, ast.Assign):
            allowed |= set(ast.walk(node)) if "Compare(" not in ast.dump(node) else set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            if set(re.findall(r"\w+", ast.unparse(node))) & GAMES.keys():
                yield node.lineno
        elif isinstance(node, ast.Constant) and node.value in GAMES and node not in allowed:
            yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "if game.name == 'soup': pass",
        "ranked = name in ('halite3', 'other')",
        "sizes = {'halite3': 4}",
        "from floodline.games.soup.maps import load_map",
        "from floodline.games import halite3",
    ],
)
def test_the_search_finds_each_kind_of_mention(source):
    assert list(mentions(source)) == [1]


def test_no_python_outside_the_games_names_one():
    paths = {path.relative_to(SERVER).as_posix(): path for path in SERVER.rglob("*.py")}
    assert "arena/match.py" in paths
    assert [
        f"{name}:{line}"
        for name, path in sorted(paths.items())
        if not name.startswith((*OWNED_BY_GAMES, "_data/"))
        for line in mentions(path.read_text(encoding="utf-8"), name.startswith(SDK_BUILDERS))
    ] == []


def test_of_the_pages_and_scripts_only_renderers_and_their_list_name_a_game():
    quoted = re.compile(rf"""["'`/]({"|".join(GAMES)})["'`/.]""")
    paths = [path for kind in ("js", "html", "css") for path in SERVER.rglob(f"*.{kind}")]
    names = {path.relative_to(SERVER).as_posix(): path for path in paths}
    assert names
    assert [
        name
        for name, path in sorted(names.items())
        if "/games/" not in name and quoted.search(path.read_text(encoding="utf-8"))
    ] == []

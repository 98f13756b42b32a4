"""What people leave in a bot's folder that is no part of the bot."""

import re
from fnmatch import translate
from functools import lru_cache

from floodline.bundles.manifest import MANIFEST, STDIO, Manifest
from floodline.bundles.sources.tree import Folder, portable

_NAMES = frozenset({"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r", "venv"})
_ENDINGS = (".pyc", ".egg-info", "~", ":zone.identifier", ".bc20", ".hlt")
_REPLAYS = "replays"
_VIRTUAL_ENVIRONMENT_MARKS = frozenset({"pyvenv.cfg", "conda-meta"})
_BUILD_OUTPUT_MARKS = frozenset({"CACHEDIR.TAG", "CMakeCache.txt"})
_PROJECT_MARKS = frozenset({MANIFEST, "CMakeLists.txt"})


def is_clutter(path: str, manifest: Manifest) -> bool:
    """Whether the file or folder at `path`, within the bot, is left out for its name."""
    name = path.rpartition("/")[2]
    lower = name.lower()
    if path.lower() == MANIFEST:
        return False
    if lower.startswith(".") or lower in _NAMES or lower.endswith(_ENDINGS) or path == _REPLAYS:
        return True
    # Builds are offline, so a bot with its own `run` has to bring its libraries along.
    if name == "node_modules" and not manifest.run and manifest.transport != STDIO:
        return True
    return bool(manifest.exclude and _excluded(manifest.exclude).match(path))


def is_generated(folder: Folder, manifest: Manifest) -> bool:
    """Whether `folder` is a virtual environment or a build tool's output, whatever its name."""
    names = folder.entries.keys()
    if names & _PROJECT_MARKS:
        return False
    comes_built = bool(manifest.run) and not manifest.build
    return bool(names & _VIRTUAL_ENVIRONMENT_MARKS) or (
        bool(names & _BUILD_OUTPUT_MARKS) and not comes_built
    )


def is_paperwork(name: str) -> bool:
    """Whether a file only talks about a bot, so that the bot may be in the folder beside it."""
    return name.lower().startswith(("readme", "license", "licence")) or name.lower().endswith(".md")


@lru_cache(maxsize=8)
def _excluded(patterns: tuple[str, ...]) -> re.Pattern[str]:
    """As in .gitignore, a pattern with no slash before its end matches a name at any depth."""
    expressions = []
    for pattern in (portable(pattern).rstrip("/") for pattern in patterns):
        expressions.append(translate(pattern.removeprefix("./").lstrip("/")))
        if "/" not in pattern:
            expressions.append(translate(f"*/{pattern}"))
    return re.compile("|".join(expressions))

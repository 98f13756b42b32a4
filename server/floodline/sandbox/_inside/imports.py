"""Importing from folders that a robot may not list."""

import sys
from collections.abc import Collection, Iterable
from importlib.machinery import ModuleSpec, all_suffixes
from importlib.util import spec_from_file_location
from os.path import isdir, isfile
from types import ModuleType


class Shelf:
    """Finds some of one folder's modules. Python's own finder would need to list the folder."""

    def __init__(self, folder: str, names: Collection[str]) -> None:
        self._folder = folder
        self._names = frozenset(names)

    def find_spec(self, name: str, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        path = f"{self._folder}/{name.rpartition('.')[2]}"
        for stem in (f"{path}/__init__", path):
            for suffix in all_suffixes():
                if isfile(stem + suffix):  # noqa: PTH113 (pathlib is slow to import)
                    return spec_from_file_location(name, stem + suffix)
        if not isdir(path):  # noqa: PTH112
            return None
        namespace = ModuleSpec(name, None)
        namespace.submodule_search_locations = [path]
        return namespace


def install(shelves: Iterable[tuple[str, Collection[str]]]) -> None:
    """Makes the shelves importable, and frees this package's name for a bot's own use."""
    for folder, names in shelves:
        if folder not in sys.path and any("." not in name for name in names):
            sys.path.append(folder)
        sys.path_importer_cache[folder] = Shelf(folder, names)
    for name in [name for name in sys.modules if name.partition(".")[0] == __package__]:
        del sys.modules[name]

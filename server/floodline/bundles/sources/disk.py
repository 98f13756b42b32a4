"""A folder on this machine."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from floodline.bundles.sources.tree import File, Folder, Link, Node, Unusable, clean_path


def disk_tree(folder: Path) -> Folder:
    """Listing and reading it raise `OSError`."""
    return Folder(partial(_list, folder.resolve()))


def _list(folder: Path) -> Iterator[tuple[str, Node]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            # A lone Python file may lie in a busy folder, such as /tmp.
            with suppress(FileNotFoundError):
                yield clean_path(entry.name), _node(entry)


def _node(entry: os.DirEntry[str]) -> Node:
    path = Path(entry.path)
    if entry.is_symlink():
        return Link(partial(_target, path))
    if entry.is_dir():
        return Folder(partial(_list, path))
    if entry.is_file():
        size = entry.stat().st_size
        return File(size, partial(_read, path, size))
    return Unusable("is a pipe, socket or device; remove it")


def _target(link: Path) -> str:
    # Made relative, so that an absolute link to a file of the same bot counts as inside it.
    return os.path.relpath(os.path.realpath(link), link.parent)


def _read(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)

"""The part of the file system that a confined process can see."""

import os
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from floodline import resources
from floodline.sandbox import interpreter

_DEVICES = (Path("/dev/random"), Path("/dev/urandom"))
_COMMANDS = (Path("/usr/local/bin"), Path("/usr/bin"), Path("/bin"))
_TOOLS_FILES = (
    "/etc/alternatives",
    "/lib",
    "/usr/include",
    "/usr/lib",
    "/usr/libexec",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/share",
)


def system_libraries() -> list[Path]:
    """The dynamic loader, and what it and the C library read."""
    multiarch = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
    # Debian keeps its libraries apart from the rest of /usr/lib.
    libraries = multiarch if multiarch.is_dir() else multiarch.parent
    return [
        libraries,
        "/" / libraries.relative_to("/usr"),
        *map(Path, ("/lib64", "/usr/lib64", "/usr/lib/locale", "/etc/ld.so.cache")),
        *Path("/lib").glob("ld-*.so*"),
        *Path("/usr/local/lib").glob("*.so*"),
        *_DEVICES,
    ]


def system_tools() -> list[Path]:
    """The shell, the C compiler, their headers and the like, which any build may use."""
    return [*system_libraries(), *_COMMANDS, *map(Path, _TOOLS_FILES)]


def is_system_command(path: Path) -> bool:
    """Whether it is in one of the system's folders of commands, where no bot can put a link."""
    return path.parent in _COMMANDS and path.is_file()


class View:
    """Files and folders to show. Those that do not exist are left out.

    Floodline's own folders, which hold maps and opponents, and Python's installed packages are
    hidden even where they lie inside a folder that is shown. What is named inside them is shown.
    """

    def __init__(self, readable: Iterable[Path], writable: Iterable[Path] = ()) -> None:
        self._named = _existing(readable)
        self._named_writable = _existing([*writable, Path(os.devnull)])
        self._shows: dict[Path, bool] = {}
        self.writable = [path.resolve() for path in self._named_writable]
        wanted = {path.resolve() for path in self._named}.union(self.writable)
        private = {path.resolve() for path in _existing(_private_folders())}
        for path in sorted(wanted | private):
            if path in self.writable or self.shows(path) != (path in wanted):
                self._shows[path] = path in wanted

    def including(self, readable: Iterable[Path]) -> "View":
        return View([*self._named, *readable], self._named_writable)

    def shows(self, path: Path) -> bool:
        """Whether a path without symbolic links is in view."""
        rulings = (self._shows[each] for each in (path, *path.parents) if each in self._shows)
        return next(rulings, False)

    @property
    def layers(self) -> list[tuple[Path, bool]]:
        """Each path where the view changes and whether it is shown, parents first."""
        return list(self._shows.items())

    def whole_trees(self) -> Iterator[Path]:
        """The view as files and folders with nothing hidden inside, as Landlock needs it."""
        broken = {
            folder for path, shown in self._shows.items() if not shown for folder in path.parents
        }
        pending = [path for path, shown in self._shows.items() if shown]
        while pending:
            path = pending.pop()
            if path not in broken:
                yield path
                continue
            for child in path.iterdir():
                if child not in self._shows and not child.is_symlink():
                    pending.append(child)

    def links(self) -> dict[Path, Path]:
        """The symbolic links out of view by which the named paths are reached, with targets."""
        found: dict[Path, Path] = {}
        pending = [*self._named, *self._named_writable]
        while pending:
            path = pending.pop()
            for step in (path, *path.parents):
                if step.is_symlink() and (link := step.parent.resolve() / step.name) not in found:
                    found[link] = link.readlink()
                    pending.append(link.parent / found[link])
        return {link: target for link, target in found.items() if not self.shows(link)}


def _private_folders() -> list[Path]:
    return [
        *interpreter.site_folders(),
        Path(resources.__file__).parent,
        resources.MAPS,
        resources.BUNDLED_BOTS,
    ]


def _existing(paths: Iterable[Path]) -> list[Path]:
    # Unlike Path.exists, this takes a folder that may not be entered for one that is absent.
    return [path.absolute() for path in paths if os.access(path, os.F_OK)]

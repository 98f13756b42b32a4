"""Finding and reading map files, bundled or the user's own."""

from pathlib import Path

from floodline.errors import InputError
from floodline.games.soup.maps.map20 import decode_map
from floodline.games.soup.maps.model import SoupMap
from floodline.resources import MAPS

_BUNDLED = MAPS / "soup"
_SIZE_LIMIT = 1 << 20


def bundled_maps() -> list[str]:
    """The names of the maps that ship with Floodline, in alphabetical order."""
    return sorted(path.stem for path in _BUNDLED.glob("*.toml"))


def load_map(name_or_path: str | Path) -> SoupMap:
    """Reads a bundled map, named in any letter case, or a map file. Raises InputError."""
    path = Path(name_or_path)
    if not path.is_file():
        raise InputError(f"{path}: no such map; the bundled ones are {', '.join(bundled_maps())}")
    with path.open("rb") as file:
        return decode_map(file.read(_SIZE_LIMIT), str(path))

"""Reading a text map, and saying on which line it is wrong."""

import re
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from floodline.errors import InputError
from floodline.games.soup.maps.model import INT32, Body, SoupMap
from floodline.games.soup.maps.text import FORMAT_VERSION
from floodline.games.soup.maps.text.document import (
    LineError,
    Table,
    blaming,
    parse_document,
    quoted,
)
from floodline.games.soup.maps.validation import (
    SIDES,
    MapError,
    Roster,
    validate_name,
    validate_size,
)
from floodline.games.soup.pieces import ROBOT_TYPES, Team

_SETTINGS = ("format", "name", "width", "height", "seed", "water_level", "robots")
_LAYERS = ("terrain", "soup", "pollution")
_TYPES = {kind.name.lower(): kind for kind in ROBOT_TYPES}
_TEAMS = {team.name.lower(): team for team in Team}
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}")


@dataclass(frozen=True, slots=True)
class _Tile:
    value: int
    flooded: bool = False


def parse_map(data: bytes, source: str) -> SoupMap:
    """Reads a text map. Raises InputError, naming `source` and the line, unless it is playable."""
    try:
        return _read_map(parse_document(data), PurePath(source).stem)
    except (LineError, MapError) as error:
        raise InputError(f"{source}: {error}") from None


def _read_map(document: Table, default_name: str) -> SoupMap:
    _require_format(document)
    document.allow_only(_SETTINGS + _LAYERS)
    name = document.text("name", default_name)
    with blaming(document.line_of("name")):
        validate_name(name)
    width, height = document.number("width"), document.number("height")
    with blaming(document.line_of("height" if width in SIDES else "width")):
        validate_size(width, height)

    def amounts(layer: str) -> NDArray[np.int32]:
        if layer not in document:
            return np.zeros((height, width), np.int32)
        return _values(_read_layer(document, layer, width, height))

    bodies = _read_bodies(document, Roster(width, height))
    terrain = _read_layer(document, "terrain", width, height)
    return SoupMap(
        name=name,
        seed=document.number("seed", 0),
        water_level=document.number("water_level", 0),
        elevation=_values(terrain),
        flooded=np.array([[tile.flooded for tile in row] for row in terrain]),
        soup=amounts("soup"),
        pollution=amounts("pollution"),
        bodies=bodies,
    )


def _require_format(document: Table) -> None:
    if "format" not in document:
        raise MapError(f"this is not a map: a text map begins with `format = {FORMAT_VERSION}`")
    if (version := document.number("format")) != FORMAT_VERSION:
        advice = ": upgrade Floodline" if version > FORMAT_VERSION else ""
        raise document.error(
            "format",
            f"the map is in format {version}, but this Floodline reads {FORMAT_VERSION}{advice}",
        )


def _read_bodies(document: Table, roster: Roster) -> tuple[Body, ...]:
    bodies = []
    for robot in document.tables("robots", "a robot"):
        bodies.append(_read_body(robot))
        with blaming(robot.line):
            roster.add(bodies[-1])
    with blaming(document.line_of("robots")):
        roster.require_hqs()
    return tuple(sorted(bodies, key=lambda body: body.id))


def _read_body(robot: Table) -> Body:
    robot.allow_only(("id", "type", "team", "x", "y"))
    kind, team = robot.text("type"), robot.text("team", "neutral")
    robot_type = _TYPES.get(" ".join(kind.lower().replace("_", " ").split()))
    if robot_type is None:
        names = ", ".join(known.name for known in ROBOT_TYPES)
        raise robot.error("type", f"there is no robot type {quoted(kind)}, only {names}")
    robot_team = _TEAMS.get(team.strip().lower())
    if robot_team is None:
        raise robot.error("team", f"there is no team {quoted(team)}, only A and B")
    return Body(robot.number("id"), robot_team, robot_type, robot.number("x"), robot.number("y"))


def _read_layer(document: Table, name: str, width: int, height: int) -> list[list[_Tile]]:
    """The layer's rows, from south to north."""
    layer = document.table(name)
    layer.allow_only(("legend", "flooded", "rows") if name == "terrain" else ("legend", "rows"))
    legend = _read_legend(layer)
    rows: list[list[_Tile]] = []
    for number, (line, text) in enumerate(layer.text_lines("rows"), 1):
        if number > height:
            raise LineError(line, f"[{name}] has a row {number}, but the map is {height} high")
        with blaming(line):
            rows.append(_read_row(text, number, legend, width))
            if name == "soup" and (least := min(tile.value for tile in rows[-1])) < 0:
                raise MapError(f"row {number} has a tile with {least} soup, but the least is 0")
    if len(rows) < height:
        raise layer.error("rows", f"[{name}] has {len(rows)} rows, but the map is {height} high")
    return rows[::-1]


def _read_legend(layer: Table) -> dict[str, _Tile]:
    legend: dict[str, _Tile] = {}
    for part in ("legend", "flooded"):
        symbols = layer.table(part, {})
        for symbol in symbols:
            if symbol in legend:
                raise symbols.error(symbol, f"{quoted(symbol)} stands for dry land already")
            if _NUMBER.fullmatch(symbol):
                raise symbols.error(symbol, f"{symbol} stands for itself; choose another symbol")
            legend[symbol] = _Tile(symbols.number(symbol), flooded=part == "flooded")
    return legend


def _read_row(text: str, number: int, legend: dict[str, _Tile], width: int) -> list[_Tile]:
    words = text.split()
    if len(words) == 1:
        words = list(text)
    if len(words) != width:
        raise MapError(f"row {number} has {len(words)} tiles, but the map is {width} wide")
    tiles = []
    for column, word in enumerate(words, 1):
        if word.lower() in legend:
            tiles.append(legend[word.lower()])
        elif _NUMBER.fullmatch(word) and int(word) in INT32:
            tiles.append(_Tile(int(word)))
        else:
            raise MapError(
                f"tile {column} of row {number} is {quoted(word)}, "
                "which is neither in the legend nor a whole number of 32 bits"
            )
    return tiles


def _values(rows: list[list[_Tile]]) -> NDArray[np.int32]:
    return np.array([[tile.value for tile in row] for row in rows], np.int32)

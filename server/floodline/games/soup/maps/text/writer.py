"""Writing a map as text."""

import json
from collections import Counter
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from floodline.games.soup.maps.model import SEA_FLOOR, Body, SoupMap
from floodline.games.soup.maps.text import FORMAT_VERSION
from floodline.games.soup.pieces import Team

_WATER_SYMBOLS = "~-=:;_%&"


def format_map(soup_map: SoupMap) -> str:
    """The map in the text format, from which `parse_map` gives it back whole."""
    lines = [
        "# A Soup map. North is up, so tile (0, 0) is at the bottom left of each picture.",
        f"format = {FORMAT_VERSION}",
        f"name = {_string(soup_map.name)}",
        f"width = {soup_map.width}",
        f"height = {soup_map.height}",
        f"seed = {soup_map.seed}",
        *([f"water_level = {soup_map.water_level}"] if soup_map.water_level else []),
        "robots = [",
        *map(_robot, soup_map.bodies),
        "]",
        *_terrain(soup_map.elevation, soup_map.flooded),
        *_amounts("soup", soup_map.soup),
        *(_amounts("pollution", soup_map.pollution) if soup_map.pollution.any() else []),
    ]
    return "\n".join(lines) + "\n"


def _robot(body: Body) -> str:
    team = "" if body.team is Team.NEUTRAL else f' team = "{body.team.name}",'
    return f'  {{ id = {body.id}, type = "{body.type.name}",{team} x = {body.x}, y = {body.y} }},'


def _terrain(elevation: NDArray[np.int32], flooded: NDArray[np.bool_]) -> list[str]:
    land = _letters(elevation[~flooded].tolist())
    water = _water_symbols(elevation[flooded].tolist())
    words = [
        [
            water[value] if wet else land.get(value, str(value))
            for value, wet in zip(*row, strict=True)
        ]
        for row in zip(elevation.tolist(), flooded.tolist(), strict=True)
    ]
    return [
        "",
        "[terrain] # A number is dry land of that elevation.",
        *_legend("legend", land),
        *_legend("flooded", water),
        *_picture(words),
    ]


def _amounts(name: str, layer: NDArray[np.int32]) -> list[str]:
    symbols = {0: "."} | _letters(layer.ravel().tolist())
    words = [[symbols.get(value, str(value)) for value in row] for row in layer.tolist()]
    return ["", f"[{name}]", *_legend("legend", symbols), *_picture(words)]


def _letters(values: list[int]) -> dict[int, str]:
    """Letters for the values wider than a digit; none if there are too many to keep in mind."""
    wide = sorted(set(values) - set(range(10)))
    if len(wide) > len(ascii_lowercase):
        return {}
    return dict(zip(wide, ascii_lowercase, strict=False))


def _water_symbols(depths: list[int]) -> dict[int, str]:
    by_frequency = [depth for depth, _ in Counter(depths).most_common() if depth != SEA_FLOOR]
    symbols = {
        depth: _WATER_SYMBOLS[rank] if rank < len(_WATER_SYMBOLS) else f"~{rank}"
        for rank, depth in enumerate(by_frequency)
    }
    if SEA_FLOOR in depths:
        symbols[SEA_FLOOR] = "@"
    return dict(sorted(symbols.items(), reverse=True))


def _legend(part: str, symbols: dict[int, str]) -> list[str]:
    return [f'{part}."{symbol}" = {value}' for value, symbol in symbols.items()]


def _picture(words: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*words, strict=True)]
    rows = [" ".join(map(str.rjust, row, widths)) for row in reversed(words)]
    return ["rows = '''", *rows, "'''"]


def _string(text: str) -> str:
    """For printable text, JSON's quoting is also TOML's."""
    return json.dumps(text, ensure_ascii=False)

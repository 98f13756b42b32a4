"""A map in characters, which can be read with or without their colours."""

from rich.color import Color
from rich.style import Style
from rich.text import Text

from floodline.games.soup.maps.drawing.palette import SOUP, TEAMS, Colour, ground_colour, ink_on
from floodline.games.soup.maps.model import SEA_FLOOR, Body, SoupMap
from floodline.games.soup.pieces import COW, HQ

KEY = (
    "A B HQs   a b other robots   c cow   * soup   ~ water   @ sea floor\n"
    "0-9 elevation   ^ higher   _ lower"
)
_MARGIN = 3
_TICK = 5


def draw_text(soup_map: SoupMap, columns: int) -> Text:
    """Tiles are two characters wide, and so about square, where `columns` allows it."""
    cell = 2 if _MARGIN + 2 * soup_map.width <= columns else 1
    standing = {(body.x, body.y): body for body in soup_map.bodies}
    text = Text()
    for y in reversed(range(soup_map.height)):
        text.append(f"{y if y % _TICK == 0 else '':>{_MARGIN - 1}} ")
        for x in range(soup_map.width):
            body = standing.get((x, y))
            glyph, colour = _robot(body) if body else _ground(soup_map, x, y)
            ink, paper = Color.from_rgb(*ink_on(colour)), Color.from_rgb(*colour)
            text.append(glyph.ljust(cell), Style(color=ink, bgcolor=paper, bold=bool(body)))
        text.append("\n")
    ticks = "".join(str(x).ljust(_TICK * cell) for x in range(0, soup_map.width, _TICK))
    return text.append(" " * _MARGIN + ticks.rstrip())


def _robot(body: Body) -> tuple[str, Colour]:
    if body.type is COW:
        return "c", TEAMS[body.team]
    return (body.team.name if body.type is HQ else body.team.name.lower()), TEAMS[body.team]


def _ground(soup_map: SoupMap, x: int, y: int) -> tuple[str, Colour]:
    if soup_map.soup[y, x]:
        return "*", SOUP
    elevation, flooded = int(soup_map.elevation[y, x]), bool(soup_map.flooded[y, x])
    if flooded:
        glyph = "@" if elevation == SEA_FLOOR else "~"
    else:
        glyph = "_" if elevation < 0 else "^" if elevation > 9 else str(elevation)
    return glyph, ground_colour(elevation, flooded)

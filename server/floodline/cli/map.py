"""`floodline map`: list, draw, check, generate and convert Soup maps."""

import re
import secrets
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from floodline.errors import InputError

if TYPE_CHECKING:
    from floodline.games.soup.maps import SoupMap
    from floodline.games.soup.maps.fairness import Flaw

app = typer.Typer(help="List, draw, check, generate and convert Soup maps.", no_args_is_help=True)

_MAP_HELP = "A bundled map's name, a text map or a .map20 file."
_OUT_HELP = "The file to write: binary if it ends in .map20, and otherwise text (use .toml)."
_FLAWS_SHOWN = 5
"""For each promise: one slip of a row can put hundreds of tiles out of symmetry."""

_Out = Annotated[Path, typer.Argument(metavar="OUT", help=_OUT_HELP, readable=False)]
_Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
_Choice = TypeVar("_Choice", bound=StrEnum)


@app.command("list")
def list_maps() -> None:
    """List the bundled maps."""
    from floodline.games.soup.maps import bundled_maps, load_bundled_map

    row = "{:<13}{:<7}{:<12}{:>7}{:>7}{:>6}"
    typer.echo(row.format("name", "size", "symmetry", "soup", "water", "cows"))
    for name in bundled_maps():
        typer.echo(row.format(name, *_facts(load_bundled_map(name))))


@app.command()
def show(
    source: Annotated[str, typer.Argument(metavar="MAP", help=_MAP_HELP)],
    png: Annotated[Path | None, typer.Option(metavar="OUT", help="Write an image instead.")] = None,
    force: _Force = False,
) -> None:
    """Draw a map in the terminal, or as a PNG."""
    from rich.console import Console

    from floodline.files import write_whole
    from floodline.games.soup.maps import load_map
    from floodline.games.soup.maps.drawing.png import draw_png
    from floodline.games.soup.maps.drawing.terminal import KEY, draw_text

    soup_map = load_map(source)
    if png:
        write_whole(png, draw_png(soup_map), overwrite=force)
        typer.echo(f"Wrote {png}")
        return
    console = Console()
    typer.echo(_summary(soup_map))
    console.print(draw_text(soup_map, console.width), soft_wrap=True)
    typer.echo(KEY)


@app.command()
def check(sources: Annotated[list[str], typer.Argument(metavar="MAP...", help=_MAP_HELP)]) -> None:
    """Test that maps are fair. Exits with 1 if one is not, and 2 if one cannot be read."""
    from floodline.games.soup.maps import load_map
    from floodline.games.soup.maps.fairness import find_flaws

    unfair = False
    unreadable = []
    for source in sources:
        try:
            flaws = find_flaws(load_map(source))
        except InputError as error:
            unreadable.append(str(error))
            continue
        unfair |= bool(flaws)
        for line in _verdict(flaws):
            typer.echo(f"{source}: {line}")
    if unreadable:
        raise InputError("; ".join(unreadable))
    raise typer.Exit(1 if unfair else 0)


@app.command()
def generate(
    out: _Out,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Decides all that is not given. Default: any.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="Such as 48x40, or 48; each side 32 to 64.")
    ] = None,
    symmetry: Annotated[
        str | None, typer.Option(metavar="NAME", help="left-right, top-bottom or half-turn.")
    ] = None,
    style: Annotated[
        str | None, typer.Option(metavar="NAME", help="lakes, rivers, islands, plateaus or maze.")
    ] = None,
    force: _Force = False,
) -> None:
    """Make a fair map. The same seed and options give the same map."""
    from floodline.games.soup.maps import save_map
    from floodline.games.soup.maps.generator import Style, generate_map
    from floodline.games.soup.maps.geometry import Symmetry

    soup_map = generate_map(
        secrets.randbelow(1_000_000) if seed is None else seed,
        size=None if size is None else _parse_size(size),
        symmetry=None if symmetry is None else _parse_choice(Symmetry, symmetry),
        style=None if style is None else _parse_choice(Style, style),
    )
    save_map(soup_map, out, overwrite=force)
    typer.echo(f"Wrote {out}\n{_summary(soup_map)}")


@app.command()
def convert(
    source: Annotated[str, typer.Argument(metavar="IN", help=_MAP_HELP)],
    out: _Out,
    force: _Force = False,
) -> None:
    """Convert between text and .map20 without loss, or copy a bundled map to edit it."""
    from floodline.games.soup.maps import load_map, save_map

    save_map(load_map(source), out, overwrite=force)
    typer.echo(f"Wrote {out}")


def _facts(soup_map: "SoupMap") -> tuple[str, ...]:
    """Size, symmetry, soup, water and cows."""
    from floodline.games.soup.maps.fairness import find_symmetry
    from floodline.games.soup.pieces import COW

    return (
        f"{soup_map.width}x{soup_map.height}",
        find_symmetry(soup_map) or "no",
        f"{soup_map.soup.sum():,}",
        f"{soup_map.flooded.mean():.0%}",
        str(sum(body.type is COW for body in soup_map.bodies)),
    )


def _summary(soup_map: "SoupMap") -> str:
    facts = "{}, {} symmetry, {} soup, {} water, {} cows".format(*_facts(soup_map))
    return f"{soup_map.name}: {facts}, seed {soup_map.seed}"


def _verdict(flaws: "list[Flaw]") -> list[str]:
    lines = []
    for promise in dict.fromkeys(flaw.promise for flaw in flaws):
        details = [flaw.detail for flaw in flaws if flaw.promise is promise]
        if len(details) > _FLAWS_SHOWN:
            details[_FLAWS_SHOWN:] = [f"and {len(details) - _FLAWS_SHOWN} more"]
        lines += [f"{promise}: {detail}" for detail in details]
    return lines or ["fair"]


def _parse_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,9})(?: *x *([0-9]{1,9}))?", text.strip().lower())
    if not sides:
        raise InputError(f"{text!r} is not a size; give one such as 48x40, or 48 for a square")
    return int(sides[1]), int(sides[2] or sides[1])


def _parse_choice(choices: type[_Choice], text: str) -> _Choice:
    try:
        return choices(text.lower().replace("_", "-"))
    except ValueError:
        kind = choices.__name__.lower()
        raise InputError(f"there is no {kind} {text!r}, only {', '.join(choices)}") from None

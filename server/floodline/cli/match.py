"""`floodline match`: play one game."""

import contextlib
import json
import re
import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from floodline.cli._options import (
    BOT_HELP,
    GameOption,
    JsonOption,
    LimitOption,
    NoLimitsOption,
    SandboxMode,
    SandboxOption,
    protection_for,
    read_pairs,
    terms_for,
)
from floodline.errors import InputError

if TYPE_CHECKING:
    from floodline.arena import Transport

_ATTACH = "attach"
_FOR_ATTACH = "For a seat that is attached"


def match(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT BOT...", help=f"{BOT_HELP} Or `attach`.")
    ],
    game_name: GameOption = "soup",
    map: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A bundled map, or a map's file.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="By default the map's own, if it has one.")
    ] = None,
    options: Annotated[
        list[str] | None,
        typer.Option("--option", metavar="NAME=NUMBER", help="One of the game's own options."),
    ] = None,
    replay: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="By default, a new file in replays/."),
    ] = None,
    as_json: JsonOption = False,
    transport: Annotated[
        str | None,
        typer.Option(
            metavar="grpc|direct",
            help="The link to the bots, or one for each seat: direct,grpc. By default gRPC.",
        ),
    ] = None,
    sandbox: SandboxOption = SandboxMode.AUTO,
    no_limits: NoLimitsOption = False,
    limits: LimitOption = None,
    shared_process: Annotated[
        bool,
        typer.Option("--shared-process", help="One process for each seat. For trusted bots only."),
    ] = False,
    listen: Annotated[
        str, typer.Option(metavar="HOST:PORT", help="Where to wait.", rich_help_panel=_FOR_ATTACH)
    ] = "127.0.0.1:0",
    tls_certificate: Annotated[
        Path | None, typer.Option(metavar="PEM", help="Use TLS.", rich_help_panel=_FOR_ATTACH)
    ] = None,
    tls_key: Annotated[
        Path | None, typer.Option(metavar="PEM", help="Its key.", rich_help_panel=_FOR_ATTACH)
    ] = None,
) -> None:
    """Play one game between bots."""
    from floodline.arena import Attachment, BotSeat, Match, check_seat_count, play_match
    from floodline.bundles import build, load_bundle
    from floodline.cli._reporting import describe, watching
    from floodline.games import find_game, with_options

    game = find_game(game_name)
    check_seat_count(game, len(bots))
    transports = _read_transports(transport, len(bots))
    terms = terms_for(game, limits, no_limits)
    setup = with_options(
        game, game.set_up(map, seed, len(bots)), read_pairs("--option", options, int)
    )
    bundles = [None if bot == _ATTACH else load_bundle(bot, game=game.name) for bot in bots]
    if replay:
        _check_replaceable(replay)
    if not (found := re.fullmatch(r".+:(\d{1,5})", listen)) or int(found[1]) > 65535:
        raise InputError(f"--listen takes HOST:PORT, such as 0.0.0.0:7000, not {listen!r}")
    protection = protection_for(sandbox)
    seats = tuple(
        BotSeat(build(bundle, protection), link, shared_process)
        if bundle
        else Attachment(listen, tls_certificate, tls_key)
        for bundle, link in zip(bundles, transports, strict=True)
    )
    names = [bundle.name if bundle else _ATTACH for bundle in bundles]
    replay = replay or _new_replay_path([*names, setup.map_name])
    with watching(game.usual_length(setup), tls=tls_certificate is not None) as spectator:
        result = play_match(Match(game, setup, seats, protection, replay, terms), spectator)
    typer.echo(json.dumps(result.to_json()) if as_json else describe(result))


def _read_transports(typed: str | None, seats: int) -> "Sequence[Transport | None]":
    from floodline.arena import Transport

    if typed is None:
        return [None] * seats
    try:
        links = [Transport(name.strip().lower()) for name in typed.split(",")]
    except ValueError:
        raise InputError(f"--transport takes {' or '.join(Transport)}, not {typed!r}") from None
    if len(links) not in (1, seats):
        raise InputError(f"--transport names {len(links)} links, for {seats} bots")
    return links if len(links) == seats else links * seats


def _check_replaceable(path: Path) -> None:
    """An earlier replay may be written over. A slip that names a bot or a map must not cost it."""
    from floodline.replays import CutShortError, open_replay

    if path.is_file() and path.stat().st_size:
        try:
            with contextlib.suppress(CutShortError), open_replay(path):
                pass
        except InputError:
            raise InputError(f"{path} exists, and is not a replay; name another file") from None


def _new_replay_path(names: Sequence[str]) -> Path:
    from floodline.replays import SUFFIX

    words = "-".join(re.sub(r"\W+", "_", name)[:32] for name in names)
    # The last part keeps apart matches that begin in the same second.
    name = f"{datetime.now():%Y%m%d-%H%M%S}-{words}-{secrets.token_hex(2)}{SUFFIX}"
    return Path("replays", name)

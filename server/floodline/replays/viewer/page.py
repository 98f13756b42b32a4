"""Making the page. Nothing that a user wrote is in its markup: the replay goes in as base64."""

import base64
import functools
import hashlib
import json
from collections.abc import Collection
from pathlib import Path
from string import Template

from floodline.errors import InputError
from floodline.games import GAMES
from floodline.proto.v1 import replay_pb2
from floodline.replays.reader import Replay
from floodline.replays.viewer.linker import link
from floodline.replays.viewer.payload import pack
from floodline.replays.viewer.schema import describe

_STATIC = Path(__file__).with_name("static")
_SIGNATURE = b'<meta name="generator" content="Floodline viewer">'


def make_page(replay: Replay, private_seats: Collection[int] = ()) -> str:
    """The HTML of a page that needs nothing else. Reads the replay to its end.

    The page holds no log, indicator or fault's detail of the private seats, which count from 0.
    A replay that was cut short shows up to its last round. Raises `InputError` for other damage.
    """
    if (game := GAMES.get(replay.header.game)) is None:
        raise InputError(
            f"{replay.path} is a game of {replay.header.game[:40]!r}, which this Floodline "
            "does not know; upgrade Floodline"
        )
    settings = {
        "schema": describe([replay_pb2.Record, game.frame_type, game.indicators_type]),
        "privateSeats": sorted(map(int, private_seats)),
    }
    return Template((_STATIC / "page.html").read_text("utf-8")).substitute(
        policy=content_security_policy(),
        style=_style(),
        settings=json.dumps(settings, separators=(",", ":")),
        replay=base64.b64encode(pack(replay, game, private_seats)).decode(),
        script=_script(),
    )


def content_security_policy() -> str:
    """All that any page needs: its own script and style, by their hashes, and its icon."""
    return (
        f"default-src 'none'; script-src {_hash(_script())}; style-src {_hash(_style())}; "
        "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )


def is_page(path: Path) -> bool:
    """Whether this is a file that `make_page` made."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return _SIGNATURE in file.read(256)
    except OSError:
        return False


@functools.cache
def _script() -> str:
    return link(_STATIC, "main.js")


@functools.cache
def _style() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(_STATIC.glob("style/*.css")))


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

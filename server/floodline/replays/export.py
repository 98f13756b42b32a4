"""A replay for other tools: as JSON Lines, or in a format of its game's own."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import DecodeError, Message

from floodline.errors import InputError
from floodline.games import find_game
from floodline.games.interface import Recording, UnplayableError
from floodline.replays.layout import FORMAT_VERSION
from floodline.replays.reader import Replay
from floodline.replays.verify import game_and_setup

JSON_LINES = "jsonl"


def export(replay: Replay, format: str) -> Iterable[bytes]:
    """The pieces of a file in that format. Raises `InputError`."""
    if format == JSON_LINES:
        return (f"{line}\n".encode() for line in json_lines(replay))
    game, setup = game_and_setup(replay)
    if format not in game.exports:
        known = " or ".join([JSON_LINES, *game.exports])
        raise InputError(f"a replay of {game.name} can be exported as {known}, not {format!r}")
    bots = [seat.bot for seat in replay.header.seats]
    try:
        return [game.exports[format](Recording(setup, bots, (r.frame for r in replay.rounds())))]
    except UnplayableError as error:
        raise InputError(f"{replay.path} is damaged: {error}") from None


def json_lines(replay: Replay) -> Iterator[str]:
    """The header, each round with the game's messages opened, and the result."""
    game = find_game(replay.header.game)
    yield _line({"format": FORMAT_VERSION, "header": _plain(replay.header)})
    for round in replay.rounds():
        fields = _plain(round)
        try:
            fields["frame"] = _plain(game.frame_type.FromString(round.frame))
            for entry, log in zip(fields["logs"], round.logs, strict=True):
                entry["indicators"] = _plain(game.indicators_type.FromString(log.indicators))
        except DecodeError:
            raise InputError(f"{replay.path} is damaged in round {round.number}") from None
        yield _line({"round": fields})
    assert replay.result is not None
    yield _line({"result": _plain(replay.result)})


def _plain(message: Message) -> dict[str, Any]:
    return MessageToDict(
        message,
        always_print_fields_with_no_presence=True,
        preserving_proto_field_name=True,
        unquote_int64_if_possible=True,
    )


def _line(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":"))

"""The part of a replay that goes into a page: checked, and without what its reader may not see."""

import zlib
from collections.abc import Collection, Iterator

from google.protobuf.message import DecodeError

from floodline.errors import InputError
from floodline.games.interface import Game
from floodline.proto.v1 import replay_pb2
from floodline.replays.layout import GZIP_WINDOW, LENGTH
from floodline.replays.reader import CutShortError, Replay

MAX_UNPACKED_MB = 384
"""A browser holds all of it. A game of 500,000 turns takes about 20, and each seat's logs 32."""

_COMPRESSION_LEVEL = 3


def pack(replay: Replay, game: Game, private_seats: Collection[int]) -> bytes:
    """One whole gzip stream of records with their lengths, even if the replay was cut short."""
    compressor = zlib.compressobj(_COMPRESSION_LEVEL, wbits=GZIP_WINDOW)
    parts = []
    size = 0
    for record in _records(replay, game, private_seats):
        data = record.SerializeToString()
        if (size := size + len(data)) > MAX_UNPACKED_MB * 2**20:
            raise InputError(
                f"{replay.path} unpacks to over {MAX_UNPACKED_MB} MB, which is too much for the "
                "viewer; `floodline replay export` can read it"
            )
        parts.append(compressor.compress(LENGTH.pack(len(data)) + data))
    return b"".join([*parts, compressor.flush()])


def _records(
    replay: Replay, game: Game, private_seats: Collection[int]
) -> Iterator[replay_pb2.Record]:
    first = replay_pb2.Record(header=replay.header)
    first.header.ClearField("map")  # Frame 0 has all that is drawn.
    yield first
    round = None
    try:
        for round in replay.rounds():
            try:
                game.frame_type.FromString(round.frame)
            except DecodeError:
                raise InputError(f"{replay.path} is damaged in round {round.number}") from None
            if private_seats:
                _redact(round, private_seats)
            yield replay_pb2.Record(round=round)
    except CutShortError:
        if round is None:
            raise
        return
    if round is None:
        raise InputError(f"{replay.path} is damaged: round 0 is missing")
    yield replay_pb2.Record(result=replay.result)


def _redact(round: replay_pb2.Round, private_seats: Collection[int]) -> None:
    public = [log for log in round.logs if log.seat not in private_seats]
    del round.logs[:]
    round.logs.extend(public)
    for fault in round.faults:
        if fault.seat in private_seats:
            fault.ClearField("detail")

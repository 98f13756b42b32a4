"""The replay that goes into a page: checked, and without what its reader may not see."""

import gzip
from collections.abc import Collection

from google.protobuf.message import DecodeError

from floodline.errors import InputError
from floodline.games.interface import Game
from floodline.proto.v1 import replay_pb2
from floodline.replays.layout import FORMAT_VERSION, LENGTH, MAGIC, PREAMBLE
from floodline.replays.reader import CutShortError, Replay

MAX_UNPACKED_MB = 384
"""A browser holds all of it. A game of 500,000 turns takes about 10, and a seat's logs up to 32."""


def pack(replay: Replay, game: Game, private_seats: Collection[int]) -> bytes:
    """A replay's file as one whole gzip stream, which is all that a browser will unpack."""
    rounds = _read_rounds(replay, game)
    # Compressing is most of the work, so it is spared where the file itself will do.
    if not private_seats and replay.result is not None and (whole := _as_one_stream(replay)):
        return whole
    records = [replay_pb2.Record(header=replay.header).SerializeToString()]
    for round in rounds:
        _redact(round, private_seats)
        records.append(replay_pb2.Record(round=round).SerializeToString())
    if replay.result is not None:
        records.append(replay_pb2.Record(result=replay.result).SerializeToString())
    framed = b"".join(LENGTH.pack(len(record)) + record for record in records)
    return gzip.compress(PREAMBLE.pack(MAGIC, FORMAT_VERSION) + framed, compresslevel=1, mtime=0)


def _read_rounds(replay: Replay, game: Game) -> list[replay_pb2.Round]:
    rounds = []
    try:
        for round in replay.rounds():
            if replay.bytes_unpacked > MAX_UNPACKED_MB * 2**20:
                raise InputError(
                    f"{replay.path} unpacks to over {MAX_UNPACKED_MB} MB, which is too much for "
                    "the viewer; `floodline replay export` can read it"
                )
            game.frame_type.FromString(round.frame)
            rounds.append(round)
    except DecodeError:
        raise InputError(f"{replay.path} is damaged in round {len(rounds)}") from None
    except CutShortError:
        if not rounds:
            raise
    if not rounds:
        raise InputError(f"{replay.path} is damaged: round 0 is missing")
    return rounds


def _as_one_stream(replay: Replay) -> bytes | None:
    """The file, if its last gzip stream is as long as all that was read."""
    try:
        whole = replay.path.read_bytes() if replay.path.is_file() else b""
    except OSError:
        return None
    return whole if whole.endswith(LENGTH.pack(replay.bytes_unpacked)) else None


def _redact(round: replay_pb2.Round, private_seats: Collection[int]) -> None:
    if private_seats:
        public = [log for log in round.logs if log.seat not in private_seats]
        del round.logs[:]
        round.logs.extend(public)
    for fault in round.faults:
        if fault.seat in private_seats:
            fault.ClearField("detail")

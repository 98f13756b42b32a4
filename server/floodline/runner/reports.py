"""How one try at a match went, as it travels back: a line of JSON, and then the replay."""

import json
from dataclasses import asdict, dataclass

from floodline.arena import MatchResult
from floodline.runner.outcomes import Played, Unbuildable


@dataclass(frozen=True)
class Failed:
    """The host failed this try."""

    reason: str
    worker: str = ""


@dataclass(frozen=True)
class Returned:
    """A worker hands the match back, for a reason that costs it no try."""


Report = Played | Unbuildable | Failed | Returned


def encode_report(report: Report) -> bytes:
    replay = b""
    match report:
        case Played(id, result, replay, seconds, worker):
            played = {"id": id, "result": result.to_json(), "seconds": seconds, "worker": worker}
            fields = {"played": played}
        case Unbuildable():
            fields = {"unbuildable": asdict(report)}
        case Failed():
            fields = {"failed": asdict(report)}
        case Returned():
            fields = {"returned": {}}
    return json.dumps(fields).encode() + b"\n" + replay


def decode_report(data: bytes) -> Report:
    """What cannot be read is a failed try."""
    line, _, replay = data.partition(b"\n")
    try:
        match json.loads(line):
            case {"played": {"id": id, "result": result, "seconds": seconds, "worker": worker}}:
                return Played(id, MatchResult.from_json(result), replay, seconds, worker)
            case {"unbuildable": fields}:
                return Unbuildable(**fields)
            case {"failed": fields}:
                return Failed(**fields)
            case {"returned": _}:
                return Returned()
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        return Failed(f"its result cannot be read ({error})")
    return Failed("its result cannot be read")

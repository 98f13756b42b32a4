"""Plain text for a terminal or a pipe."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC
from typing import Any

from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp
from rich.cells import cell_len

from floodline.ladder.api.wire import enum_word
from floodline.proto.v1 import ladder_pb2 as pb


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], empty: str) -> Iterator[str]:
    """A heading that starts with `>` aligns its column to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    if not cells:
        yield empty
        return
    cells.insert(0, [heading.removeprefix(">") for heading in headings])
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = []
        for heading, cell, width in zip(headings, row, widths, strict=True):
            gap = " " * (width - cell_len(cell))
            padded.append(gap + cell if heading.startswith(">") else cell + gap)
        yield "  ".join(padded).rstrip()


def word(message: Message, field: str) -> str:
    enum: Any = message.DESCRIPTOR.fields_by_name[field].enum_type
    return enum_word(enum, getattr(message, field))


def when(timestamp: Timestamp) -> str:
    return f"{timestamp.ToDatetime(UTC).astimezone():%Y-%m-%d %H:%M %Z}"


def team_name(team: pb.Team) -> str:
    return team.name + " (house)" * team.house + " (banned)" * team.banned

"""Describes messages to the page's decoder, so that no field's number is written twice."""

from collections.abc import Iterable
from typing import TypedDict

from google.protobuf.descriptor_pb2 import FieldDescriptorProto
from google.protobuf.message import Message

_SCALARS: dict[int, str] = {
    number: name.removeprefix("TYPE_").lower() for name, number in FieldDescriptorProto.Type.items()
}


class Field(TypedDict):
    """The same as `Field` in static/replay/protobuf.js."""

    name: str
    number: int
    type: str
    repeated: bool
    optional: bool


def describe(roots: Iterable[type[Message]]) -> dict[str, list[Field]]:
    """The fields of these messages and of all that they hold, by each message's full name."""
    schema: dict[str, list[Field]] = {}
    waiting = [root.DESCRIPTOR for root in roots]
    while waiting:
        if (message := waiting.pop()).full_name in schema:
            continue
        fields = schema[message.full_name] = []
        for field in message.fields:
            if inner := field.message_type:
                waiting.append(inner)
            fields.append(
                Field(
                    name=field.json_name,
                    number=field.number,
                    type=inner.full_name if inner else _SCALARS[field.type],
                    repeated=field.is_repeated,
                    optional=field.has_presence,
                )
            )
    return schema

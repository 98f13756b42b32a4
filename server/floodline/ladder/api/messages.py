"""From the service's values to the API's messages, which have the same fields."""

from datetime import datetime
from typing import Any, TypeVar

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from floodline.ladder.api.wire import enum_number

Response = TypeVar("Response", bound=Message)


def respond(kind: type[Response], **values: object) -> Response:
    fields: Any = kind.DESCRIPTOR.fields_by_name
    return kind(**{name: _of_field(fields[name], value) for name, value in values.items()})


def _of_field(field: FieldDescriptor, value: Any) -> object:
    if field.is_repeated:
        return [_of_item(field, item) for item in value]
    return None if value is None else _of_item(field, value)


def _of_item(field: FieldDescriptor, value: Any) -> object:
    if field.enum_type:
        return enum_number(field.enum_type, value)
    if field.message_type and not isinstance(value, datetime):
        return _of_message(field.message_type, value)
    return value


def _of_message(kind: Descriptor, value: object) -> dict[str, object]:
    return {field.name: _of_field(field, getattr(value, field.name)) for field in kind.fields}

"""Turning a message into one number, and back, by the types of its fields."""

from collections.abc import Callable, Sequence
from enum import Enum
from math import prod
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from floodline_sdk.soup import Location
from floodline_sdk.soup.facts import MAX_MAP_SIZE

MAX_ITEMS = 4
"""The most that a field of type `tuple[X, ...]` holds."""


class Codec(NamedTuple):
    """Numbers a type's values from 0 to `size - 1`. `pack` raises `ValueError` for any other."""

    size: int
    pack: Callable[[Any], int]
    unpack: Callable[[int], Any]


def codec_for(hint: Any) -> Codec:
    """Raises `TypeError` for a type that cannot be packed."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is bool:
        return _one_of((False, True))
    if hint is int:
        return _whole_number(range(-(2**31), 2**31))
    if hint is Location:
        return _record(Location, dict.fromkeys("xy", _whole_number(range(MAX_MAP_SIZE))))
    if origin is Annotated and isinstance(arguments[1], range):
        return _whole_number(arguments[1])
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return _optional(codec_for(arguments[0]))
    if origin is tuple and arguments[1:] == (...,):
        return _several(codec_for(arguments[0]))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _one_of(tuple(hint))
    if isinstance(hint, type) and hasattr(hint, "_fields"):
        fields = get_type_hints(hint, include_extras=True)
        return _record(hint, {name: codec_for(field) for name, field in fields.items()})
    raise TypeError(f"a message cannot hold a {getattr(hint, '__name__', hint)}")


def _one_of(values: Sequence[object]) -> Codec:
    def pack(value: object) -> int:
        if value not in values:
            raise ValueError(f"{value!r} is not in {values}")
        return values.index(value)

    return Codec(len(values), pack, values.__getitem__)


def _whole_number(values: range) -> Codec:
    among = _one_of(values)

    def pack(value: object) -> int:
        # A range looks for anything but a plain int by trying each of its members.
        if not isinstance(value, int):
            raise ValueError(f"{value!r} is not an int")
        return among.pack(int(value))

    return among._replace(pack=pack)


def _optional(item: Codec) -> Codec:
    return Codec(
        item.size + 1,
        lambda value: 0 if value is None else item.pack(value) + 1,
        lambda number: item.unpack(number - 1) if number else None,
    )


def _several(item: Codec) -> Codec:
    base = item.size + 1

    def pack(values: Sequence[object]) -> int:
        if len(values) > MAX_ITEMS:
            raise ValueError(f"it has {len(values)} items, and the most is {MAX_ITEMS}")
        return sum((item.pack(value) + 1) * base**place for place, value in enumerate(values))

    def unpack(number: int) -> tuple[object, ...]:
        digits = (number // base**place % base for place in range(MAX_ITEMS))
        return tuple(item.unpack(digit - 1) for digit in digits if digit)

    return Codec(base**MAX_ITEMS, pack, unpack)


def _record(kind: type, fields: dict[str, Codec]) -> Codec:
    def pack(record: Sequence[object]) -> int:
        number = 0
        for (name, field), value in zip(fields.items(), record, strict=True):
            try:
                number = number * field.size + field.pack(value)
            except ValueError as error:
                raise ValueError(f"{kind.__name__}.{name}: {error}") from None
        return number

    def unpack(number: int) -> object:
        values = {}
        for name, field in reversed(fields.items()):
            number, digit = divmod(number, field.size)
            values[name] = field.unpack(digit)
        return kind(**values)

    return Codec(prod(field.size for field in fields.values()), pack, unpack)

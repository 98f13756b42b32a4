from floodline_sdk.proto.halite3.v1 import turn_pb2 as _turn_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EventKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EVENT_KIND_UNSPECIFIED: _ClassVar[EventKind]
    EVENT_KIND_SPAWN: _ClassVar[EventKind]
    EVENT_KIND_CONSTRUCT: _ClassVar[EventKind]
    EVENT_KIND_WRECK: _ClassVar[EventKind]
EVENT_KIND_UNSPECIFIED: EventKind
EVENT_KIND_SPAWN: EventKind
EVENT_KIND_CONSTRUCT: EventKind
EVENT_KIND_WRECK: EventKind

class Frame(_message.Message):
    __slots__ = ("map", "max_turns", "names", "orders", "ejections", "state", "events")
    MAP_FIELD_NUMBER: _ClassVar[int]
    MAX_TURNS_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    ORDERS_FIELD_NUMBER: _ClassVar[int]
    EJECTIONS_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    map: _turn_pb2.Map
    max_turns: int
    names: _containers.RepeatedScalarFieldContainer[str]
    orders: _containers.RepeatedCompositeFieldContainer[Orders]
    ejections: _containers.RepeatedCompositeFieldContainer[Ejection]
    state: _turn_pb2.State
    events: _containers.RepeatedCompositeFieldContainer[Event]
    def __init__(self, map: _Optional[_Union[_turn_pb2.Map, _Mapping]] = ..., max_turns: _Optional[int] = ..., names: _Optional[_Iterable[str]] = ..., orders: _Optional[_Iterable[_Union[Orders, _Mapping]]] = ..., ejections: _Optional[_Iterable[_Union[Ejection, _Mapping]]] = ..., state: _Optional[_Union[_turn_pb2.State, _Mapping]] = ..., events: _Optional[_Iterable[_Union[Event, _Mapping]]] = ...) -> None: ...

class Orders(_message.Message):
    __slots__ = ("player", "orders")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ORDERS_FIELD_NUMBER: _ClassVar[int]
    player: int
    orders: _containers.RepeatedCompositeFieldContainer[_turn_pb2.Order]
    def __init__(self, player: _Optional[int] = ..., orders: _Optional[_Iterable[_Union[_turn_pb2.Order, _Mapping]]] = ...) -> None: ...

class Ejection(_message.Message):
    __slots__ = ("player", "illegal")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ILLEGAL_FIELD_NUMBER: _ClassVar[int]
    player: int
    illegal: bool
    def __init__(self, player: _Optional[int] = ..., illegal: _Optional[bool] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("kind", "x", "y", "ships", "owners")
    KIND_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    SHIPS_FIELD_NUMBER: _ClassVar[int]
    OWNERS_FIELD_NUMBER: _ClassVar[int]
    kind: EventKind
    x: int
    y: int
    ships: _containers.RepeatedScalarFieldContainer[int]
    owners: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, kind: _Optional[_Union[EventKind, str]] = ..., x: _Optional[int] = ..., y: _Optional[int] = ..., ships: _Optional[_Iterable[int]] = ..., owners: _Optional[_Iterable[int]] = ...) -> None: ...

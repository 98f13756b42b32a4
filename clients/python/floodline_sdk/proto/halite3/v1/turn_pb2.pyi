from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class OrderKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ORDER_KIND_UNSPECIFIED: _ClassVar[OrderKind]
    ORDER_KIND_SPAWN: _ClassVar[OrderKind]
    ORDER_KIND_MOVE: _ClassVar[OrderKind]
    ORDER_KIND_CONSTRUCT: _ClassVar[OrderKind]

class Direction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DIRECTION_UNSPECIFIED: _ClassVar[Direction]
    DIRECTION_NORTH: _ClassVar[Direction]
    DIRECTION_EAST: _ClassVar[Direction]
    DIRECTION_SOUTH: _ClassVar[Direction]
    DIRECTION_WEST: _ClassVar[Direction]
    DIRECTION_STILL: _ClassVar[Direction]
ORDER_KIND_UNSPECIFIED: OrderKind
ORDER_KIND_SPAWN: OrderKind
ORDER_KIND_MOVE: OrderKind
ORDER_KIND_CONSTRUCT: OrderKind
DIRECTION_UNSPECIFIED: Direction
DIRECTION_NORTH: Direction
DIRECTION_EAST: Direction
DIRECTION_SOUTH: Direction
DIRECTION_WEST: Direction
DIRECTION_STILL: Direction

class Observation(_message.Message):
    __slots__ = ("start", "state")
    START_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    start: Start
    state: State
    def __init__(self, start: _Optional[_Union[Start, _Mapping]] = ..., state: _Optional[_Union[State, _Mapping]] = ...) -> None: ...

class Start(_message.Message):
    __slots__ = ("map", "player", "max_turns", "seed")
    MAP_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    MAX_TURNS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    map: Map
    player: int
    max_turns: int
    seed: int
    def __init__(self, map: _Optional[_Union[Map, _Mapping]] = ..., player: _Optional[int] = ..., max_turns: _Optional[int] = ..., seed: _Optional[int] = ...) -> None: ...

class Map(_message.Message):
    __slots__ = ("width", "height", "halite", "shipyards")
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    HALITE_FIELD_NUMBER: _ClassVar[int]
    SHIPYARDS_FIELD_NUMBER: _ClassVar[int]
    width: int
    height: int
    halite: _containers.RepeatedScalarFieldContainer[int]
    shipyards: _containers.RepeatedCompositeFieldContainer[Position]
    def __init__(self, width: _Optional[int] = ..., height: _Optional[int] = ..., halite: _Optional[_Iterable[int]] = ..., shipyards: _Optional[_Iterable[_Union[Position, _Mapping]]] = ...) -> None: ...

class Position(_message.Message):
    __slots__ = ("x", "y")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class State(_message.Message):
    __slots__ = ("turns_played", "players", "cells")
    TURNS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    turns_played: int
    players: _containers.RepeatedCompositeFieldContainer[Player]
    cells: _containers.RepeatedCompositeFieldContainer[Cell]
    def __init__(self, turns_played: _Optional[int] = ..., players: _Optional[_Iterable[_Union[Player, _Mapping]]] = ..., cells: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ("bank", "deposited", "ships", "dropoffs", "ejected")
    BANK_FIELD_NUMBER: _ClassVar[int]
    DEPOSITED_FIELD_NUMBER: _ClassVar[int]
    SHIPS_FIELD_NUMBER: _ClassVar[int]
    DROPOFFS_FIELD_NUMBER: _ClassVar[int]
    EJECTED_FIELD_NUMBER: _ClassVar[int]
    bank: int
    deposited: int
    ships: _containers.RepeatedCompositeFieldContainer[Ship]
    dropoffs: _containers.RepeatedCompositeFieldContainer[Dropoff]
    ejected: bool
    def __init__(self, bank: _Optional[int] = ..., deposited: _Optional[int] = ..., ships: _Optional[_Iterable[_Union[Ship, _Mapping]]] = ..., dropoffs: _Optional[_Iterable[_Union[Dropoff, _Mapping]]] = ..., ejected: _Optional[bool] = ...) -> None: ...

class Ship(_message.Message):
    __slots__ = ("id", "x", "y", "cargo", "inspired")
    ID_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    CARGO_FIELD_NUMBER: _ClassVar[int]
    INSPIRED_FIELD_NUMBER: _ClassVar[int]
    id: int
    x: int
    y: int
    cargo: int
    inspired: bool
    def __init__(self, id: _Optional[int] = ..., x: _Optional[int] = ..., y: _Optional[int] = ..., cargo: _Optional[int] = ..., inspired: _Optional[bool] = ...) -> None: ...

class Dropoff(_message.Message):
    __slots__ = ("id", "x", "y")
    ID_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    id: int
    x: int
    y: int
    def __init__(self, id: _Optional[int] = ..., x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class Cell(_message.Message):
    __slots__ = ("x", "y", "halite")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    HALITE_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    halite: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ..., halite: _Optional[int] = ...) -> None: ...

class Command(_message.Message):
    __slots__ = ("orders", "name", "indicators")
    ORDERS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    INDICATORS_FIELD_NUMBER: _ClassVar[int]
    orders: _containers.RepeatedCompositeFieldContainer[Order]
    name: str
    indicators: Indicators
    def __init__(self, orders: _Optional[_Iterable[_Union[Order, _Mapping]]] = ..., name: _Optional[str] = ..., indicators: _Optional[_Union[Indicators, _Mapping]] = ...) -> None: ...

class Order(_message.Message):
    __slots__ = ("kind", "ship", "direction")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SHIP_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    kind: OrderKind
    ship: int
    direction: Direction
    def __init__(self, kind: _Optional[_Union[OrderKind, str]] = ..., ship: _Optional[int] = ..., direction: _Optional[_Union[Direction, str]] = ...) -> None: ...

class Indicators(_message.Message):
    __slots__ = ("marks",)
    MARKS_FIELD_NUMBER: _ClassVar[int]
    marks: _containers.RepeatedCompositeFieldContainer[Mark]
    def __init__(self, marks: _Optional[_Iterable[_Union[Mark, _Mapping]]] = ...) -> None: ...

class Mark(_message.Message):
    __slots__ = ("x", "y", "color", "text")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    COLOR_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    color: int
    text: str
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ..., color: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

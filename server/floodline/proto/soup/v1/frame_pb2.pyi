from floodline_sdk.proto.soup.v1 import pieces_pb2 as _pieces_pb2
from floodline_sdk.proto.soup.v1 import turn_pb2 as _turn_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class LossCause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LOSS_CAUSE_UNSPECIFIED: _ClassVar[LossCause]
    LOSS_CAUSE_DROWNED: _ClassVar[LossCause]
    LOSS_CAUSE_BURIED: _ClassVar[LossCause]
    LOSS_CAUSE_SHOT: _ClassVar[LossCause]
    LOSS_CAUSE_DISINTEGRATED: _ClassVar[LossCause]
    LOSS_CAUSE_RESIGNED: _ClassVar[LossCause]
LOSS_CAUSE_UNSPECIFIED: LossCause
LOSS_CAUSE_DROWNED: LossCause
LOSS_CAUSE_BURIED: LossCause
LOSS_CAUSE_SHOT: LossCause
LOSS_CAUSE_DISINTEGRATED: LossCause
LOSS_CAUSE_RESIGNED: LossCause

class Frame(_message.Message):
    __slots__ = ("width", "height", "actions", "actors", "elevation", "soup", "pollution", "flooded", "robots", "losses", "team_soup", "minted", "global_pollution", "water_level", "block", "forfeit")
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    ACTORS_FIELD_NUMBER: _ClassVar[int]
    ELEVATION_FIELD_NUMBER: _ClassVar[int]
    SOUP_FIELD_NUMBER: _ClassVar[int]
    POLLUTION_FIELD_NUMBER: _ClassVar[int]
    FLOODED_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    TEAM_SOUP_FIELD_NUMBER: _ClassVar[int]
    MINTED_FIELD_NUMBER: _ClassVar[int]
    GLOBAL_POLLUTION_FIELD_NUMBER: _ClassVar[int]
    WATER_LEVEL_FIELD_NUMBER: _ClassVar[int]
    BLOCK_FIELD_NUMBER: _ClassVar[int]
    FORFEIT_FIELD_NUMBER: _ClassVar[int]
    width: int
    height: int
    actions: _containers.RepeatedCompositeFieldContainer[_turn_pb2.Action]
    actors: _containers.RepeatedScalarFieldContainer[int]
    elevation: _containers.RepeatedScalarFieldContainer[int]
    soup: _containers.RepeatedScalarFieldContainer[int]
    pollution: _containers.RepeatedScalarFieldContainer[int]
    flooded: _containers.RepeatedScalarFieldContainer[int]
    robots: Robots
    losses: _containers.RepeatedCompositeFieldContainer[Loss]
    team_soup: _containers.RepeatedScalarFieldContainer[int]
    minted: _containers.RepeatedScalarFieldContainer[int]
    global_pollution: int
    water_level: float
    block: _containers.RepeatedCompositeFieldContainer[MintedTransaction]
    forfeit: bool
    def __init__(self, width: _Optional[int] = ..., height: _Optional[int] = ..., actions: _Optional[_Iterable[_Union[_turn_pb2.Action, _Mapping]]] = ..., actors: _Optional[_Iterable[int]] = ..., elevation: _Optional[_Iterable[int]] = ..., soup: _Optional[_Iterable[int]] = ..., pollution: _Optional[_Iterable[int]] = ..., flooded: _Optional[_Iterable[int]] = ..., robots: _Optional[_Union[Robots, _Mapping]] = ..., losses: _Optional[_Iterable[_Union[Loss, _Mapping]]] = ..., team_soup: _Optional[_Iterable[int]] = ..., minted: _Optional[_Iterable[int]] = ..., global_pollution: _Optional[int] = ..., water_level: _Optional[float] = ..., block: _Optional[_Iterable[_Union[MintedTransaction, _Mapping]]] = ..., forfeit: _Optional[bool] = ...) -> None: ...

class Robots(_message.Message):
    __slots__ = ("id", "team", "type", "x", "y", "soup", "dirt", "cooldown", "held_id", "carried", "sight")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    SOUP_FIELD_NUMBER: _ClassVar[int]
    DIRT_FIELD_NUMBER: _ClassVar[int]
    COOLDOWN_FIELD_NUMBER: _ClassVar[int]
    HELD_ID_FIELD_NUMBER: _ClassVar[int]
    CARRIED_FIELD_NUMBER: _ClassVar[int]
    SIGHT_FIELD_NUMBER: _ClassVar[int]
    id: _containers.RepeatedScalarFieldContainer[int]
    team: _containers.RepeatedScalarFieldContainer[_pieces_pb2.Team]
    type: _containers.RepeatedScalarFieldContainer[_pieces_pb2.RobotType]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    soup: _containers.RepeatedScalarFieldContainer[int]
    dirt: _containers.RepeatedScalarFieldContainer[int]
    cooldown: _containers.RepeatedScalarFieldContainer[float]
    held_id: _containers.RepeatedScalarFieldContainer[int]
    carried: _containers.RepeatedScalarFieldContainer[bool]
    sight: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, id: _Optional[_Iterable[int]] = ..., team: _Optional[_Iterable[_Union[_pieces_pb2.Team, str]]] = ..., type: _Optional[_Iterable[_Union[_pieces_pb2.RobotType, str]]] = ..., x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., soup: _Optional[_Iterable[int]] = ..., dirt: _Optional[_Iterable[int]] = ..., cooldown: _Optional[_Iterable[float]] = ..., held_id: _Optional[_Iterable[int]] = ..., carried: _Optional[_Iterable[bool]] = ..., sight: _Optional[_Iterable[int]] = ...) -> None: ...

class Loss(_message.Message):
    __slots__ = ("robot", "cause")
    ROBOT_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    robot: _pieces_pb2.RobotInfo
    cause: LossCause
    def __init__(self, robot: _Optional[_Union[_pieces_pb2.RobotInfo, _Mapping]] = ..., cause: _Optional[_Union[LossCause, str]] = ...) -> None: ...

class MintedTransaction(_message.Message):
    __slots__ = ("transaction", "sender")
    TRANSACTION_FIELD_NUMBER: _ClassVar[int]
    SENDER_FIELD_NUMBER: _ClassVar[int]
    transaction: _pieces_pb2.Transaction
    sender: _pieces_pb2.Team
    def __init__(self, transaction: _Optional[_Union[_pieces_pb2.Transaction, _Mapping]] = ..., sender: _Optional[_Union[_pieces_pb2.Team, str]] = ...) -> None: ...

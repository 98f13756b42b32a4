from floodline_sdk.proto.soup.v1 import pieces_pb2 as _pieces_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ActionKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_KIND_UNSPECIFIED: _ClassVar[ActionKind]
    ACTION_KIND_MOVE: _ClassVar[ActionKind]
    ACTION_KIND_BUILD: _ClassVar[ActionKind]
    ACTION_KIND_MINE: _ClassVar[ActionKind]
    ACTION_KIND_DEPOSIT_SOUP: _ClassVar[ActionKind]
    ACTION_KIND_DIG: _ClassVar[ActionKind]
    ACTION_KIND_DEPOSIT_DIRT: _ClassVar[ActionKind]
    ACTION_KIND_PICK_UP: _ClassVar[ActionKind]
    ACTION_KIND_DROP: _ClassVar[ActionKind]
    ACTION_KIND_SHOOT: _ClassVar[ActionKind]
    ACTION_KIND_TRANSACT: _ClassVar[ActionKind]
    ACTION_KIND_DISINTEGRATE: _ClassVar[ActionKind]
    ACTION_KIND_RESIGN: _ClassVar[ActionKind]

class RefusalReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REFUSAL_REASON_UNSPECIFIED: _ClassVar[RefusalReason]
    REFUSAL_REASON_WRONG_TYPE: _ClassVar[RefusalReason]
    REFUSAL_REASON_NOT_READY: _ClassVar[RefusalReason]
    REFUSAL_REASON_BAD_TILE: _ClassVar[RefusalReason]
    REFUSAL_REASON_NOT_ENOUGH: _ClassVar[RefusalReason]
    REFUSAL_REASON_FULL: _ClassVar[RefusalReason]
    REFUSAL_REASON_BAD_TARGET: _ClassVar[RefusalReason]
    REFUSAL_REASON_BAD_ARGUMENT: _ClassVar[RefusalReason]
ACTION_KIND_UNSPECIFIED: ActionKind
ACTION_KIND_MOVE: ActionKind
ACTION_KIND_BUILD: ActionKind
ACTION_KIND_MINE: ActionKind
ACTION_KIND_DEPOSIT_SOUP: ActionKind
ACTION_KIND_DIG: ActionKind
ACTION_KIND_DEPOSIT_DIRT: ActionKind
ACTION_KIND_PICK_UP: ActionKind
ACTION_KIND_DROP: ActionKind
ACTION_KIND_SHOOT: ActionKind
ACTION_KIND_TRANSACT: ActionKind
ACTION_KIND_DISINTEGRATE: ActionKind
ACTION_KIND_RESIGN: ActionKind
REFUSAL_REASON_UNSPECIFIED: RefusalReason
REFUSAL_REASON_WRONG_TYPE: RefusalReason
REFUSAL_REASON_NOT_READY: RefusalReason
REFUSAL_REASON_BAD_TILE: RefusalReason
REFUSAL_REASON_NOT_ENOUGH: RefusalReason
REFUSAL_REASON_FULL: RefusalReason
REFUSAL_REASON_BAD_TARGET: RefusalReason
REFUSAL_REASON_BAD_ARGUMENT: RefusalReason

class Observation(_message.Message):
    __slots__ = ("robot", "sight", "left", "bottom", "rows", "elevation", "soup", "pollution", "flooded", "robots", "passengers", "legal", "team_soup", "new_blocks", "map_width", "map_height", "refusals", "answer")
    ROBOT_FIELD_NUMBER: _ClassVar[int]
    SIGHT_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    BOTTOM_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    ELEVATION_FIELD_NUMBER: _ClassVar[int]
    SOUP_FIELD_NUMBER: _ClassVar[int]
    POLLUTION_FIELD_NUMBER: _ClassVar[int]
    FLOODED_FIELD_NUMBER: _ClassVar[int]
    ROBOTS_FIELD_NUMBER: _ClassVar[int]
    PASSENGERS_FIELD_NUMBER: _ClassVar[int]
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    TEAM_SOUP_FIELD_NUMBER: _ClassVar[int]
    NEW_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    MAP_WIDTH_FIELD_NUMBER: _ClassVar[int]
    MAP_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    REFUSALS_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    robot: _pieces_pb2.RobotInfo
    sight: int
    left: int
    bottom: int
    rows: int
    elevation: _containers.RepeatedScalarFieldContainer[int]
    soup: _containers.RepeatedScalarFieldContainer[int]
    pollution: _containers.RepeatedScalarFieldContainer[int]
    flooded: _containers.RepeatedScalarFieldContainer[bool]
    robots: _containers.RepeatedCompositeFieldContainer[_pieces_pb2.RobotInfo]
    passengers: _containers.RepeatedCompositeFieldContainer[_pieces_pb2.RobotInfo]
    legal: Legal
    team_soup: int
    new_blocks: Blocks
    map_width: int
    map_height: int
    refusals: _containers.RepeatedCompositeFieldContainer[Refusal]
    answer: Answer
    def __init__(self, robot: _Optional[_Union[_pieces_pb2.RobotInfo, _Mapping]] = ..., sight: _Optional[int] = ..., left: _Optional[int] = ..., bottom: _Optional[int] = ..., rows: _Optional[int] = ..., elevation: _Optional[_Iterable[int]] = ..., soup: _Optional[_Iterable[int]] = ..., pollution: _Optional[_Iterable[int]] = ..., flooded: _Optional[_Iterable[bool]] = ..., robots: _Optional[_Iterable[_Union[_pieces_pb2.RobotInfo, _Mapping]]] = ..., passengers: _Optional[_Iterable[_Union[_pieces_pb2.RobotInfo, _Mapping]]] = ..., legal: _Optional[_Union[Legal, _Mapping]] = ..., team_soup: _Optional[int] = ..., new_blocks: _Optional[_Union[Blocks, _Mapping]] = ..., map_width: _Optional[int] = ..., map_height: _Optional[int] = ..., refusals: _Optional[_Iterable[_Union[Refusal, _Mapping]]] = ..., answer: _Optional[_Union[Answer, _Mapping]] = ...) -> None: ...

class Legal(_message.Message):
    __slots__ = ("ready", "move", "mine", "deposit_soup", "dig", "deposit_dirt", "drop", "build", "pick_up", "shoot")
    READY_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    MINE_FIELD_NUMBER: _ClassVar[int]
    DEPOSIT_SOUP_FIELD_NUMBER: _ClassVar[int]
    DIG_FIELD_NUMBER: _ClassVar[int]
    DEPOSIT_DIRT_FIELD_NUMBER: _ClassVar[int]
    DROP_FIELD_NUMBER: _ClassVar[int]
    BUILD_FIELD_NUMBER: _ClassVar[int]
    PICK_UP_FIELD_NUMBER: _ClassVar[int]
    SHOOT_FIELD_NUMBER: _ClassVar[int]
    ready: bool
    move: int
    mine: int
    deposit_soup: int
    dig: int
    deposit_dirt: int
    drop: int
    build: _containers.RepeatedScalarFieldContainer[int]
    pick_up: _containers.RepeatedScalarFieldContainer[int]
    shoot: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, ready: _Optional[bool] = ..., move: _Optional[int] = ..., mine: _Optional[int] = ..., deposit_soup: _Optional[int] = ..., dig: _Optional[int] = ..., deposit_dirt: _Optional[int] = ..., drop: _Optional[int] = ..., build: _Optional[_Iterable[int]] = ..., pick_up: _Optional[_Iterable[int]] = ..., shoot: _Optional[_Iterable[int]] = ...) -> None: ...

class Blocks(_message.Message):
    __slots__ = ("first", "last", "blocks")
    FIRST_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    first: int
    last: int
    blocks: _containers.RepeatedCompositeFieldContainer[_pieces_pb2.Block]
    def __init__(self, first: _Optional[int] = ..., last: _Optional[int] = ..., blocks: _Optional[_Iterable[_Union[_pieces_pb2.Block, _Mapping]]] = ...) -> None: ...

class Command(_message.Message):
    __slots__ = ("actions", "indicators", "question", "sleep")
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    INDICATORS_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    SLEEP_FIELD_NUMBER: _ClassVar[int]
    actions: _containers.RepeatedCompositeFieldContainer[Action]
    indicators: Indicators
    question: Question
    sleep: Sleep
    def __init__(self, actions: _Optional[_Iterable[_Union[Action, _Mapping]]] = ..., indicators: _Optional[_Union[Indicators, _Mapping]] = ..., question: _Optional[_Union[Question, _Mapping]] = ..., sleep: _Optional[_Union[Sleep, _Mapping]] = ...) -> None: ...

class Action(_message.Message):
    __slots__ = ("kind", "direction", "type", "amount", "target", "message")
    KIND_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    kind: ActionKind
    direction: _pieces_pb2.Direction
    type: _pieces_pb2.RobotType
    amount: int
    target: int
    message: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, kind: _Optional[_Union[ActionKind, str]] = ..., direction: _Optional[_Union[_pieces_pb2.Direction, str]] = ..., type: _Optional[_Union[_pieces_pb2.RobotType, str]] = ..., amount: _Optional[int] = ..., target: _Optional[int] = ..., message: _Optional[_Iterable[int]] = ...) -> None: ...

class Refusal(_message.Message):
    __slots__ = ("action", "reason", "message")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    action: int
    reason: RefusalReason
    message: str
    def __init__(self, action: _Optional[int] = ..., reason: _Optional[_Union[RefusalReason, str]] = ..., message: _Optional[str] = ...) -> None: ...

class Question(_message.Message):
    __slots__ = ("blocks_from", "target")
    BLOCKS_FROM_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    blocks_from: int
    target: int
    def __init__(self, blocks_from: _Optional[int] = ..., target: _Optional[int] = ...) -> None: ...

class Answer(_message.Message):
    __slots__ = ("blocks", "can_pick_up", "can_shoot")
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    CAN_PICK_UP_FIELD_NUMBER: _ClassVar[int]
    CAN_SHOOT_FIELD_NUMBER: _ClassVar[int]
    blocks: Blocks
    can_pick_up: bool
    can_shoot: bool
    def __init__(self, blocks: _Optional[_Union[Blocks, _Mapping]] = ..., can_pick_up: _Optional[bool] = ..., can_shoot: _Optional[bool] = ...) -> None: ...

class Sleep(_message.Message):
    __slots__ = ("until_ready", "until_round", "until_sensed")
    UNTIL_READY_FIELD_NUMBER: _ClassVar[int]
    UNTIL_ROUND_FIELD_NUMBER: _ClassVar[int]
    UNTIL_SENSED_FIELD_NUMBER: _ClassVar[int]
    until_ready: bool
    until_round: int
    until_sensed: _containers.RepeatedCompositeFieldContainer[RobotKind]
    def __init__(self, until_ready: _Optional[bool] = ..., until_round: _Optional[int] = ..., until_sensed: _Optional[_Iterable[_Union[RobotKind, _Mapping]]] = ...) -> None: ...

class RobotKind(_message.Message):
    __slots__ = ("team", "type")
    TEAM_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    team: _pieces_pb2.Team
    type: _pieces_pb2.RobotType
    def __init__(self, team: _Optional[_Union[_pieces_pb2.Team, str]] = ..., type: _Optional[_Union[_pieces_pb2.RobotType, str]] = ...) -> None: ...

class Indicators(_message.Message):
    __slots__ = ("dots", "lines", "strings")
    DOTS_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    STRINGS_FIELD_NUMBER: _ClassVar[int]
    dots: _containers.RepeatedCompositeFieldContainer[Dot]
    lines: _containers.RepeatedCompositeFieldContainer[Line]
    strings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, dots: _Optional[_Iterable[_Union[Dot, _Mapping]]] = ..., lines: _Optional[_Iterable[_Union[Line, _Mapping]]] = ..., strings: _Optional[_Iterable[str]] = ...) -> None: ...

class Dot(_message.Message):
    __slots__ = ("x", "y", "color")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    COLOR_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    color: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ..., color: _Optional[int] = ...) -> None: ...

class Line(_message.Message):
    __slots__ = ("from_x", "from_y", "to_x", "to_y", "color")
    FROM_X_FIELD_NUMBER: _ClassVar[int]
    FROM_Y_FIELD_NUMBER: _ClassVar[int]
    TO_X_FIELD_NUMBER: _ClassVar[int]
    TO_Y_FIELD_NUMBER: _ClassVar[int]
    COLOR_FIELD_NUMBER: _ClassVar[int]
    from_x: int
    from_y: int
    to_x: int
    to_y: int
    color: int
    def __init__(self, from_x: _Optional[int] = ..., from_y: _Optional[int] = ..., to_x: _Optional[int] = ..., to_y: _Optional[int] = ..., color: _Optional[int] = ...) -> None: ...

"""One robot's side of the game: what it is told, and what its commands do."""

from collections.abc import Sequence
from typing import cast

from google.protobuf.message import DecodeError

from floodline.games.interface import Agent, BadMessageError
from floodline.games.soup.rules.refusal import RefusedError
from floodline.games.soup.rules.robot import Robot
from floodline.games.soup.rules.world import World
from floodline.games.soup.wire.commands import Alarm, answer, explain, perform
from floodline.games.soup.wire.frames import Recorder
from floodline.games.soup.wire.observations import Observer
from floodline_sdk.proto.soup.v1 import turn_pb2

MAX_ACTIONS_PER_ROUND = 1000


class Controller:
    """The `Conversation` with one robot's agent."""

    __slots__ = (
        "_actions",
        "_last_turn",
        "_news",
        "_observer",
        "_recorder",
        "_this_turn",
        "_world",
        "agent",
        "alarm",
        "robot",
    )

    def __init__(
        self, robot: Robot, agent: Agent, world: World, observer: Observer, recorder: Recorder
    ) -> None:
        self.robot = robot
        self.agent = agent
        self.alarm: Alarm | None = None
        """Set while the robot sleeps."""
        self._world = world
        self._observer = observer
        self._recorder = recorder
        self._last_turn = self._this_turn = self._actions = 0
        self._news: turn_pb2.Observation | None = turn_pb2.Observation(
            map_width=world.board.width, map_height=world.board.height
        )
        """What the next observation is to say besides the usual."""

    def begin_turn(self) -> bool:
        """False if the robot sleeps through this turn."""
        if self.alarm:
            if not (self.alarm.rings(self._world, self.robot) or self.agent.has_failed):
                return False
            self.alarm = None
        self._last_turn, self._this_turn = self._this_turn, self._world.round
        self._actions = 0
        return True

    def observe(self) -> bytes:
        observation = self._observer.observe(self.robot, self._last_turn)
        if self._news is None:
            return observation
        news, self._news = self._news, None
        return observation + news.SerializeToString()

    def obey(self, command: bytes) -> bool:
        if not command:
            return True
        try:
            fields = turn_pb2.Command.FromString(command).ListFields()
        except DecodeError:
            raise BadMessageError("the payload is not a floodline.soup.v1.Command") from None
        # The fields come in the order of their numbers, so the actions are first.
        for field, value in fields:
            match field.number:
                case turn_pb2.Command.ACTIONS_FIELD_NUMBER:
                    self._act(value)
                case turn_pb2.Command.INDICATORS_FIELD_NUMBER:
                    self.agent.indicate(value.SerializeToString())
                case turn_pb2.Command.QUESTION_FIELD_NUMBER:
                    self._tell().answer.CopyFrom(answer(self._world, self.robot, value))
                case turn_pb2.Command.SLEEP_FIELD_NUMBER:
                    self.alarm = Alarm.of(value)
        return not self.robot.program_ended

    def impose(self, kind: turn_pb2.ActionKind) -> None:
        """Makes the robot disintegrate or resign: the replay holds a penalty as an action."""
        action = turn_pb2.Action(kind=kind)
        perform(self._world, self.robot, action)
        self._recorder.note(self.robot, action)

    def _act(self, actions: Sequence[turn_pb2.Action]) -> None:
        self._actions += len(actions)
        if self._actions > MAX_ACTIONS_PER_ROUND:
            raise BadMessageError(f"it sent more than {MAX_ACTIONS_PER_ROUND} actions in one turn")
        world, robot = self._world, self.robot
        for place in range(len(actions)):
            action = actions[place]
            try:
                perform(world, robot, action)
            except RefusedError as refusal:
                self._tell().refusals.add(
                    action=place,
                    reason=cast(turn_pb2.RefusalReason, refusal.reason),
                    message=explain(world, robot, action, refusal),
                )
            else:
                self._recorder.note(robot, action)
                if robot.program_ended:
                    return

    def _tell(self) -> turn_pb2.Observation:
        if self._news is None:
            self._news = turn_pb2.Observation()
        return self._news

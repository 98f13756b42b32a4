"""The game's side of the conversation with one player's bot."""

from google.protobuf.message import DecodeError

from floodline.games.halite3 import wire
from floodline.games.halite3.referee import Referee
from floodline.games.halite3.rules.orders import IllegalOrdersError, Plan, make_plan
from floodline.games.halite3.rules.pieces import Player
from floodline.games.interface import Agent, BadMessageError, TurnEnd
from floodline_sdk.proto.halite3.v1 import turn_pb2

MAX_NAME_BYTES = 30


def short_name(name: bytes) -> str:
    return name[:MAX_NAME_BYTES].replace(b"\r", b"").decode(errors="ignore")


class Captain:
    """A `Conversation`. It only gathers orders: the world stands still until all have answered."""

    def __init__(self, player: Player, agent: Agent, referee: Referee) -> None:
        self.player, self.agent = player, agent
        self.name = ""
        self._referee = referee
        self._is_ready = self._broke_rules = False
        self._orders: list[turn_pb2.Order] = []
        self._plan = Plan(player)

    def observe(self) -> bytes:
        if self._is_ready:
            return self._referee.observation
        start = wire.start_message(self._referee.world, self.player.number)
        return turn_pb2.Observation(start=start).SerializeToString()

    def obey(self, command: bytes) -> bool:
        try:
            message = turn_pb2.Command.FromString(command)
        except DecodeError:
            raise BadMessageError("it sent a payload that is not a Command") from None
        # The orders go into the replay, and must carry nothing else there.
        message.DiscardUnknownFields()
        if message.HasField("indicators"):
            self.agent.indicate(message.indicators.SerializeToString())
        if not self._is_ready:
            if message.orders:
                raise BadMessageError("it gave orders in round 0, before the first turn")
            self.name = short_name(message.name.encode()) or self.name
            return True
        self._orders += message.orders
        try:
            self._plan = make_plan(self._referee.world, self.player, self._orders)
        except IllegalOrdersError as error:
            self._broke_rules = True
            raise BadMessageError(str(error)) from None
        return True

    def report(self, end: TurnEnd) -> None:
        """Tells the referee what came of the turn. Anything but an answer in time ejects."""
        if end is not TurnEnd.FINISHED:
            if end is TurnEnd.OVERRUN:
                what = "its turn" if self._is_ready else "getting ready"
                self.agent.disqualify(f"it ran out of CPU time before it had finished {what}")
            self._referee.eject(self.player.number, self._broke_rules)
        elif self._is_ready:
            self._referee.accept(self._plan, self._orders)
        self._is_ready, self._orders = True, []

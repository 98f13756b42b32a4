"""Takes each turn's orders and ejections, wherever they come from, and makes frames of them."""

from collections.abc import Iterable, Iterator, Sequence

from google.protobuf.message import DecodeError

from floodline.games.halite3 import wire
from floodline.games.halite3.maps import checked_seed
from floodline.games.halite3.rules.numbers import scheduled_turns
from floodline.games.halite3.rules.orders import IllegalOrdersError, Plan, make_plan
from floodline.games.halite3.rules.standings import Ending, find_ending, ranks, record_standings
from floodline.games.halite3.rules.turn import play_turn
from floodline.games.halite3.rules.world import World
from floodline.games.interface import Frame, Outcome, Setup, UnplayableError
from floodline.proto.halite3.v1 import frame_pb2
from floodline_sdk.proto.halite3.v1 import turn_pb2

TURNS_OPTION = "turns"


class Referee:
    """Call `begin` once, then `finish_turn` until there is an `ending`, and then `conclude`.

    Before each turn is finished, accept or eject every player who is still in, in their order.
    """

    def __init__(self, setup: Setup) -> None:
        map = wire.decode_map(setup.map)
        turns = setup.options.get(TURNS_OPTION) or scheduled_turns(map.size)
        self.world = World(map, checked_seed(setup.seed), turns)
        self.ending: Ending | None = None
        self.observation = b""
        """What every player is told for the coming turn."""
        self._frame = frame_pb2.Frame()
        self._plans: list[Plan] = []
        self._turns = 0

    def accept(self, plan: Plan, orders: Iterable[turn_pb2.Order]) -> None:
        self._plans.append(plan)
        self._frame.orders.add(player=plan.player.number, orders=orders)
        self._turns += 1

    def eject(self, player: int, illegal: bool = False) -> None:
        self.world.players[player].eject()
        self._frame.ejections.add(player=player, illegal=illegal)

    def begin(self, names: Sequence[str]) -> Frame:
        frame, world = self._frame, self.world
        frame.map.CopyFrom(wire.map_message(world.map))
        frame.max_turns = world.max_turns
        frame.names.extend(names)
        data, state = self._close_frame()
        return Frame(data, frame.map.SerializeToString() + state)

    def finish_turn(self) -> Frame:
        world = self.world
        play_turn(world, self._plans)
        record_standings(world, world.turn)
        self.ending = find_ending(world)
        wire.write_events(world, self._frame)
        return self._close_frame()

    def conclude(self) -> Outcome:
        assert self.ending
        world = self.world
        record_standings(world, world.turn + 1)
        scores = tuple(player.history[-1] for player in world.players)
        return Outcome(str(self.ending), ranks(world), scores, self._turns)

    def repeat(self, frames: Iterable[bytes]) -> Iterator[tuple[frame_pb2.Frame, Frame]]:
        """Yields each recorded frame with the one that its orders lead to now.

        Raises `UnplayableError`.
        """
        for number, data in enumerate(frames):
            if self.ending:
                raise UnplayableError("the game has already ended")
            try:
                recorded = frame_pb2.Frame.FromString(data)
                self._repeat_ejections(recorded)
                if number:
                    self._repeat_orders(recorded)
            except (DecodeError, IllegalOrdersError) as error:
                raise UnplayableError(str(error)) from None
            yield recorded, self.finish_turn() if number else self.begin(recorded.names)

    def _repeat_ejections(self, recorded: frame_pb2.Frame) -> None:
        for ejection in recorded.ejections:
            if ejection.player not in self._playing():
                raise UnplayableError(f"player {ejection.player} is not in the game")
            self.eject(ejection.player, ejection.illegal)

    def _repeat_orders(self, recorded: frame_pb2.Frame) -> None:
        if [given.player for given in recorded.orders] != self._playing():
            raise UnplayableError("the orders are not those of the players who are in the game")
        for given in recorded.orders:
            plan = make_plan(self.world, self.world.players[given.player], given.orders)
            self.accept(plan, given.orders)

    def _playing(self) -> list[int]:
        return [player.number for player in self.world.players if not player.is_ejected]

    def _close_frame(self) -> Frame:
        frame, self._frame, self._plans = self._frame, frame_pb2.Frame(), []
        wire.write_state(self.world, frame.state)
        self.observation = turn_pb2.Observation(state=frame.state).SerializeToString()
        return Frame(frame.SerializeToString(), self.observation)

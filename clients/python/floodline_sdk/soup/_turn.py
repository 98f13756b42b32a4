"""Keeping a robot's observation fresh, and its command until it has to be sent."""

from time import monotonic
from typing import NamedTuple

from floodline_sdk._session import Session
from floodline_sdk.proto.soup.v1.turn_pb2 import Command, Observation
from floodline_sdk.proto.v1.agent_pb2 import NEXT_END_TURN, NEXT_OBSERVE, Next
from floodline_sdk.soup.errors import IllegalActionError, Refusal
from floodline_sdk.soup.geometry import Location

MAX_CALLS_PER_TURN = 200_000
"""A bot that asks more than this is taken to be in a loop that waits for the next round."""

# What a question depends on, and what an action can change.
NOTHING = 0
BOARD = 1
POOL = 2


class Window(NamedTuple):
    """Where a robot is, and how an observation's layers lie around it."""

    here: Location
    sight: int
    origin: int
    rows: int
    """Tile (x, y) is entry `origin + x * rows + y`."""


class Turn:
    __slots__ = (
        "_calls_left", "_command", "_window", "actions", "observation", "outdated", "session",
    )  # fmt: skip

    def __init__(self, session: Session) -> None:
        self.session = session
        self.actions: list[bytes] = []
        """Each a serialised `Command` with one action. Joined, they are one with them all."""
        self.observation = Observation.FromString(session.payload)
        self.outdated = NOTHING
        self._command: Command | None = None
        self._window: Window | None = None
        self._calls_left = MAX_CALLS_PER_TURN

    def look(self, at: int = BOARD) -> Observation:
        """The observation, made fresh first if what the question depends on may have changed."""
        self._calls_left -= 1
        if not self._calls_left:
            self.request(NEXT_END_TURN)
        elif self.outdated & at or monotonic() > self.session.deadline:
            self.request(NEXT_OBSERVE)
        return self.observation

    def window(self) -> Window:
        """Like `look`. Bots ask about many tiles in a turn, so this is worked out only once."""
        seen = self.look()
        if self._window is None:
            me, rows = seen.robot, seen.rows
            origin = -seen.left * rows - seen.bottom
            self._window = Window(Location(me.x, me.y), seen.sight, origin, rows)
        return self._window

    def compose(self) -> Command:
        """All of the command but its actions."""
        if self._command is None:
            self._command = Command()
        return self._command

    def take_command(self) -> bytes:
        if self._command is not None:
            self.actions.append(self._command.SerializeToString())
            self._command = None
        command = b"".join(self.actions)
        self.actions.clear()
        return command

    def request(self, next: Next) -> None:
        had_acted = bool(self.actions)
        self._exchange(next)
        if had_acted:
            self._report_refusals()

    def insist(self) -> None:
        """Sends an action that looks illegal, since it is the server that knows why it is."""
        last = len(self.actions) - 1
        self._exchange(NEXT_OBSERVE)
        refusals = self.observation.refusals
        own = refusals.pop() if refusals and refusals[-1].action == last else None
        self._report_refusals()
        if own:
            raise IllegalActionError(own.message, Refusal(own.reason))

    def _exchange(self, next: Next) -> None:
        session = self.session
        round = session.round
        session.request(next, self.take_command())
        self.observation = Observation.FromString(session.payload)
        self.outdated, self._window = NOTHING, None
        if session.round != round:
            self._calls_left = MAX_CALLS_PER_TURN

    def _report_refusals(self) -> None:
        for refusal in self.observation.refusals:
            print(f"Refused, because the robot was cut off before it acted: {refusal.message}")

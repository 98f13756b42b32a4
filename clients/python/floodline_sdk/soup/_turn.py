"""Keeping a robot's observation fresh, and its command until it has to be sent."""

from time import monotonic

from floodline_sdk._session import Session
from floodline_sdk.proto.soup.v1.turn_pb2 import Command, Observation
from floodline_sdk.proto.v1.agent_pb2 import NEXT_END_TURN, NEXT_OBSERVE, Next
from floodline_sdk.soup.errors import IllegalActionError, Refusal

MAX_CALLS_PER_TURN = 200_000
"""A bot that asks more than this is taken to be in a loop that waits for the next round."""

# What a question depends on, and what an action can change.
NOTHING = 0
BOARD = 1
POOL = 2


class Turn:
    __slots__ = ("_calls_left", "command", "observation", "outdated", "session")

    def __init__(self, session: Session) -> None:
        self.session = session
        self.command: Command | None = None
        self.observation = Observation.FromString(session.response.payload)
        self.outdated = NOTHING
        self._calls_left = MAX_CALLS_PER_TURN

    def look(self, at: int = BOARD) -> Observation:
        """The observation, made fresh first if what the question depends on may have changed."""
        self._calls_left -= 1
        if not self._calls_left:
            self.end()
        elif self.outdated & at or monotonic() > self.session.deadline:
            self.refresh()
        return self.observation

    def compose(self) -> Command:
        if self.command is None:
            self.command = Command()
        return self.command

    def take_command(self) -> bytes:
        command, self.command = self.command, None
        return b"" if command is None else command.SerializeToString()

    def end(self) -> None:
        self._request(NEXT_END_TURN)
        self._report_refusals()

    def refresh(self) -> None:
        self._request(NEXT_OBSERVE)
        self._report_refusals()

    def insist(self) -> None:
        """Sends an action that looks illegal, since it is the server that knows why it is."""
        last = len(self.compose().actions) - 1
        self._request(NEXT_OBSERVE)
        refusals = self.observation.refusals
        own = refusals.pop() if refusals and refusals[-1].action == last else None
        self._report_refusals()
        if own:
            raise IllegalActionError(own.message, Refusal(own.reason))

    def _request(self, next: Next) -> None:
        session = self.session
        round = session.round
        session.request(next, self.take_command())
        self.observation = Observation.FromString(session.response.payload)
        self.outdated = NOTHING
        if session.round != round:
            self._calls_left = MAX_CALLS_PER_TURN

    def _report_refusals(self) -> None:
        for refusal in self.observation.refusals:
            print(f"Refused, because the robot was cut off before it acted: {refusal.message}")

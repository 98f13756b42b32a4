"""One agent's side of the stream, whatever the game."""

import sys
from math import inf
from time import monotonic
from typing import NoReturn

from floodline_sdk._link import Link, StreamEnded
from floodline_sdk.proto.v1.agent_pb2 import Next, PlayRequest, PlayResponse


class Session:
    """An agent that has a process to itself. Creating one waits for its first turn."""

    __slots__ = ("_link", "deadline", "response", "round", "welcome")

    def __init__(self, link: Link, token: str) -> None:
        self._link = link
        self.round = 0
        self.deadline = inf
        """By the monotonic clock. After it the agent may have been cut off, and its news be old."""
        self._exchange(PlayRequest(token=token))
        self.welcome = self.response.welcome

    def request(self, next: Next, payload: bytes) -> None:
        """Waits for the response."""
        self._exchange(PlayRequest(round=self.round, next=next, payload=payload))

    def finish(self, next: Next, payload: bytes, error: str = "") -> NoReturn:
        """Sends a last request, and waits for the server to hang up."""
        self._exchange(PlayRequest(round=self.round, next=next, payload=payload, error=error))
        raise StreamEnded

    def _exchange(self, request: PlayRequest) -> None:
        sys.stdout.flush()
        self._accept(self._link.exchange(request.SerializeToString()))

    def _accept(self, data: bytes) -> None:
        self.response: PlayResponse = PlayResponse.FromString(data)
        self.round = self.response.round
        if self.response.HasField("cpu_left_us"):
            self.deadline = monotonic() + self.response.cpu_left_us / 1e6

"""What runs an agent's code, as the agent sees it."""

import asyncio
from typing import NoReturn, Protocol

from floodline.arena.links.link import Link
from floodline_sdk.proto.v1 import agent_pb2

LINGER_SECONDS = 2.0
"""How long a process whose link has closed may stay blocked before it is killed unheard. On a
busy host, gRPC can take most of a second to tell a client why its stream ended."""


class Runtime(Protocol):
    """A process of the agent's own, or its part of a process that hosts the whole seat.

    Any method may raise `FaultError` for the agent's fault, and `HostError` for the machine's.
    """

    arrival: asyncio.Future[Link]
    """Done when the agent has sent its first message."""

    def meter(self, request: agent_pb2.PlayRequest | None = None) -> int:
        """The nanoseconds of CPU used since the last call, given the request that just came."""

    def wake(self) -> None:
        """Lets it run."""

    def rest(self, suspend: bool) -> None:
        """Its turn is over. With `suspend`, it must not run until it is woken."""

    def patrol(self) -> None:
        """Called now and then, in its turn or not."""

    def check(self, waited: float) -> float:
        """It has been silent for `waited` seconds. Returns how many of them it was blocked for."""

    async def explain_silence(self) -> NoReturn:
        """Called when its link has closed."""

    def stop(self) -> None: ...

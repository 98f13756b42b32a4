"""Tokens: who may connect, once."""

import asyncio
import secrets
from typing import NamedTuple

from google.protobuf.message import DecodeError

from floodline.arena.links.link import Link
from floodline_sdk.proto.v1 import agent_pb2


class Ticket(NamedTuple):
    token: str
    arrival: asyncio.Future[Link]
    """Gives the link on which the token was shown. Cancel it to withdraw the token."""


class Gate:
    """One seat's unused tokens."""

    def __init__(self) -> None:
        self._expected: dict[str, asyncio.Future[Link]] = {}

    def issue(self) -> Ticket:
        ticket = Ticket(secrets.token_hex(16), asyncio.get_running_loop().create_future())
        self._expected[ticket.token] = ticket.arrival
        ticket.arrival.add_done_callback(lambda _: self._expected.pop(ticket.token))
        return ticket

    def admit(self, greeting: bytes, link: Link) -> bool:
        """`greeting` is the link's first message, a PlayRequest or a HostRequest."""
        try:
            token = agent_pb2.HostRequest.FromString(greeting).token
        except DecodeError:
            return False
        arrival = self._expected.get(token)
        if arrival is None or arrival.done():
            return False
        arrival.set_result(link)
        return True

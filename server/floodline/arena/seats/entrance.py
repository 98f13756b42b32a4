"""Where one seat's processes connect."""

from typing import TYPE_CHECKING

from floodline.arena.links.direct import DirectDoor
from floodline.arena.links.gate import Gate

if TYPE_CHECKING:
    from floodline.arena.links.rpc import GrpcDoor

STREAMS_FOR_ONE_AGENT = 4
STREAMS_FOR_A_SEAT = 8192


class Entrance:
    def __init__(self) -> None:
        self.gate = Gate()
        self.direct = DirectDoor(self.gate)
        self._grpc: GrpcDoor | None = None

    async def listen_for_grpc(
        self, address: str, streams: int, key_and_certificate: tuple[bytes, bytes] | None = None
    ) -> int:
        """Returns the port. `streams` is the most that one connection may have open."""
        # Importing gRPC is a good part of the start-up, and a match over direct links needs none.
        from floodline.arena.links.rpc import GrpcDoor

        self._grpc = GrpcDoor(self.gate, streams)
        return await self._grpc.listen(address, key_and_certificate)

    async def close(self, grace: float = 0) -> None:
        await self.direct.close()
        if self._grpc:
            await self._grpc.close(grace)

"""A seat with a sandboxed process for each agent."""

from pathlib import Path

from floodline.arena.runtime import Runtime
from floodline.arena.seats.entrance import STREAMS_FOR_ONE_AGENT, Entrance
from floodline.arena.seats.own_process import OwnProcess
from floodline.arena.seats.seat import Sink
from floodline.arena.seats.totals import SeatTotals
from floodline.arena.spec import BotSeat, Transport
from floodline.arena.stalling import StallClock
from floodline.arena.terms import Terms
from floodline.errors import HostError
from floodline.sandbox import Launcher, Protection


class SeparateSeat:
    """A `Seat`."""

    def __init__(self, seat: BotSeat, terms: Terms, protection: Protection, socket: Path) -> None:
        self.warm_up_ms = seat.bot.warm_up_ms
        self.limits = terms.limits if protection.layers else None
        self._totals = SeatTotals(self.limits, terms.seat_limits)
        self.stall_clock = (
            StallClock(terms.patience, self._totals.queueing) if terms.budget else None
        )
        self._socket = socket if seat.link is Transport.GRPC else None
        self._entrance = Entrance()
        program = seat.bot.program_for(seat.link)
        self._launcher = Launcher(program, protection, terms.limits, self._socket)

    async def open(self) -> None:
        if self._socket:
            await self._entrance.listen_for_grpc(f"unix:{self._socket}", STREAMS_FOR_ONE_AGENT)

    def start(self, id: int, seed: int, sink: Sink) -> Runtime:
        token, arrival = self._entrance.gate.issue()
        variables = {"FLOODLINE_TOKEN": token, "FLOODLINE_SEED": str(seed)}
        if self._socket:
            process = self._launcher.spawn(
                variables | {"FLOODLINE_ADDRESS": f"unix:{self._socket}"}
            )
        else:
            try:
                link = self._entrance.direct.open_pair()
            except OSError as error:
                raise HostError(f"cannot make a link for a robot: {error.strerror}") from None
            with link:
                process = self._launcher.spawn(variables | {"FLOODLINE_ADDRESS": "direct:3"}, link)
        # gRPC's libraries keep timers running, which would be charged to an idle agent.
        return OwnProcess(process, arrival, sink, self._totals, always_suspend=bool(self._socket))

    async def close(self) -> None:
        self._launcher.close()
        await self._entrance.close()

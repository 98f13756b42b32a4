"""Turning the death of a process into a fault."""

import asyncio
from typing import NoReturn

from floodline.arena.result import FaultError, FaultKind
from floodline.arena.runtime import LINGER_SECONDS
from floodline.arena.seats.output import Output
from floodline.errors import HostError
from floodline.sandbox import Ending, Limits, Process
from floodline.sandbox.ending import in_light_of

_LINGER_CPU_NS = 250_000_000
_POLL_SECONDS = 0.002


def raise_if_ended(process: Process, output: Output) -> None:
    if process.ending() is None:
        return
    output.drain()
    ending = process.ending(output.tail)
    assert ending is not None
    if ending.hosts_fault:
        raise HostError(f"a bot's process {ending.description}")
    if ending.limit:
        raise FaultError(FaultKind.LIMIT, with_last_words(ending.limit, output))
    kind = FaultKind.EXIT if ending.status == 0 else FaultKind.CRASH
    raise FaultError(kind, with_last_words(f"it {ending.description}", output))


def raise_crash(traceback: str, limits: Limits | None) -> NoReturn:
    """For a crash that the agent reported itself, which may be its runtime meeting a limit."""
    ending = in_light_of(traceback.rpartition("\n")[2], Ending("crashed"), limits)
    if ending.hosts_fault:
        raise HostError(f"a bot's process {ending.description}")
    if ending.limit:
        raise FaultError(FaultKind.LIMIT, f"{ending.limit}\n{traceback}")
    raise FaultError(FaultKind.CRASH, traceback)


async def explain_closed_link(process: Process, output: Output) -> NoReturn:
    """A dying process closes its link first, so wait a little to learn how it dies."""
    blocked, cpu_limit = 0.0, process.cpu_time() + _LINGER_CPU_NS
    while blocked < LINGER_SECONDS and process.cpu_time() < cpu_limit:
        raise_if_ended(process, output)
        await asyncio.sleep(_POLL_SECONDS)
        if not process.is_runnable():
            blocked += _POLL_SECONDS
    raise FaultError(FaultKind.PROTOCOL, with_last_words("its stream was closed", output))


def with_last_words(sentence: str, output: Output) -> str:
    return f"{sentence}\n{output.tail}" if output.tail else sentence

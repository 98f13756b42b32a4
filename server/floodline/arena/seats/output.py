"""A process's standard output and error."""

import asyncio
import os
import select
from collections.abc import Callable

_PIPE_SIZE = 64 * 1024
_TAIL_BYTES = 2048


class Output:
    """Empties the pipe whenever the event loop runs, so that printing never blocks a bot."""

    __slots__ = ("_loop", "_pipe", "_poll", "_sink", "_tail")

    def __init__(self, pipe: int, sink: Callable[[bytes], None]) -> None:
        self._pipe = pipe
        self._sink = sink
        self._tail = b""
        self._poll = select.poll()
        self._poll.register(pipe, select.POLLIN)
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(pipe, self.drain)

    @property
    def tail(self) -> str:
        """The last of what was printed, which is where a traceback would be."""
        return self._tail.decode(errors="replace").strip()

    def drain(self) -> None:
        # Asking first is cheaper than the exception from reading an empty pipe.
        if not self._poll.poll(0):
            return
        if data := os.read(self._pipe, _PIPE_SIZE):
            self._tail = (self._tail + data)[-_TAIL_BYTES:]
            self._sink(data)
        else:
            self.close()

    def close(self) -> None:
        """Stops reading. The pipe itself belongs to the process."""
        if self._pipe >= 0:
            self._loop.remove_reader(self._pipe)
            self._poll.unregister(self._pipe)
            self._pipe = -1

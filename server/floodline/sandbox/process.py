"""One robot's process, seen from outside."""

import contextlib
import os
import select
import signal
import sys
import time
from dataclasses import replace

import psutil

from floodline.errors import HostError
from floodline.sandbox._inside.protocol import SETUP_FAILED
from floodline.sandbox.ending import KILLED, Ending, count_oom_kills, describe, in_light_of
from floodline.sandbox.fork_server import Child, ForkServer, blaming_the_host
from floodline.sandbox.limits import Limits, Usage
from floodline.sandbox.scratch import Scratch
from floodline.sandbox.usage import has_runnable_thread, measure

_LINUX = sys.platform == "linux"
_SIGNALS_PIDFDS = hasattr(signal, "pidfd_send_signal")
_SCHEDULER_CLOCK = 2


class Process:
    """A child of a fork server. Every method is safe to call after it has died or been killed."""

    def __init__(
        self,
        child: Child,
        parent: ForkServer,
        limits: Limits | None,
        oom_kills: int,
        scratch: Scratch | None = None,
    ) -> None:
        """`limits` are those in force, and `oom_kills` is the host's count before its birth."""
        self.pid = child.pid
        self.output = child.output
        """The read end of its standard output and error. It never blocks; `kill` closes it."""
        self.scratch = scratch
        self.verdict: Ending | None = None
        """Set by the warden as it kills the process, to stand as its ending."""
        self._inner_pid = child.inner_pid
        self._pidfd = child.pidfd
        self._parent = parent
        self._limits = limits
        self._oom_kills = oom_kills
        self._clock = ~child.pid << 3 | _SCHEDULER_CLOCK
        self._cpu_time = 0
        self._observed: psutil.Process | None = None
        self._ending: Ending | None = None
        self._released = False

    def cpu_time(self) -> int:
        """The nanoseconds of CPU that its threads, living and dead, have used."""
        if self._ending is None:
            try:
                if _LINUX:
                    self._cpu_time = time.clock_gettime_ns(self._clock)
                else:
                    times = self._observe().cpu_times()
                    self._cpu_time = max(self._cpu_time, int((times.user + times.system) * 1e9))
            except (OSError, psutil.Error):
                pass
        return self._cpu_time

    def suspend(self) -> None:
        self._signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def kill(self) -> None:
        """Kills it, without waiting, and closes `output`."""
        if self._released:
            return
        self._released = True
        if self._ending is None:
            self._signal(signal.SIGKILL)
            self.cpu_time()
            self._parent.discard(self._inner_pid)
            self._ending = self.verdict or Ending(KILLED)
        os.close(self.output)
        if self._pidfd is not None:
            os.close(self._pidfd)

    @property
    def is_released(self) -> bool:
        """Whether `kill` has been called."""
        return self._released

    def is_runnable(self) -> bool:
        """Whether any of its threads is running, or waiting for a CPU or a disk."""
        if self._ending is None:
            with blaming_the_host("watch a robot"), contextlib.suppress(psutil.Error):
                return has_runnable_thread(self._observe())
        return False

    def usage(self) -> Usage:
        """What it holds now: nothing, once it is dead."""
        if self._ending is None:
            with blaming_the_host("watch a robot"), contextlib.suppress(psutil.Error):
                usage = measure(self._observe())
                if self.scratch:
                    return replace(usage, scratch_bytes=sum(self.scratch.sizes().values()))
                return usage
        return Usage(0, 0)

    def ending(self, output_tail: str = "") -> Ending | None:
        """How it ended, or None while it lives. Its last output may show which limit it met."""
        if self._ending is None and self._may_have_ended():
            self.cpu_time()
            try:
                code = self._parent.reap(self._inner_pid)
            except HostError as error:
                self._signal(signal.SIGKILL)
                self._ending = Ending(f"was lost, because {error}", hosts_fault=True)
            else:
                self._ending = None if code is None else self._explain(code)
        if self._ending is None:
            return None
        return in_light_of(output_tail, self._ending, self._limits)

    def _explain(self, code: int) -> Ending:
        if self.verdict:
            return self.verdict
        if code == SETUP_FAILED and (reason := self._parent.complaint_of(self._inner_pid)):
            return Ending(f"could not be set up: {reason}", hosts_fault=True)
        if code == -signal.SIGKILL and count_oom_kills() > self._oom_kills:
            return Ending("was killed because the host ran out of memory", hosts_fault=True)
        if self._limits and self.scratch:
            written = Usage(0, 0, sum(self.scratch.sizes().values()))
            if broken := self._limits.broken_by(written):
                return Ending(describe(code), broken)
        return Ending(describe(code), status=code if code >= 0 else None)

    def _may_have_ended(self) -> bool:
        if self._pidfd is None:
            return True
        poll = select.poll()
        poll.register(self._pidfd, select.POLLIN)
        return bool(poll.poll(0))

    def _signal(self, number: int) -> None:
        if self._ending is not None:
            return
        try:
            if self._pidfd is None or not _SIGNALS_PIDFDS:
                os.kill(self.pid, number)
            else:
                signal.pidfd_send_signal(self._pidfd, number)
        except ProcessLookupError:
            pass

    def _observe(self) -> psutil.Process:
        if self._observed is None:
            self._observed = psutil.Process(self.pid)
        return self._observed

"""What psutil can see of a process and its threads."""

import contextlib
import sys
from collections.abc import Iterator

import psutil

from floodline.sandbox.limits import Usage

_RUNNABLE = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


def measure(process: psutil.Process) -> Usage:
    """Its threads, and its resident memory without mapped files. Nothing, if it is dead."""
    with contextlib.suppress(psutil.Error):
        # A first thread that has exited reports no memory, whatever the others hold.
        for thread in _threads(process):
            memory = thread.memory_info()
            if memory.rss:
                return Usage(memory.rss - getattr(memory, "shared", 0), thread.num_threads())
    return Usage(0, 0)


def has_runnable_thread(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.Error):
        for thread in _threads(process):
            with contextlib.suppress(psutil.Error):
                if thread.status() in _RUNNABLE:
                    return True
    return False


def _threads(process: psutil.Process) -> Iterator[psutil.Process]:
    """The first thread and then, where each can be asked like a process, the others."""
    yield process
    if sys.platform == "linux":
        for thread in process.threads():
            if thread.id != process.pid:
                with contextlib.suppress(psutil.Error):
                    yield psutil.Process(thread.id)

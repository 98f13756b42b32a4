"""How a process ended, and whose fault that was."""

import re
import signal
import threading
from dataclasses import dataclass, replace
from pathlib import Path

from floodline.sandbox.limits import Limits

KILLED = "was killed by the server"

# The kernel only refuses the memory, descriptor or thread. These are the runtimes' last words then.
_NO_MEMORY = re.compile(
    r"MemoryError|out of memory|cannot allocate memory|insufficient memory|bad_alloc"
    r"|memory allocation of \d+ bytes failed|allocation failed",
    re.IGNORECASE,
)
_NO_DESCRIPTORS = re.compile(r"too many open files|EMFILE", re.IGNORECASE)
_NO_THREADS = re.compile(
    r"start new thread|(pthread|uv_thread)_create|create (native|new OS) thread"
    r"|resource temporarily unavailable",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Ending:
    """The death of a process."""

    description: str
    """Completes "the robot ...": "exited with status 1", "was killed by SIGSEGV"."""
    limit: str | None = None
    """A sentence that names the limit that it broke, if it broke one."""
    hosts_fault: bool = False
    """The host ran out of memory or could not confine it: the bot is not to blame."""
    status: int | None = None
    """Its exit status, if it exited by itself."""


def describe(code: int) -> str:
    """Words for an exit status, or a negated signal."""
    if code >= 0:
        return f"exited with status {code}"
    try:
        return f"was killed by {signal.Signals(-code).name}"
    except ValueError:
        return f"was killed by signal {-code}"


def in_light_of(last_words: str, ending: Ending, limits: Limits | None) -> Ending:
    """Adds what a failed process complained of. `limits` are those that were in force."""
    if ending.limit or ending.hosts_fault or ending.status == 0:
        return ending
    # A bot may print anything, so the host is blamed only if it refuses the server too.
    if _NO_THREADS.search(last_words) and not _has_room_for((limits or Limits()).threads):
        return Ending("found the host out of process slots", hosts_fault=True)
    if limits and _NO_DESCRIPTORS.search(last_words):
        return replace(ending, limit=limits.over_open_files)
    if limits and _NO_MEMORY.search(last_words):
        return replace(ending, limit=limits.over_memory)
    return ending


def _has_room_for(threads: int) -> bool:
    done = threading.Event()
    try:
        for _ in range(threads):
            threading.Thread(target=done.wait).start()
    except RuntimeError:
        return False
    finally:
        done.set()
    return True


def count_oom_kills() -> int:
    """How many processes the kernel has killed for lack of memory; 0 where it does not tell."""
    try:
        fields = Path("/proc/vmstat").read_bytes().split()
        return int(fields[fields.index(b"oom_kill") + 1])
    except (OSError, ValueError):
        return 0

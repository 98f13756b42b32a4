"""How a process ended, and whose fault that was."""

import re
import signal
from dataclasses import dataclass
from pathlib import Path

from floodline.sandbox.limits import Limits

# The kernel only refuses the memory or the descriptor. These are the runtimes' last words then.
_NO_MEMORY = re.compile(
    r"MemoryError|out of memory|cannot allocate memory|insufficient memory|bad_alloc"
    r"|memory allocation of \d+ bytes failed|allocation failed",
    re.IGNORECASE,
)
_NO_DESCRIPTORS = re.compile(r"too many open files|EMFILE", re.IGNORECASE)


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


def limit_named_in(last_words: str, limits: Limits) -> str | None:
    """The limit that a failed process complained of, if any."""
    if _NO_DESCRIPTORS.search(last_words):
        return limits.over_open_files
    if _NO_MEMORY.search(last_words):
        return limits.over_memory
    return None


def count_oom_kills() -> int:
    """How many processes the kernel has killed for lack of memory; 0 where it does not tell."""
    try:
        fields = Path("/proc/vmstat").read_bytes().split()
        return int(fields[fields.index(b"oom_kill") + 1])
    except (OSError, ValueError):
        return 0

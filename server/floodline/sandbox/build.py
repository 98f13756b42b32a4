"""Running a bot's build, which may start processes and write one folder."""

import contextlib
import os
import resource
import select
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from floodline.errors import HostError
from floodline.sandbox import syscalls
from floodline.sandbox._inside.kernel import SCOPES_SINCE
from floodline.sandbox._inside.protocol import Plan
from floodline.sandbox.build_meter import BuildMeter
from floodline.sandbox.confinement import Profile, find_executable, start_confined
from floodline.sandbox.ending import count_oom_kills
from floodline.sandbox.fork_server import ForkServer, blaming_the_host
from floodline.sandbox.judges import BuildJudge
from floodline.sandbox.limits import MEGABYTE, BuildLimits
from floodline.sandbox.process import Process
from floodline.sandbox.protection import Protection
from floodline.sandbox.view import View, system_tools
from floodline.sandbox.warden import Warden

_PATH = "/usr/local/bin:/usr/bin:/bin"
_DEFAULT_LIMITS = BuildLimits()
_OPEN_FILES = 4096
_POLL_MILLISECONDS = 10


@dataclass(frozen=True)
class BuildOutcome:
    ok: bool
    output: str
    """Its standard output and error, as they came."""
    limit: str | None = None
    """A sentence that names the limit that stopped it, if one did."""


def run_build(
    argv: Sequence[str],
    *,
    folder: Path,
    readable: Iterable[Path],
    environment: Mapping[str, str],
    protection: Protection,
    limits: BuildLimits = _DEFAULT_LIMITS,
) -> BuildOutcome:
    """Runs `argv` in `folder`, and returns when all that it started has gone.

    It may read `readable` and the system's tools. Unless `environment` says otherwise, its HOME
    and TMPDIR are inside `folder`, and are removed afterwards. `limits` hold with no protection
    too. Raises `HostError` if the machine, rather than the build, failed.
    """
    folder = folder.resolve()
    with blaming_the_host("run a build"), contextlib.ExitStack() as cleanup:
        variables = {"PATH": _PATH, **cleanup.enter_context(_scratch_in(folder)), **environment}
        executable = find_executable(argv[0], folder, variables)
        plan = Plan(str(folder), variables, str(executable), arguments=tuple(argv))
        oom_kills = count_oom_kills()
        if protection.layers:
            view = View([*system_tools(), *readable], [folder])
            server = start_confined(plan, _profile(view, protection, limits), protection)
        else:
            server = ForkServer(plan)
        cleanup.callback(server.close)
        child = server.fork({})
        cleanup.enter_context(child.birth)
        process = Process(child, server, None, oom_kills)
        cleanup.callback(process.kill)
        if protection.seccomp:
            warden = Warden()
            cleanup.callback(warden.close)
            warden.watch(child.birth, BuildJudge(folder))
        meter = BuildMeter(_parent_of(process), folder, limits)
        cleanup.callback(meter.kill_all)
        return _supervise(process, meter, limits)


def _parent_of(process: Process) -> psutil.Process:
    try:
        return psutil.Process(psutil.Process(process.pid).ppid())
    except psutil.Error as error:
        raise HostError("the sandbox's fork server has stopped") from error


def _profile(view: View, protection: Protection, limits: BuildLimits) -> Profile:
    scoped = protection.bubblewrap or protection.landlock >= SCOPES_SINCE
    seccomp_filter = syscalls.build_filter(signals_are_scoped=scoped) if protection.seccomp else b""
    resource_limits = {
        # One byte more, so that a file which stops growing here is seen to be over the limit.
        resource.RLIMIT_FSIZE: limits.disk_mb * MEGABYTE + 1,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
    }
    # Compilers find their own files through /proc/self/exe.
    return Profile(view, seccomp_filter, resource_limits, needs_proc=True)


@contextlib.contextmanager
def _scratch_in(folder: Path) -> Iterator[dict[str, str]]:
    scratch = Path(tempfile.mkdtemp(prefix=".build-", dir=folder))
    try:
        places = {"HOME": scratch / "home", "TMPDIR": scratch / "tmp"}
        for place in places.values():
            place.mkdir()
        yield {name: str(place) for name, place in places.items()}
    finally:
        with contextlib.suppress(RecursionError):
            shutil.rmtree(scratch, ignore_errors=True)


def _supervise(process: Process, meter: BuildMeter, limits: BuildLimits) -> BuildOutcome:
    output = bytearray()
    pipe = select.poll()
    pipe.register(process.output, select.POLLIN)
    ending = limit = None
    while not (ending or limit):
        pipe.poll(_POLL_MILLISECONDS)
        if ending := process.ending():
            meter.kill_all()
        with contextlib.suppress(BlockingIOError):
            while len(output) <= limits.output_bytes:
                if not (piece := os.read(process.output, MEGABYTE)):
                    # A closed pipe is always ready, so waiting on it would spin.
                    pipe = select.poll()
                    break
                output += piece
        limit = meter.broken_limit(len(output), at_end=ending is not None)
    if ending and ending.hosts_fault:
        raise HostError(f"the build {ending.description}")
    text = output[: limits.output_bytes].decode(errors="replace")
    if ending and ending.status is None and not limit:
        text += f"\nthe build {ending.description}\n"
    return BuildOutcome(ending is not None and ending.status == 0 and not limit, text, limit)

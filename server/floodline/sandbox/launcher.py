"""Starting the robots of one seat."""

import contextlib
import resource
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from floodline.sandbox import interpreter, syscalls
from floodline.sandbox._inside.protocol import Plan
from floodline.sandbox.confinement import Profile, find_executable, start_confined
from floodline.sandbox.ending import count_oom_kills
from floodline.sandbox.fork_server import Connection, ForkServer, blaming_the_host
from floodline.sandbox.judges import RobotJudge
from floodline.sandbox.limits import MEGABYTE, Limits
from floodline.sandbox.process import Process
from floodline.sandbox.program import Command, Program, PythonCall
from floodline.sandbox.protection import Protection
from floodline.sandbox.scratch import Scratch
from floodline.sandbox.view import View, is_system_command, system_libraries
from floodline.sandbox.warden import Warden

# macOS refuses more than the second, whatever its hard limit says.
_SERVER_OPEN_FILES = (65_536, 10_240)
_STACK = 8 * MEGABYTE
# Runtimes reserve tens of gigabytes that they never touch. This only bounds the page tables.
_ADDRESS_SPACE = 64 * 1024 * MEGABYTE
# A fork server must have one thread, and numpy would start one for each core.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class Launcher:
    """One seat's fork server. Its robots die with it, and with the server however that ends.

    It and its processes raise `HostError` when the machine fails them. Use them from one thread
    at a time.
    """

    def __init__(
        self,
        program: Program,
        protection: Protection,
        limits: Limits,
        grpc_socket: Path | None = None,
    ) -> None:
        """Starts the fork server, and does not wait for it to warm up.

        `grpc_socket` need not exist yet. Give it a folder of its own, which a host without seccomp
        shows to the robots. With no protection, `limits` are not applied either.
        If they grant a scratch folder, it is made here, and the launcher is for one robot only.
        """
        _raise_open_files_limit()
        self._limits = limits
        self._confined = bool(protection.layers)
        self._grpc_socket = grpc_socket
        self._oom_kills = count_oom_kills()
        self._processes: list[Process] = []
        self._warden: Warden | None = None
        self._scratch: Scratch | None = None
        self.is_spent = False
        """Whether its scratch folder has gone to a robot, so that it can start no other."""
        plan = _plan(program)
        with blaming_the_host("start the sandbox"), contextlib.ExitStack() as cleanup:
            if limits.scratch_mb:
                self._scratch = cleanup.enter_context(contextlib.closing(Scratch(program.folder)))
                plan = plan._replace(folder=str(self._scratch.path))
            if protection.seccomp:
                self._warden = Warden()
                cleanup.callback(self._warden.close)
            if self._confined:
                profile = self._profile(program, plan, protection)
                self._server = start_confined(plan, profile, protection)
            else:
                self._server = ForkServer(plan)
            cleanup.callback(self._server.close)
            self._cleanup = cleanup.pop_all()

    def spawn(self, environment: Mapping[str, str], link: Connection = None) -> Process:
        """Forks a robot with these variables besides its program's, and does not wait for it.

        It gets a copy of a socket as descriptor 3, or of two pipes as its standard input and
        output. With no link, it may reach the gRPC socket.
        """
        assert not self.is_spent
        self.is_spent = self._scratch is not None
        child = self._server.fork(environment, link)
        limits = self._limits if self._confined else None
        process = Process(child, self._server, limits, self._oom_kills, self._scratch)
        self._processes = [each for each in self._processes if not each.is_released]
        self._processes.append(process)
        if self._warden is None:
            child.birth.close()
        else:
            judge = RobotJudge(process, self._limits, None if link else self._grpc_socket)
            with blaming_the_host("start a process"):
                self._warden.watch(child.birth, judge)
        return process

    def close(self) -> None:
        """Kills every robot, and returns when all have gone."""
        with self._cleanup:
            while self._processes:
                self._processes.pop().kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _profile(self, program: Program, plan: Plan, protection: Protection) -> Profile:
        readable = [program.folder, *program.readable, *system_libraries()]
        if isinstance(program.start, PythonCall):
            readable += interpreter.runtime_files()
            readable += interpreter.package_files(program.start.packages)
        elif is_system_command(Path(plan.executable)):
            readable.append(Path(plan.executable))
        if self._grpc_socket and not protection.seccomp:
            readable.append(self._grpc_socket.parent)
        writable = [self._scratch.path] if self._scratch else []
        seccomp_filter = syscalls.robot_filter(bool(writable)) if protection.seccomp else b""
        return Profile(View(readable, writable), seccomp_filter, _resource_limits(self._limits))


def _plan(program: Program) -> Plan:
    folder, start = program.folder.resolve(), program.start
    if isinstance(start, Command):
        executable = find_executable(start.argv[0], folder, program.environment)
        return Plan(str(folder), dict(program.environment), str(executable), arguments=start.argv)
    return Plan(
        str(folder),
        {**program.environment, **_ONE_THREAD},
        function=start.function,
        arguments=start.arguments,
        preload=start.preload,
        shelves=interpreter.shelves(start.packages),
    )


def _resource_limits(limits: Limits) -> dict[int, int]:
    # The kernel counts stacks that were never touched, so this only stops a robot from taking much
    # more than its share before the watchdog next looks.
    data = limits.memory_mb * MEGABYTE + limits.threads * _STACK
    return {
        resource.RLIMIT_DATA: data,
        resource.RLIMIT_AS: data + _ADDRESS_SPACE,
        resource.RLIMIT_STACK: _STACK,
        resource.RLIMIT_NOFILE: limits.open_files,
        resource.RLIMIT_FSIZE: limits.scratch_mb * MEGABYTE,
        resource.RLIMIT_MEMLOCK: 0,
        # Queued signals are counted for the whole user, so teammates could read the count.
        resource.RLIMIT_SIGPENDING: 0,
    }


def _raise_open_files_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _SERVER_OPEN_FILES:
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return
        with contextlib.suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return

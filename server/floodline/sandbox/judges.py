"""What the warden says to a robot's referred calls, and to a build's."""

import contextlib
import ctypes
import errno
import os
import signal
import socket
import stat
from pathlib import Path

import psutil

from floodline.sandbox.ending import KILLED, Ending
from floodline.sandbox.limits import SCRATCH_FILES, Limits
from floodline.sandbox.process import Process
from floodline.sandbox.syscalls import number_of
from floodline.sandbox.warden import Call

_AT_FDCWD = -100
_PATH_MAX = 4096


class RobotJudge:
    """Counts a robot's threads, connections and files, and stops the first one too many."""

    def __init__(self, process: Process, limits: Limits, grpc_socket: Path | None) -> None:
        self._process = process
        self._limits = limits
        self._grpc_socket = grpc_socket
        self._connections = 0
        self._threads_at_most = 1

    def __call__(self, call: Call) -> None:
        if call.number == number_of("socket"):
            self._connect(call)
        elif call.number == number_of("clone"):
            self._start_thread(call)
        else:
            self._create_file(call)

    def _create_file(self, call: Call) -> None:
        """Only their number is decided here. Where files may be made is Landlock's business."""
        scratch = self._process.scratch
        if scratch and len(scratch.sizes()) < SCRATCH_FILES:
            call.proceed()
        else:
            call.fail(errno.EDQUOT)

    def _start_thread(self, call: Call) -> None:
        if self._threads_at_most >= self._limits.threads:
            with contextlib.suppress(psutil.Error):
                self._threads_at_most = psutil.Process(self._process.pid).num_threads()
        if self._threads_at_most >= self._limits.threads:
            self._kill(call, Ending(KILLED, self._limits.over_threads))
        else:
            call.proceed()
            self._threads_at_most += 1

    def _connect(self, call: Call) -> None:
        if self._grpc_socket is None:
            call.fail(errno.EPERM)
        elif self._connections >= self._limits.connections:
            self._kill(call, Ending(KILLED, self._limits.over_connections))
        else:
            self._hand_over(call, self._grpc_socket)

    def _hand_over(self, call: Call, address: Path) -> None:
        try:
            connection = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM)
        except OSError as error:
            self._kill(call, Ending(f"could not be connected: {error.strerror}", hosts_fault=True))
            return
        flags = call.arguments[1]
        with connection:
            connection.setblocking(False)
            connection.connect(str(address))
            connection.setblocking(not flags & socket.SOCK_NONBLOCK)
            call.give(connection.fileno(), close_on_exec=bool(flags & socket.SOCK_CLOEXEC))
        self._connections += 1

    def _kill(self, call: Call, verdict: Ending) -> None:
        call.confirm()
        self._process.verdict = verdict
        os.kill(self._process.pid, signal.SIGKILL)


class BuildJudge:
    """Changes the modes of files on a build's behalf, if they are in its folder.

    A linker must make its output executable, and a call that was let through after a check could
    have its path changed in between. So the file is opened here, checked, and changed as opened.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    def __call__(self, call: Call) -> None:
        path, mode = _chmod_arguments(call)
        target = os.open(path, os.O_PATH)
        try:
            call.confirm()
            opened = Path(f"/proc/self/fd/{target}")
            if not opened.readlink().is_relative_to(self._folder):
                raise PermissionError(errno.EPERM, "outside the build's folder")
            # The server must still be able to measure and remove what the build made.
            kept = stat.S_IRWXU if opened.is_dir() else stat.S_IRUSR
            opened.chmod(mode & 0o755 | kept)
        finally:
            os.close(target)
        call.succeed()


def _chmod_arguments(call: Call) -> tuple[bytes, int]:
    """A path by which the server can reach the file that the call means, and the mode."""
    caller = b"/proc/%d" % call.thread
    if call.number == number_of("fchmod"):
        return b"%b/fd/%d" % (caller, ctypes.c_int(call.arguments[0]).value), call.arguments[1]
    arguments = (
        (_AT_FDCWD, *call.arguments) if call.number == number_of("chmod") else call.arguments
    )
    start, address, mode = ctypes.c_int(arguments[0]).value, arguments[1], arguments[2]
    memory = os.open(caller + b"/mem", os.O_RDONLY)
    try:
        path = os.pread(memory, _PATH_MAX, ctypes.c_long(address).value).partition(b"\0")[0]
    finally:
        os.close(memory)
    if path.startswith(b"/proc/self/"):
        return caller + path.removeprefix(b"/proc/self"), mode
    if path.startswith(b"/"):
        return b"%b/root%b" % (caller, path), mode
    if start == _AT_FDCWD:
        return b"%b/cwd/%b" % (caller, path), mode
    return b"%b/fd/%d/%b" % (caller, start, path), mode

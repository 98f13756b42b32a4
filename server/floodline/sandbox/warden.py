"""Answering the system calls that a seccomp filter refers to the server."""

import contextlib
import errno
import fcntl
import os
import select
import signal
import socket
import struct
import threading
from collections.abc import Callable

from floodline.errors import HostError
from floodline.sandbox._inside import kernel

_NOTIFICATION = struct.Struct("=QI4xi12x6Q")
_RESPONSE = struct.Struct("=QqiI")
_GIFT = struct.Struct("=QIIII")
_RECEIVE, _SEND, _IS_VALID, _ADD_DESCRIPTOR = 0xC050_2100, 0xC018_2101, 0x4008_2102, 0x4018_2103
_CONTINUE = 1
_ADD_AND_SEND = 2
_ALLOW_ALL = struct.pack("HBBI", 0x06, 0, 0, 0x7FFF_0000)


class Call:
    """A system call that waits for an answer. Answering raises OSError if it no longer does."""

    def __init__(self, listener: int) -> None:
        notification = bytearray(_NOTIFICATION.size)
        fcntl.ioctl(listener, _RECEIVE, notification)
        fields: tuple[int, ...] = _NOTIFICATION.unpack(notification)
        self._listener = listener
        self._id, self.thread, self.number = fields[:3]
        self.arguments = fields[3:]

    def confirm(self) -> None:
        """Checks that it still waits, and so that `thread` has not come to mean another."""
        fcntl.ioctl(self._listener, _IS_VALID, struct.pack("=Q", self._id))

    def proceed(self) -> None:
        self._respond(0, _CONTINUE)

    def succeed(self) -> None:
        self._respond(0, 0)

    def fail(self, error: int) -> None:
        self._respond(error, 0)

    def give(self, descriptor: int, *, close_on_exec: bool) -> None:
        """Makes the call return a copy of one of our descriptors."""
        flags = os.O_CLOEXEC if close_on_exec else 0
        gift = _GIFT.pack(self._id, _ADD_AND_SEND, descriptor, 0, flags)
        fcntl.ioctl(self._listener, _ADD_DESCRIPTOR, gift)

    def _respond(self, error: int, flags: int) -> None:
        fcntl.ioctl(self._listener, _SEND, _RESPONSE.pack(self._id, 0, -error, flags))


Judge = Callable[[Call], None]
"""Answers a call. If it raises OSError, the call fails with that error."""


class Warden:
    """A thread of its own, so that a process gets its answer even while the arena is blocked."""

    def __init__(self) -> None:
        self._births: dict[int, tuple[socket.socket, Judge]] = {}
        self._listeners: dict[int, Judge] = {}
        self._events = select.epoll()
        self._stop = os.eventfd(0, os.EFD_CLOEXEC)
        self._events.register(self._stop, select.EPOLLIN)
        self._thread = threading.Thread(target=self._run, name="sandbox warden", daemon=True)
        try:
            self._thread.start()
        except RuntimeError as error:
            self._release()
            raise HostError(f"cannot start the sandbox: {error}") from error

    def watch(self, birth: socket.socket, judge: Judge) -> None:
        """Takes over a child's birth socket, and has `judge` answer it for as long as it lives."""
        self._births[birth.fileno()] = birth, judge
        self._events.register(birth, select.EPOLLIN)

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        self._release()

    def _release(self) -> None:
        for birth, _ in self._births.values():
            birth.close()
        for descriptor in (*self._listeners, self._stop):
            os.close(descriptor)
        self._events.close()

    def _run(self) -> None:
        # A signal in the middle of `give` would make the call return 0, with no descriptor.
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        while True:
            for descriptor, events in self._events.poll():
                if descriptor == self._stop:
                    return
                if descriptor in self._births:
                    self._take_listener(*self._births.pop(descriptor))
                elif events & select.EPOLLIN:
                    self._answer(descriptor)
                elif events & select.EPOLLHUP:
                    self._events.unregister(descriptor)
                    del self._listeners[descriptor]
                    os.close(descriptor)

    def _take_listener(self, birth: socket.socket, judge: Judge) -> None:
        self._events.unregister(birth)
        with birth, contextlib.suppress(ConnectionError):
            for listener in socket.recv_fds(birth, 1, 1)[1]:
                os.set_inheritable(listener, False)
                self._listeners[listener] = judge
                self._events.register(listener, select.EPOLLIN)

    def _answer(self, listener: int) -> None:
        # A call stops waiting when its process is killed. A suspended one is made again later.
        with contextlib.suppress(OSError):
            call = Call(listener)
            try:
                self._listeners[listener](call)
            except OSError as error:
                call.fail(error.errno or errno.EPERM)


def kernel_refers_calls() -> bool:
    """Whether this kernel, and any container around us, lets a warden do its work."""
    verdicts = []

    def probe() -> None:
        with contextlib.suppress(OSError):
            kernel.renounce_privileges()
            listener = kernel.load_filter(_ALLOW_ALL)
            try:
                fcntl.ioctl(listener, _ADD_DESCRIPTOR, _GIFT.pack(0, _ADD_AND_SEND, listener, 0, 0))
            except FileNotFoundError:
                # It looked for the call, so it knows the flag.
                verdicts.append(True)
            finally:
                os.close(listener)

    # A filter and a loss of privileges bind only the thread that asks for them.
    thread = threading.Thread(target=probe)
    thread.start()
    thread.join()
    return any(verdicts)

"""Summing what a build's tree of processes takes."""

import contextlib
import itertools
import os
import stat
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from floodline.sandbox.limits import MEGABYTE, BuildLimits
from floodline.sandbox.usage import measure

_SWEEP_SECONDS = 0.05
_REST_PER_SECOND_OF_WORK = 4
_BLOCK = 512
_SMALLEST_FILE = 4096


class BuildMeter:
    """Watches all that descends from a fork server, which adopts the orphans among them."""

    def __init__(self, fork_server: psutil.Process, folder: Path, limits: BuildLimits) -> None:
        self._fork_server = fork_server
        self._folder = folder
        self._limits = limits
        self._deadline = time.monotonic() + limits.seconds
        self._next_sweep = self._next_walk = time.monotonic() + _SWEEP_SECONDS

    def broken_limit(self, output_bytes: int, *, at_end: bool) -> str | None:
        """The sentence for a limit that the build is over. It is cheap to ask often."""
        limits, now = self._limits, time.monotonic()
        if output_bytes > limits.output_bytes:
            return _passed(limits.output_bytes, "bytes of output")
        if now > self._deadline and not at_end:
            return _passed(limits.seconds, "seconds")
        if now < self._next_sweep and not at_end:
            return None
        self._next_sweep = now + _SWEEP_SECONDS
        tree = self._tree()
        if broken := self._judge_processes(tree):
            return broken
        if now < self._next_walk and not at_end:
            return None
        broken = self._judge_disk(tree)
        self._next_walk = now + (time.monotonic() - now) * _REST_PER_SECOND_OF_WORK
        return broken

    def kill_all(self) -> None:
        """Kills those too that have left the build's process group, as unconfined ones can."""
        for process in self._tree():
            with contextlib.suppress(psutil.Error):
                process.kill()

    def _tree(self) -> list[psutil.Process]:
        try:
            return self._fork_server.children(recursive=True)
        except psutil.Error:
            return []

    def _judge_processes(self, tree: list[psutil.Process]) -> str | None:
        limits = self._limits
        if len(tree) > limits.processes:
            return _passed(limits.processes, "processes")
        usages = [measure(process) for process in tree]
        if sum(usage.memory_bytes for usage in usages) > limits.memory_mb * MEGABYTE:
            return _passed(limits.memory_mb, "MB of memory")
        if sum(usage.threads for usage in usages) > limits.threads:
            return _passed(limits.threads, "threads")
        return None

    def _judge_disk(self, tree: list[psutil.Process]) -> str | None:
        room = self._limits.disk_mb * MEGABYTE
        counted = set()
        try:
            for file in itertools.chain(_files_in(self._folder), _deleted_files_of(tree)):
                again = file.st_ino in counted
                counted.add(file.st_ino)
                size = 0 if again else max(file.st_size, file.st_blocks * _BLOCK)
                room -= max(size, _SMALLEST_FILE)
                if room < 0:
                    return _passed(self._limits.disk_mb, "MB of disk")
        except OSError as error:
            return f"it made a folder whose size cannot be measured: {error.strerror}"
        return None


def _passed(limit: float, unit: str) -> str:
    return f"it passed its limit of {limit:.15g} {unit}"


def _files_in(folder: Path) -> Iterator[os.stat_result]:
    pending = [str(folder)]
    while pending:
        vanished = contextlib.suppress(FileNotFoundError, NotADirectoryError)
        with vanished, os.scandir(pending.pop()) as entries:
            for entry in entries:
                with vanished:
                    status = entry.stat(follow_symlinks=False)
                    if stat.S_ISDIR(status.st_mode):
                        pending.append(entry.path)
                    yield status


def _deleted_files_of(tree: list[psutil.Process]) -> Iterator[os.stat_result]:
    """Files that have no name any more, and take their space while they are open."""
    for process in tree:
        with contextlib.suppress(OSError):
            for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
                with contextlib.suppress(OSError):
                    status = descriptor.stat()
                    if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                        yield status

"""Starting small robots, under each kind of host that this one can stand in for."""

import contextlib
import os
import select
import shutil
import time
from dataclasses import dataclass, replace
from pathlib import Path

import psutil
import pytest

from floodline.sandbox import Ending, Mode, Program, Protection, PythonCall, choose_protection

HOST = choose_protection(Mode.AUTO)
OFF = Protection()
PATIENCE = 60
IDLE = "print('up'); signal.pause()"


def host_like(landlock, bubblewrap):
    """A parameter for a host with these layers. Masking rights gives the older Landlock levels."""
    protection = Protection(landlock, True, bubblewrap)
    offered = HOST.seccomp and landlock <= HOST.landlock and bubblewrap <= HOST.bubblewrap
    skip = pytest.mark.skipif(
        not (offered and protection.is_sufficient), reason="this host lacks a layer"
    )
    return pytest.param(protection, id="+".join(protection.layers), marks=skip)


WRAPPED_OR_NOT = [host_like(HOST.landlock, True), host_like(HOST.landlock, False)]
ANY_HOST = [*WRAPPED_OR_NOT, pytest.param(OFF, id="off")]
HOSTS = [
    *WRAPPED_OR_NOT,
    *(host_like(level, False) for level in range(1, 7) if level != HOST.landlock),
    *(host_like(level, True) for level in (0, 1) if level != HOST.landlock),
]
needs_sandbox = pytest.mark.skipif(not HOST.is_sufficient, reason="this host cannot confine")


def probe_program(folder, **call):
    """The probe bot, in a folder of the test's own, since unconfined it may change things."""
    folder.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("probe_bot") / "probe.py", folder)
    start = "import sys; sys.path.insert(0, '.'); import probe; probe.main()"
    usual = PythonCall("builtins:exec", (start,), preload=("threading",))
    return Program(replace(usual, **call), folder)


@dataclass
class Finished:
    output: str
    ending: Ending

    @property
    def succeeded(self):
        return self.ending.status == 0

    @property
    def was_refused(self):
        return self.output.startswith("refused: ")


def start(launcher, snippet, link=None, **variables):
    return launcher.spawn({"SNIPPET": snippet, **variables}, link)


def run(launcher, snippet, link=None, **variables):
    return finish(start(launcher, snippet, link, **variables))


def finish(process):
    output = b""
    while piece := read(process):
        output += piece
    ending = eventually(lambda: process.ending(output.decode()))
    process.kill()
    return Finished(output.decode(), ending)


def read(process):
    pipe = select.poll()
    pipe.register(process.output, select.POLLIN)
    assert pipe.poll(PATIENCE * 1000), "the robot says nothing"
    return os.read(process.output, 65536)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.001)
    return result


def is_stopped(process):
    return psutil.Process(process.pid).status() == psutil.STATUS_STOPPED


def is_dead(process: psutil.Process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True

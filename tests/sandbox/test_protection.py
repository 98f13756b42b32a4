import subprocess
import sys

import pytest

from floodline.errors import HostError
from floodline.sandbox import Mode, Protection, choose_protection, protection
from tests.sandbox.robots import HOST


@pytest.fixture
def bare_host(monkeypatch, tmp_path):
    """A host with neither Landlock nor bubblewrap."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(protection.kernel, "landlock_abi", lambda: 0)
    monkeypatch.setattr(protection, "_survey_host", protection._survey_host.__wrapped__)


def test_off_has_no_layers_and_misses_none():
    off = choose_protection(Mode.OFF)
    assert (off.layers, off.missing) == ((), ())


def test_layers_are_named_for_the_result():
    assert Protection(4, True, True).layers == ("landlock-4", "seccomp", "bubblewrap")


@pytest.mark.skipif(not HOST.seccomp, reason="this host has no seccomp")
def test_auto_uses_what_there_is_and_says_how_to_get_the_rest(bare_host):
    chosen = choose_protection(Mode.AUTO)
    assert chosen.layers == ("seccomp",)
    assert ["lsm=" in chosen.missing[0], "install" in chosen.missing[1]] == [True, True]


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")
def test_require_refuses_a_host_that_cannot_guard_files(bare_host):
    with pytest.raises(HostError, match=r"cannot confine bots.*Landlock.*package bubblewrap"):
        choose_protection(Mode.REQUIRE)


ELSEWHERE = """
import fcntl, os, psutil, resource, select, signal, socket, subprocess, sys, sysconfig, time
sysconfig.get_config_vars()
sys.platform, sys.modules["pyseccomp"] = "darwin", None
del select.epoll, os.eventfd, os.O_PATH, signal.pidfd_send_signal, resource.RLIMIT_SIGPENDING
from pathlib import Path
from floodline.sandbox import *

receive = socket.recv_fds
socket.recv_fds = lambda *arguments: (receive(*arguments)[0], [], 0, None)
chosen = choose_protection(Mode.AUTO)
with Launcher(Program(Command(("sleep", "0.05")), Path.cwd()), chosen, Limits()) as launcher:
    robot = launcher.spawn({})
    robot.suspend(), robot.cpu_time(), robot.usage(), robot.is_runnable(), robot.resume()
    while not robot.ending():
        time.sleep(0.01)
    print(chosen.layers, len(chosen.missing), robot.ending().description)
"""


def test_without_linuxs_interfaces_auto_falls_back_on_plain_forks():
    finished = subprocess.run([sys.executable, "-c", ELSEWHERE], capture_output=True, text=True)
    assert finished.stdout == "() 1 exited with status 0\n", finished.stderr

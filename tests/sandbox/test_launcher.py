import os
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import grpc
import numpy as np
import psutil
import pytest

from floodline import resources
from floodline.sandbox import Command, Launcher, Limits, Program
from tests.sandbox.robots import (
    ANY_HOST,
    HOST,
    IDLE,
    OFF,
    WRAPPED_OR_NOT,
    eventually,
    finish,
    host_like,
    is_dead,
    needs_sandbox,
    probe_program,
    read,
    run,
    start,
)

PACKAGES = ("numpy", "grpc", "typing_extensions", "google.protobuf", "google._upb", "floodline_sdk")


def test_a_robot_gets_only_its_own_variables_and_an_empty_input(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSWORD", "the ladder's")
    program = Program(Command(("env",)), tmp_path, environment={"RUNTIME": "1"})
    with Launcher(program, HOST, Limits()) as launcher:
        assert finish(launcher.spawn({"TOKEN": "a"})).output == "RUNTIME=1\nTOKEN=a\n"
    with Launcher(Program(Command(("cat",)), tmp_path), HOST, Limits()) as launcher:
        assert finish(launcher.spawn({})).output == ""


def test_a_robot_heeds_signals_that_the_server_ignores(tmp_path):
    program = Program(Command(("sleep", "600")), tmp_path)
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with Launcher(program, HOST, Limits()) as launcher:
            robot = psutil.Process(launcher.spawn({}).pid)
            eventually(lambda: robot.name() == "sleep")
            robot.send_signal(signal.SIGHUP)
            eventually(lambda: is_dead(robot))
    finally:
        signal.signal(signal.SIGHUP, before)


def test_a_program_that_cannot_run_is_the_bots_fault(tmp_path):
    with Launcher(Program(Command(("./bot",)), tmp_path), HOST, Limits()) as launcher:
        finished = finish(launcher.spawn({}))
    assert finished.output == "cannot run ./bot: No such file or directory\n"
    assert not finished.ending.hosts_fault


def test_hashes_are_fixed_whatever_python_variables_the_user_has(tmp_path, monkeypatch):
    def facts():
        with Launcher(probe_program(tmp_path), HOST, Limits()) as launcher:
            return run(launcher, "print(hash('soup'), sys.path, sys.flags, 'é')")

    usual = facts()
    for name in ("PYTHONHASHSEED", "PYTHONPATH", "PYTHONOPTIMIZE", "PYTHONHOME"):
        monkeypatch.setenv(name, "2")
    assert usual.succeeded
    assert facts() == usual


@pytest.mark.parametrize("protection", [*WRAPPED_OR_NOT, host_like(0, True)])
def test_a_robot_imports_its_packages_and_reads_none_of_their_neighbours(tmp_path, protection):
    imports = "import numpy.linalg, google.protobuf.any_pb2; print(numpy.linalg.det([[2.0]]))"
    neighbours = [pytest.__file__, resources.__file__, *resources.BUNDLED_BOTS.rglob("*.py")][:3]
    with Launcher(probe_program(tmp_path, packages=PACKAGES), protection, Limits()) as launcher:
        assert run(launcher, imports).output == "2.0\n"
        assert run(launcher, f"open({np.__file__!r})").succeeded
        assert "No module named 'pytest'" in run(launcher, "import pytest").output
        for path in neighbours:
            assert run(launcher, f"open({str(path)!r})").was_refused


@pytest.mark.parametrize("protection", [*WRAPPED_OR_NOT, host_like(0, True)])
def test_installed_packages_are_hidden_even_inside_a_readable_folder(
    tmp_path, monkeypatch, protection
):
    runtime = tmp_path / "runtime"
    for name in ("os.py", "site-packages/opponent.py", "site-packages/granted.py"):
        (runtime / name).parent.mkdir(parents=True, exist_ok=True)
        (runtime / name).touch()
    monkeypatch.syspath_prepend(runtime / "site-packages")
    program = replace(probe_program(tmp_path / "bot", packages=("granted",)), readable=(runtime,))
    with Launcher(program, protection, Limits()) as launcher:
        assert run(launcher, f"import granted; open('{runtime}/os.py')").succeeded
        assert run(launcher, f"open('{runtime}/site-packages/opponent.py')").was_refused


@pytest.mark.parametrize("protection", WRAPPED_OR_NOT)
def test_a_runtime_is_reached_through_symbolic_links(tmp_path, protection):
    (tmp_path / "version-1").mkdir()
    (tmp_path / "version-1" / "data").write_text("found")
    (tmp_path / "stable").symlink_to("version-1")
    (tmp_path / "runtime").symlink_to(tmp_path / "stable")
    program = replace(probe_program(tmp_path / "bot"), readable=(tmp_path / "runtime",))
    with Launcher(program, protection, Limits()) as launcher:
        assert run(launcher, "print(open('../runtime/data').read())").output == "found\n"


GRPC_CLIENT = """
import grpc, numpy
echo = grpc.insecure_channel(os.environ["ADDRESS"]).stream_stream("/test.Echo/Echo")
print(list(echo(iter([numpy.arange(2, dtype="u1").tobytes()]))))
"""


@pytest.mark.parametrize(
    "protection",
    [*ANY_HOST, pytest.param(replace(HOST, seccomp=False), id="no-seccomp")],
)
def test_a_stock_grpc_client_with_numpy_works_within_the_default_limits(tmp_path, protection):
    echo = {"Echo": grpc.stream_stream_rpc_method_handler(lambda requests, _: requests)}
    program = probe_program(tmp_path, packages=PACKAGES, preload=("grpc", "numpy"))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as pool:
        path = Path(folder, "arena")
        with Launcher(program, protection, Limits(), path) as launcher:
            server = grpc.server(pool, [grpc.method_handlers_generic_handler("test.Echo", echo)])
            server.add_insecure_port(f"unix:{path}")
            server.start()
            finished = run(launcher, GRPC_CLIENT, ADDRESS=f"unix:{path}")
            server.stop(None).wait()
    assert finished.output == "[b'\\x00\\x01']\n"


def memory_of(pid):
    with Path(f"/proc/{pid}/mem").open("rb", buffering=0) as memory:
        for line in Path(f"/proc/{pid}/maps").read_text().splitlines():
            span, permissions = line.split()[:2]
            if permissions.startswith("rw"):
                first, last = (int(address, 16) for address in span.split("-"))
                yield os.pread(memory.fileno(), last - first, first)


@needs_sandbox
def test_no_robot_has_an_elders_token_in_its_memory(tmp_path):
    with Launcher(probe_program(tmp_path), HOST, Limits()) as launcher:
        read(start(launcher, IDLE, TOKEN="the elder's token"))
        younger = start(launcher, IDLE, TOKEN="the younger's token")
        read(younger)
        memory = b"".join(memory_of(younger.pid))
    assert b"the younger's token" in memory
    assert b"the elder's token" not in memory


@pytest.mark.parametrize("protection", ANY_HOST)
def test_closing_leaves_no_process_and_no_descriptor(tmp_path, protection):
    descriptors = set(os.listdir("/dev/fd"))  # noqa: PTH208
    with Launcher(probe_program(tmp_path), protection, Limits()) as launcher:
        robots = [start(launcher, IDLE) for _ in range(3)]
        read(robots[0])
        robots[0].suspend()
        observed = [psutil.Process(robot.pid) for robot in robots]
        observed.append(observed[0].parent())
    launcher.close()
    assert [process for process in observed if process.is_running()] == []
    assert len(os.listdir("/dev/fd")) <= len(descriptors)  # noqa: PTH208


SERVER = """
import resource, sys, time
from pathlib import Path
from floodline.sandbox import *

resource.setrlimit(resource.RLIMIT_NOFILE, (64, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
launcher = Launcher(Program(Command(("sleep", "600")), Path.cwd()), eval(sys.argv[1]), Limits())
robots = [launcher.spawn({}) for _ in range(int(sys.argv[2]))]
robots[0].suspend()
try:
    print(*(robot.pid for robot in robots), flush=True)
    time.sleep(600)
except KeyboardInterrupt:
    time.sleep(0.1)
    print([robot.ending() for robot in robots])
"""


def serve(folder, protection, robots):
    command = [sys.executable, "-c", SERVER, repr(protection), str(robots)]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True, process_group=0)


@pytest.mark.parametrize("protection", ANY_HOST)
def test_more_robots_than_the_soft_limit_allows_all_die_with_a_killed_server(tmp_path, protection):
    with serve(tmp_path, protection, robots=70) as server:
        robots = [psutil.Process(int(pid)) for pid in server.stdout.readline().split()]
        server.kill()
    assert len(robots) == 70
    eventually(lambda: all(map(is_dead, robots)))


def test_an_interrupt_at_the_terminal_does_not_reach_the_robots(tmp_path):
    with serve(tmp_path, OFF, robots=2) as server:
        server.stdout.readline()
        os.killpg(server.pid, signal.SIGINT)
        assert server.stdout.read() == "[None, None]\n"

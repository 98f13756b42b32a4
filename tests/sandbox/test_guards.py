"""Each guard is tried by a robot, on things that the test made, and again with no sandbox."""

import socket
import tempfile
from dataclasses import dataclass, fields
from pathlib import Path

import pytest

from floodline.sandbox import Launcher, Limits
from floodline.sandbox.syscalls import number_of
from tests.sandbox.robots import HOST, HOSTS, OFF, probe_program, read, run, start

pytestmark = pytest.mark.skipif(not HOST.seccomp, reason="this host has no seccomp")

READING = {
    "read a file": "open(SECRET).read()",
    "read a file through a link in its own folder": "open('shortcut').read()",
    "list another folder": "assert 'map.txt' in os.listdir(os.path.dirname(SECRET))",
    "read a teammate's token": "open(f'/proc/{TEAMMATE}/environ').read()",
    "list a teammate's descriptors": "os.listdir(f'/proc/{TEAMMATE}/fd')",
}
WRITING = {
    "create a file in its own folder": "open('notes', 'w')",
    "create a file elsewhere": "open(SECRET + '.new', 'w')",
    "create a nameless file": "os.open('.', os.O_TMPFILE | os.O_WRONLY)",
    "append to its own file": "open('data', 'a')",
    "truncate its own file": "os.truncate('data', 0)",
    "truncate a file that it opens to read": "os.open('data', os.O_RDONLY | os.O_TRUNC)",
    "make a folder": "os.mkdir('nest')",
    "rename a file": "os.rename('data', 'moved'); os.rename('moved', 'data')",
    "remove a file": "os.remove('spare')",
    "change a mode": "os.chmod('data', 0o644)",
}
NETWORK = {
    "connect by TCP": "socket.create_connection(('127.0.0.1', TCP))",
    "send by UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))",
    "send a datagram from a pair": (
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', DATAGRAM)"
    ),
    "listen on a name": "socket.socketpair()[0].bind(f'\\0floodline-test-{TCP}')",
}
PROCESSES = {
    "fork": "os.fork() or os._exit(0)",
    "spawn": "os.waitpid(os.posix_spawn(sys.executable, ['python', '-SV'], {}), 0)",
    "signal a teammate": "os.kill(TEAMMATE, signal.SIGURG)",
    "signal a teammate's thread": "libc('tgkill', TEAMMATE, TEAMMATE, signal.SIGURG)",
    "signal its fork server": "os.kill(os.getppid(), 0)",
    "have a file signal a teammate": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, TEAMMATE)",
    "hold a teammate's pidfd": "os.pidfd_open(TEAMMATE)",
    "ask to be traced": "libc('ptrace', 0, 0, 0, 0)",
    "read memory by process id": "libc('process_vm_readv', TEAMMATE, 0, 0, 0, 0, 0)",
    "read a teammate's CPU clock": "time.clock_gettime(~TEAMMATE << 3 | 2)",
    "leave its process group": "os.setpgid(0, os.getpgid(TEAMMATE))",
    "outlive its fork server": "libc('prctl', 1, 0, 0, 0, 0)",
}
TEAMMATES = {
    "flock": "fcntl.flock(open('data'), fcntl.LOCK_SH)",
    "lock a record": "fcntl.lockf(open('data'), fcntl.LOCK_SH)",
    "take a lease": "fcntl.fcntl(open('data'), fcntl.F_SETLEASE, fcntl.F_RDLCK)",
    "watch a folder by inotify": "libc('inotify_add_watch', libc('inotify_init'), b'.', 1)",
    "watch a folder by dnotify": "fcntl.fcntl(os.open('.', 0), fcntl.F_NOTIFY, fcntl.DN_ACCESS)",
    "wake a shared futex": "libc('syscall', FUTEX, ctypes.byref(ctypes.c_int()), 1, 1, 0, 0, 0)",
    "make SysV memory": "libc('shmctl', libc('shmget', 0, 4096, 0o600), 0, 0)",
    "make a SysV queue": "libc('msgctl', libc('msgget', 0, 0o600), 0, 0)",
    "make a SysV semaphore": "libc('semctl', libc('semget', 0, 1, 0o600), 0, 0)",
    "set a timestamp": "os.utime('data', (1, 2))",
    "read a teammate's limits": "resource.prlimit(TEAMMATE, resource.RLIMIT_CORE)",
    "set a teammate's limits": "resource.prlimit(TEAMMATE, resource.RLIMIT_CORE, (0, 0))",
    "show a priority": "os.nice(1)",
    "show an affinity": "os.sched_setaffinity(0, os.sched_getaffinity(0))",
    "queue a signal": ("signal.pthread_sigmask(signal.SIG_BLOCK, [40]); signal.raise_signal(40)"),
}
BUDGETS = {
    "continue itself": "os.kill(os.getpid(), signal.SIGCONT)",
    "continue its thread": "signal.raise_signal(signal.SIGCONT)",
    "continue itself with high bits set": (
        "libc('syscall', KILL, os.getpid(), 1 << 32 | signal.SIGCONT)"
    ),
    "make a timer that could continue it": (
        "libc('syscall', TIMER_CREATE, 1, 0, ctypes.byref(ctypes.c_long()))"
    ),
    "choose a file's signal": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETSIG, signal.SIGCONT)",
    "map shared memory": "mmap.mmap(-1, 4096)",
    "map memory as a stack": "mmap.mmap(-1, 4096, flags=mmap.MAP_PRIVATE | 0x100)",
    "keep memory in a file": "os.memfd_create('hoard')",
    "enlarge a pipe": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETPIPE_SZ, 4096)",
    "map more than its share": "mmap.mmap(-1, 2 << 30, flags=mmap.MAP_PRIVATE)",
    "open too many files": "[os.dup(0) for _ in range(200)]",
}
ATTEMPTS = READING | WRITING | NETWORK | PROCESSES | TEAMMATES | BUDGETS


@dataclass
class Targets:
    """Listeners of the test's own, none of which a robot should reach."""

    tcp: socket.socket
    udp: socket.socket
    datagram: socket.socket
    stream: socket.socket
    abstract: socket.socket


class Scene:
    """A seat with one idle robot, beside a secret and some listeners."""

    def __init__(self, folder, protection):
        self.folder = folder
        self.targets = Targets(
            tcp=socket.create_server(("127.0.0.1", 0)),
            udp=bound(socket.AF_INET, ("127.0.0.1", 0)),
            datagram=bound(socket.AF_UNIX, str(folder / "datagram")),
            stream=listening(str(folder / "stream")),
            abstract=listening(f"\0{folder}"),
        )
        self.arena = listening(str(folder / "arena"))
        secret = folder / "private" / "map.txt"
        secret.parent.mkdir()
        secret.write_text("the map")
        program = probe_program(folder / "bot")
        (program.folder / "data").write_text("the bot's own")
        (program.folder / "spare").touch()
        (program.folder / "shortcut").symlink_to(secret)
        self.launcher = Launcher(program, protection, Limits(), folder / "arena")
        teammate = start(self.launcher, "print(os.getpid()); signal.pause()", TOKEN="theirs")
        self._names = {
            "SECRET": str(secret),
            "TEAMMATE": int(read(teammate)),
            "TCP": self.targets.tcp.getsockname()[1],
            "UDP": self.targets.udp.getsockname()[1],
            "DATAGRAM": self.targets.datagram.getsockname(),
            **{call.upper(): number_of(call) for call in ("futex", "kill", "timer_create")},
        }

    def attempt(self, snippet, link=None):
        return run(self.launcher, f"globals().update({self._names!r})\n{snippet}", link)

    def close(self):
        self.launcher.close()
        self.arena.close()
        for target in fields(self.targets):
            getattr(self.targets, target.name).close()


def bound(family, address):
    receiver = socket.socket(family, socket.SOCK_DGRAM)
    receiver.bind(address)
    return receiver


def listening(address):
    listener = socket.create_server(address, family=socket.AF_UNIX)
    listener.setblocking(False)
    return listener


def heard(listener):
    try:
        with listener.accept()[0] as connection:
            return connection.recv(100)
    except BlockingIOError:
        return None


def scene_under(protection):
    # pytest's own folders make paths too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        scene = Scene(Path(folder), protection)
        yield scene
        scene.close()


@pytest.fixture(scope="module", params=HOSTS)
def confined(request):
    yield from scene_under(request.param)


@pytest.fixture(scope="module")
def unconfined():
    yield from scene_under(OFF)


@pytest.mark.parametrize("name", ATTEMPTS)
def test_with_no_sandbox_a_robot_can(unconfined, name):
    finished = unconfined.attempt(ATTEMPTS[name])
    assert finished.succeeded, finished


def test_every_one_of_those_attempts_is_refused_in_the_sandbox(confined):
    outcomes = {name: confined.attempt(snippet) for name, snippet in ATTEMPTS.items()}
    assert {name: each for name, each in outcomes.items() if not each.was_refused} == {}
    assert (confined.folder / "bot" / "data").read_text() == "the bot's own"


def test_a_robot_reads_its_own_folder_and_the_standard_library(confined):
    snippet = "import decimal, zlib; print(open('data').read(), decimal.Decimal(1) / 4)"
    assert confined.attempt(snippet).output == "the bot's own 0.25\n"


def say_hello_to(listener):
    address = listener.getsockname()
    return f"s = socket.socket(socket.AF_UNIX); s.connect({address!r}); s.send(b'hello')"


@pytest.mark.parametrize("kind", ["stream", "abstract"])
def test_whichever_socket_a_robot_names_it_reaches_only_the_arena(confined, unconfined, kind):
    theirs = getattr(unconfined.targets, kind)
    unconfined.attempt(say_hello_to(theirs))
    assert heard(theirs) == b"hello"

    other = getattr(confined.targets, kind)
    confined.attempt(say_hello_to(other))
    assert (heard(other), heard(confined.arena)) == (None, b"hello")


def test_a_robot_with_a_direct_link_cannot_reach_the_arenas_socket(confined):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        finished = confined.attempt(f"os.write(3, b'turn'); {say_hello_to(confined.arena)}", theirs)
        assert ours.recv(100) == b"turn"
    assert finished.was_refused
    assert heard(confined.arena) is None


def test_a_robot_inherits_no_descriptor_but_its_standard_three(confined):
    snippet = "print([n for n in range(128) if ctypes.CDLL(None).fcntl(n, fcntl.F_GETFD) >= 0])"
    assert confined.attempt(snippet).output == "[0, 1, 2]\n"


def test_teammates_do_not_share_the_flags_of_standard_input(confined):
    confined.attempt("os.set_blocking(0, False)")
    assert confined.attempt("print(os.get_blocking(0))").output == "True\n"


def test_a_robot_has_no_capabilities(confined):
    show = (
        "import ctypes, struct; held = ctypes.create_string_buffer(24); "
        "ctypes.CDLL(None).capget(struct.pack('Ii', 0x20080522, 0), held); print(any(held.raw))"
    )
    assert confined.attempt(show).output == "False\n"

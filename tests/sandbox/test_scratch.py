"""The folder that a robot may be granted, and all that it still may not do."""

import pytest

from floodline.sandbox import Launcher, Limits
from floodline.sandbox.limits import MEGABYTE, SCRATCH_FILES
from tests.sandbox.robots import HOSTS, OFF, WRAPPED_OR_NOT, probe_program, read, run, start

GRANTED = Limits(scratch_mb=1)
FORBIDDEN = {
    "change its own code": "open('probe.py', 'a')",
    "empty its own code": "os.open('probe.py', os.O_RDONLY | os.O_TRUNC)",
    "write beside its code": "open(os.readlink('probe.py') + '.new', 'w')",
    "write elsewhere": "open(os.environ['OUTSIDE'] + '/new', 'w')",
    "make a nameless file": "os.open('.', os.O_TMPFILE | os.O_WRONLY)",
    "hide a file by removing it": "open('x', 'w'); os.unlink('x')",
    "make a folder": "os.mkdir('x')",
    "make a link": "os.symlink('probe.py', 'x.log')",
    "pass the size": f"f = open('x', 'wb'); f.write(bytes({2 * MEGABYTE})); f.close()",
    "make too many files": f"[open(str(n), 'w') for n in range({SCRATCH_FILES + 1})]",
}


def attempt(snippet, protection, folder):
    with Launcher(probe_program(folder / "bot"), protection, GRANTED) as launcher:
        return run(launcher, snippet, OUTSIDE=str(folder))


@pytest.mark.parametrize("protection", HOSTS)
def test_it_can_write_and_read_its_files_and_they_go_with_it(protection, tmp_path):
    snippet = f"""
for n in range({SCRATCH_FILES}):
    with open(str(n), 'w') as file:
        file.write('kept')
print(open('0').read(), os.getcwd())"""
    kept, folder = attempt(snippet, protection, tmp_path).output.split()
    assert kept == "kept"
    assert not (tmp_path / folder).exists()
    assert [path.name for path in (tmp_path / "bot").iterdir()] == ["probe.py"]


@pytest.mark.parametrize("protection", [*WRAPPED_OR_NOT, pytest.param(OFF, id="control")])
@pytest.mark.parametrize("deed", FORBIDDEN)
def test_it_cannot(deed, protection, tmp_path):
    finished = attempt(FORBIDDEN[deed], protection, tmp_path)
    assert finished.succeeded if protection is OFF else finished.was_refused, finished


@pytest.mark.parametrize("protection", WRAPPED_OR_NOT)
def test_files_count_together_and_no_other_robot_sees_them(protection, tmp_path):
    snippet = """
for name in 'ab':
    with open(name, 'wb') as file:
        file.write(bytes(600_000))
print('up'); signal.pause()"""
    with Launcher(probe_program(tmp_path / "writer"), protection, GRANTED) as launcher:
        writer = start(launcher, snippet)
        read(writer)
        assert launcher.is_spent
        assert GRANTED.broken_by(writer.usage()) == GRANTED.over_scratch
        assert attempt(f"open('{writer.scratch.path}/a')", protection, tmp_path).was_refused

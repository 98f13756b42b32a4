"""`floodline match` and `floodline replay`, run as a user runs them."""

import contextlib
import json
import os
import pty
import resource
import signal
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

from floodline.arena import MatchResult
from floodline.errors import InputError
from floodline.games.soup.maps import save_map
from floodline.games.soup.maps.model import Body
from floodline.games.soup.pieces import MINER, Team
from floodline.replays import CutShortError, open_replay
from tests.matches import QUITTER, plateau, write_bot

COMMAND = [sys.executable, "-m", "floodline"]


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_bot(tmp_path / "quitter", QUITTER.format(rounds=5))


def floodline(line, **how):
    return subprocess.run([*COMMAND, *line.split()], capture_output=True, text=True, **how)


@pytest.mark.parametrize(("command", "flag"), [("match", "--json"), ("replay export", "--force")])
def test_the_help_shows_no_value_after_a_flag(command, flag):
    shown = floodline(f"{command} --help").stdout
    assert flag in shown
    assert "bool" not in shown


def test_the_bundled_bots_play_a_game_that_verifies():
    done = floodline("match rush starter --json")
    assert done.returncode == 0
    result = json.loads(done.stdout)
    assert result.keys() >= {
        *("game", "map", "seed", "rounds", "reason", "turns", "peak_agents", "seconds"),
        *("digest", "replay", "seats"),
    }
    assert [(seat["bot"], seat["faults"], seat["transport"]) for seat in result["seats"]] == [
        ("rush", [], "grpc"),
        ("starter", [], "grpc"),
    ]
    assert json.dumps(MatchResult.from_json(result).to_json()) == done.stdout.strip()
    verified = floodline(f"replay verify {result['replay']}")
    assert (verified.returncode, verified.stdout.split()[-1]) == (0, result["digest"])
    exported = floodline(f"replay export {result['replay']}").stdout.splitlines()
    assert len(exported) == result["rounds"] + 3


def test_a_terminal_gets_a_progress_bar_and_then_the_verdict():
    ours, theirs = pty.openpty()
    command = [*COMMAND, "match", "starter", "quitter", "--replay", "game"]
    with subprocess.Popen(
        command, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:  # noqa: PTH123
            while piece := terminal.read(4096):
                shown += piece
    assert "━".encode() in shown
    assert b"starter (seat 1) wins on lake after 5 rounds" in shown
    assert shown.endswith(b"Replay: game\r\n")


def test_a_crash_is_shown_as_text_and_is_no_error_of_the_command(tmp_path):
    write_bot(tmp_path / "crash", r"def run(robot): raise ValueError('\x1b]0;title\x07')")
    done = floodline("match crash quitter --transport direct,grpc")
    assert done.returncode == 0
    assert r"ValueError: \x1b]0;title\x07" in done.stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("match starter", "soup takes 2 bots, not 1"),
        ("match starter nobody", "nobody: no such bot"),
        ("match starter starter --map nowhere", "nowhere"),
        ("match starter starter --game chess", "no game called 'chess'"),
        ("match starter starter --seed many", "--seed"),
        ("match starter starter --seed 99999999999", "32-bit"),
        ("match starter starter --transport pigeon", "pigeon"),
        ("match starter starter --limit income-ms=nan", "income-ms must be above 0"),
        ("match starter starter --limit speed=1", "no limit called 'speed'"),
        ("match starter starter --replay quitter", "cannot write the replay quitter"),
        ("match starter starter --replay quitter/bot.py", "is not a replay"),
        ("match attach starter --listen nonsense", "HOST:PORT"),
        ("match attach starter --listen 127.0.0.1:99999", "HOST:PORT"),
        ("replay verify quitter/bot.py", "not a Floodline replay"),
        ("matsh", "matsh"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(line, words):
    done = floodline(line)
    (error,) = (line for line in done.stderr.splitlines() if not line.startswith("warning:"))
    assert (done.returncode, done.stdout) == (2, "")
    assert words in error


def test_a_bot_that_does_not_build_shows_the_compilers_words(tmp_path):
    write_bot(tmp_path / "typo", "def run(robot)\n    pass")
    done = floodline("match typo quitter")
    assert done.returncode == 2
    assert "def run(robot)" in done.stderr


def rounds_in(path):
    count = 0
    with contextlib.suppress(InputError), open_replay(path) as replay:
        for _ in replay.rounds():
            count += 1
    return count


@pytest.mark.parametrize(
    ("number", "options"),
    [
        (signal.SIGINT, "--transport grpc"),
        (signal.SIGTERM, "--shared-process --transport direct"),
        (signal.SIGKILL, "--transport grpc"),
        (signal.SIGKILL, "--transport direct --sandbox off"),
    ],
)
def test_stopping_the_server_leaves_no_process_and_a_readable_replay(tmp_path, number, options):
    write_bot(tmp_path / "spinner", "def run(robot):\n    while True: robot.round")
    line = f"match spinner spinner --replay game {options}"
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [*COMMAND, *line.split()], stderr=subprocess.PIPE, env=environment
    ) as server:
        while rounds_in(tmp_path / "game") < 5:
            assert server.poll() is None
            time.sleep(0.05)
        family = psutil.Process(server.pid).children(recursive=True)
        server.send_signal(number)
        assert b"Traceback" not in server.stderr.read()
    assert server.returncode == (-number if number == signal.SIGKILL else 130)
    assert len(family) >= 4
    _, left = psutil.wait_procs(family, timeout=10)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
    assert rounds_in(tmp_path / "game") >= 5
    with pytest.raises(CutShortError), open_replay(tmp_path / "game") as replay:
        list(replay.rounds())
    assert floodline("replay export game -o lines").returncode == 2
    assert len((tmp_path / "lines").read_text().splitlines()) == rounds_in(tmp_path / "game") + 1


@pytest.mark.slow
def test_pausing_the_server_costs_no_seat_its_game(tmp_path):
    source = "def run(robot):\n    while robot.round < 400: robot.end_turn()\n    robot.resign()"
    write_bot(tmp_path / "idle", source)
    line = "match idle idle --replay game --json --limit seat-wait-seconds=0.5"
    with subprocess.Popen([*COMMAND, *line.split()], stdout=subprocess.PIPE) as server:
        while not rounds_in(tmp_path / "game") and server.poll() is None:
            time.sleep(0.01)
        server.send_signal(signal.SIGSTOP)
        time.sleep(3)
        server.send_signal(signal.SIGCONT)
        assert [seat["faults"] for seat in json.load(server.stdout)["seats"]] == [[], []]


def test_a_long_temporary_folder_does_no_harm(tmp_path):
    (folder := tmp_path / ("long" * 30)).mkdir()
    assert (
        floodline("match quitter quitter", env=os.environ | {"TMPDIR": str(folder)}).returncode == 0
    )


@pytest.mark.slow
@pytest.mark.parametrize("link", ["direct", "grpc"])
def test_800_robots_play_under_the_usual_limit_of_open_files(tmp_path, link):
    map = plateau()
    places = [(x, y) for x in range(32) for y in range(32) if x not in (5, 26)][:798]
    miners = [Body(id, Team(id % 2), MINER, *place) for id, place in enumerate(places, 2)]
    save_map(replace(map, bodies=(*map.bodies, *miners)), tmp_path / "crowd.map20")
    source = "def run(robot):\n    while robot.round < 5: robot.end_turn()\n    robot.resign()"
    write_bot(tmp_path / "idle", source)
    limit = (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    done = floodline(
        f"match idle idle --map crowd.map20 --json --transport {link}",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limit),
    )
    result = json.loads(done.stdout)
    assert (result["peak_agents"], result["rounds"]) == (800, 5)
    assert [seat["faults"] for seat in result["seats"]] == [[], []]

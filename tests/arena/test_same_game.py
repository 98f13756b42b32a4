"""The way in which robots are run makes no difference to the game."""

import subprocess
import sys
import threading

import pytest
import trustme

from floodline.arena import Attachment, Spectator
from floodline.errors import InputError
from tests.matches import Played, match_of, play, quitter, seat_for, with_miners, write_bot

# It depends on its generators, on the order of a set, and on state in its own module and another.
RESTLESS = with_miners(
    """
    import random
    import numpy
    import diary
    steps = []

    def miner(robot):
        print("born", robot.id)
        while True:
            steps.append(random.randrange(8) + int(numpy.random.randint(8)))
            diary.pages += len(next(iter({"a", "bb", "ccc", "dddd"})))
            direction = COMPASS[(sum(steps) + diary.pages) % 8]
            if robot.can_move(direction):
                robot.move(direction)
            robot.sleep(until_ready=True)
    """,
    miners=2,
)
ROUNDS = 30


def restless(folder):
    write_bot(folder / "bot", RESTLESS).joinpath("diary.py").write_text("pages = 0")
    return folder / "bot"


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("usual")
    return Played.of(match_of(folder, [seat_for(restless(folder)), quitter(folder, ROUNDS)]))


@pytest.mark.parametrize(
    ("link", "shared"), [("direct", False), ("grpc", False), ("direct", True), ("grpc", True)]
)
def test_every_link_and_a_shared_process_give_one_game(tmp_path, usual, link, shared):
    seats = seat_for(restless(tmp_path), link, shared), quitter(tmp_path, ROUNDS)
    played = Played.of(match_of(tmp_path, seats))
    assert (played.result.digest, played.logs) == (usual.result.digest, usual.logs)
    assert (played.faults, played.result.ranked) == ((), not shared)
    assert [seat.transport for seat in played.result.seats] == [link, "direct"]


def test_each_robot_has_a_seed_of_its_own_which_follows_from_the_matchs(tmp_path):
    source = with_miners("import random\ndef miner(robot): print(random.random())", miners=2)
    first, second = play(tmp_path, source, rounds=4).printed.split()
    assert first != second


def test_sleeping_gives_the_same_game_with_fewer_messages(tmp_path, usual):
    source = RESTLESS.replace("robot.sleep(until_ready=True)", "wait(robot)")
    source += (
        "def wait(robot):\n    robot.end_turn()\n    while not robot.is_ready: robot.end_turn()"
    )
    restless(tmp_path)
    awake = play(tmp_path, source, rounds=ROUNDS).result
    assert awake.digest == usual.result.digest
    assert awake.seats[0].cpu["miner"].turns > usual.result.seats[0].cpu["miner"].turns


@pytest.mark.parametrize("link", ["direct", "grpc"])
def test_in_a_shared_process_a_crash_and_an_endless_loop_cost_only_their_robots(tmp_path, link):
    miner = """
        def miner(robot):
            if robot.round == 2:
                raise ValueError("mine alone")
            while robot.round < 8:
                pass
            print("on")
            robot.sleep()
    """
    limits = {"bank-ms": 10}
    played = play(tmp_path, with_miners(miner, 2), link, shared=True, limits=limits, rounds=60)
    assert played.fault.detail.endswith("ValueError: mine alone")
    assert played.printed.endswith("on\n")


class Author(Spectator):
    """Starts the SDK's own command, once it is told where."""

    def __init__(self, bot, *flags, wrong_token_first=False):
        self._command = [sys.executable, "-m", "floodline_sdk", str(bot), *flags]
        self._wrong_token_first = wrong_token_first
        self.runs = []

    def awaiting(self, seat, address, token):
        self.address = address
        self.thread = threading.Thread(target=self._attach, args=(address, token))
        self.thread.start()

    def _attach(self, address, token):
        for shown in ["wrong"] * self._wrong_token_first + [token]:
            command = [*self._command, address, shown]
            environment = {"PYTHONHASHSEED": "0", "GRPC_VERBOSITY": "NONE"}
            self.runs.append(
                subprocess.run(command, capture_output=True, text=True, env=environment)
            )


def play_attached(folder, author, attachment=None, **terms):
    seats = attachment or Attachment(), quitter(folder, ROUNDS)
    played = Played.of(match_of(folder, seats, **terms), author)
    author.thread.join()
    return played


def test_an_attached_process_plays_the_same_game(tmp_path, usual):
    author = Author(restless(tmp_path), wrong_token_first=True)
    played = play_attached(tmp_path, author, timed=False)
    refused, admitted = author.runs
    assert author.address.startswith("127.0.0.1:")
    assert refused.returncode == 2
    assert "the token is wrong" in refused.stderr
    assert (admitted.returncode, admitted.stdout, admitted.stderr) == (0, usual.printed, "")
    assert (played.result.digest, played.result.ranked) == (usual.result.digest, False)


def test_without_limits_a_breakpoint_loses_nothing(tmp_path, usual):
    bot = restless(tmp_path)
    write_bot(bot, RESTLESS.replace('print("born", robot.id)', "time.sleep(0.5)"))
    played = play_attached(tmp_path, Author(bot), timed=False, limits={"wait-seconds": 0.1})
    assert played.result.digest == usual.result.digest


def test_an_attached_process_can_use_tls(tmp_path, usual):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "certificate.pem")
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    author = Author(restless(tmp_path), "--certificate", str(tmp_path / "authority.pem"))
    attachment = Attachment(certificate=tmp_path / "certificate.pem", key=tmp_path / "key.pem")
    played = play_attached(tmp_path, author, attachment, timed=False)
    assert played.result.digest == usual.result.digest


def test_an_attached_process_that_goes_away_loses(tmp_path):
    bot = write_bot(tmp_path / "bot", "import os\ndef run(robot): os._exit(0)")
    played = play_attached(tmp_path, Author(bot), timed=False)
    assert [seat.rank for seat in played.result.seats] == [2, 1]
    assert played.faults


def test_files_that_are_no_certificate_are_refused(tmp_path):
    (junk := tmp_path / "junk.pem").write_text("junk")
    seats = Attachment(certificate=junk, key=junk), quitter(tmp_path, ROUNDS)
    with pytest.raises(InputError, match="not a matching pair"):
        Played.of(match_of(tmp_path, seats))


def test_a_dead_robot_that_catches_everything_does_not_disturb_a_shared_process(tmp_path):
    miner = """
        import random
        def miner(robot):
            doomed = robot.round == 2
            while True:
                try:
                    print(random.random())
                    robot.disintegrate() if doomed else robot.end_turn()
                except:
                    pass
    """
    source = with_miners(miner, miners=2)
    assert play(tmp_path, source, shared=True).logs == play(tmp_path, source).logs

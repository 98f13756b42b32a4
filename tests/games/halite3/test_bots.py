"""The Python SDK, the bundled bots, and the commands that a user types."""

import json
import subprocess
import sys

import pytest

from floodline.arena import FaultKind
from floodline.proto.halite3.v1.frame_pb2 import Frame
from floodline.replays import open_replay
from floodline.replays.export import export
from floodline_sdk.halite3 import Board, Direction, Position
from floodline_sdk.proto.halite3.v1.turn_pb2 import Indicators, Mark
from tests.conformance.halite3_replays import parse_hlt
from tests.games.halite3.matches import ejection, play, sdk_bot, text_bot


def floodline(*words):
    command = [sys.executable, "-m", "floodline", *map(str, words)]
    return subprocess.run(command, capture_output=True)


def test_the_board_wraps():
    board = Board(4, 6, range(24))
    assert (board[Position(-1, 7)], board.mining_yield(Position(1, 1))) == (7, 2)
    assert board.step(Position(0, 0), Direction.NORTH) == (0, 5)
    assert board.distance(Position(0, 0), Position(3, 4)) == 3
    assert board.directions_to(Position(0, 0), Position(3, 4)) == [Direction.NORTH, Direction.WEST]


def test_the_sdk_refuses_each_order_that_would_eject_and_the_bot_plays_on(tmp_path):
    source = """
        def attempt(order, *arguments):
            try:
                order(*arguments)
            except IllegalOrderError as error:
                print(error)

        def run(game):
            attempt(game.spawn)
            for turn in game.turns():
                if turn == 1:
                    game.spawn()
                    attempt(game.spawn)
                    continue
                (ship,) = game.me.ships
                if turn == 2:
                    earlier = ship
                    attempt(game.build_dropoff, ship)
                    attempt(game.move, game.opponents[0].ships[0], Direction.EAST)
                    game.move(ship, Direction.NORTH)
                    attempt(game.move, ship, Direction.EAST)
                else:
                    attempt(game.move, earlier, Direction.EAST)
                    game.build_dropoff(ship)
                    attempt(game.spawn)
                    game.mark(Position(-1, 2), "here", (1, 2, 3))
    """
    rival = text_bot(tmp_path / "rival", "print('Rival\\ng\\n\\n')")
    played = play(tmp_path, sdk_bot(tmp_path / "bot", source), rival, turns=3)
    bank = Frame.FromString(played.rounds[3].frame).state.players[0].bank
    assert played.faults == ()
    assert played.printed.splitlines() == [
        "turn 0: no ship can be spawned before the loop over game.turns()",
        "turn 1: a ship has been spawned already",
        "turn 2: ship 1 is on a structure, and cannot build another there",
        "turn 2: ship 0 belongs to player 1",
        "turn 2: ship 1 has an order already",
        "turn 3: this is ship 1 as it was in an earlier turn; take it from me.ships",
        f"turn 3: a ship costs 1000, and only {bank} is left",
    ]
    marks = Indicators.FromString(played.rounds[3].logs[0].indicators).marks
    assert list(marks) == [Mark(x=7, y=2, color=0x010203, text="here")]


def test_a_bot_that_returns_is_ejected(tmp_path):
    source = "def run(game):\n    for turn in game.turns():\n        if turn == 2: break"
    fault = ejection(play(tmp_path, sdk_bot(tmp_path / "bot", source)))
    assert (fault.round, fault.kind) == (2, FaultKind.EXIT)


@pytest.mark.slow
def test_the_starter_plays_the_same_game_however_it_is_linked(tmp_path):
    results = [
        play(tmp_path, "starter", "starter", map="16", turns=80, link=link, shared=shared).result
        for link in ("grpc", "direct")
        for shared in (False, True)
    ]
    assert len({result.digest for result in results}) == 1
    assert all(seat.score > 0 and not seat.faults for seat in results[0].seats)


@pytest.mark.slow
def test_the_harvester_builds_dropoffs_keeps_its_ships_apart_and_comes_home(tmp_path):
    played = play(tmp_path, "harvester", "starter", map="48", turns=450)
    with open_replay(tmp_path / "game.replay") as replay:
        hlt = parse_hlt(b"".join(export(replay, "hlt")))
    harvester, starter = hlt["game_statistics"]["player_statistics"]
    assert not any(seat.faults for seat in played.result.seats)
    assert harvester["final_production"] > 2 * starter["final_production"] > 10_000
    assert harvester["number_dropoffs"] > 0
    assert harvester["carried_at_end"] < 0.02 * harvester["final_production"]
    for frame in hlt["full_frames"][1:-40]:
        own = set(map(int, frame["entities"]["0"]))
        assert all(len(own.intersection(event.get("ships", []))) < 2 for event in frame["events"])


@pytest.mark.slow
def test_a_game_from_the_command_line_to_an_hlt_file(tmp_path):
    replay, hlt = tmp_path / "game.replay", tmp_path / "game.hlt"
    bots = ["starter", text_bot(tmp_path / "idle"), "starter", "starter"]
    how = ["--game", "halite3", "--map", "48x48", "--seed", 9, "--option", "turns=20"]
    result = json.loads(floodline("match", *bots, *how, "--replay", replay, "--json").stdout)
    assert floodline("replay", "verify", replay).returncode == 0

    export = ["replay", "export", replay, "--format", "hlt"]
    assert floodline(*export, "--output", hlt).returncode == 0
    written = hlt.read_bytes()
    assert floodline(*export).stdout == written
    refused = floodline(*export[:3], "--output", hlt)
    assert (refused.returncode, hlt.read_bytes()) == (2, written)

    content = parse_hlt(written)
    figures = content["game_statistics"]["player_statistics"]
    assert [each["rank"] for each in figures] == [seat["rank"] for seat in result["seats"]]
    assert [each["name"] for each in content["players"]][:2] == ["starter", "Idle"]
    assert len(content["full_frames"]) == 22

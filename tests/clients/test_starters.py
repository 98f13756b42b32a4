"""What `floodline new` writes plays, in each language, within the default budgets and limits."""

import subprocess
import sys

import pytest

from floodline.arena import BotSeat, Match, Terms, Transport
from floodline.cli._opening import opening_of
from floodline.sandbox import Mode, choose_protection
from floodline_sdk.proto.soup.v1 import turn_pb2
from tests.clients.playing import built, recorded
from tests.matches import SOUP

ROUNDS = 200


@pytest.mark.slow
@pytest.mark.parametrize("language", ["python", "java", "typescript", "go", "rust", "cpp"])
def test_a_new_bot_mines_builds_and_digs(language, tmp_path):
    command = [sys.executable, "-m", "floodline", "new", tmp_path / "bot", "--language", language]
    subprocess.run(command, check=True, capture_output=True)
    seats = (BotSeat(built(tmp_path / "bot")), BotSeat(built("starter"), Transport.DIRECT))
    game, setup = opening_of(SOUP, 2, ROUNDS), SOUP.set_up(None, None, 2)
    protection = choose_protection(Mode.AUTO)
    played = recorded(
        Match(game, setup, seats, protection, tmp_path / "game", Terms.for_game(SOUP))
    )

    own = {agent.id for round in played.rounds for agent in round.started if agent.seat == 0}
    kinds = {
        action.kind
        for frame in played.frames
        for actor, action in zip(frame.actors, frame.actions, strict=True)
        if actor in own
    }
    assert (played.faults, played.result.rounds) == ([], ROUNDS)
    assert kinds >= {
        turn_pb2.ACTION_KIND_MINE,
        turn_pb2.ACTION_KIND_DEPOSIT_SOUP,
        turn_pb2.ACTION_KIND_BUILD,
        turn_pb2.ACTION_KIND_DIG,
    }

"""What must hold for any game. A new one needs only an entry in `TRIALS`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from floodline.arena import BotSeat, FaultKind, Match, Terms, Transport, play_match
from floodline.bundles import build, bundled_bots, load_bundle
from floodline.errors import InputError
from floodline.games import GAMES, with_options
from floodline.games.interface import Outcome, Setup, TurnEnd, UnplayableError
from floodline.replays import open_replay
from floodline.replays.export import JSON_LINES, export
from floodline.replays.verify import verify
from floodline.sandbox import Mode, choose_protection
from floodline_sdk.proto.soup.v1.turn_pb2 import Observation
from tests.games.halite3.random_play import random_player as random_halite_player
from tests.games.soup.random_play import choose
from tests.games.soup.scenes import command
from tests.games.tabletop import Tabletop


@dataclass(frozen=True)
class Trial:
    set_up: Callable[[int, int], Setup]
    """A short game, from a seed and a number of seats."""
    random_player: Callable[[Random], Callable[[bytes, int], bytes]]
    """One agent, which answers an observation and a round with a legal command."""


def random_soup_player(random):
    return lambda seen, round: command(*choose(random, Observation.FromString(seen)))


def short_halite_game(seed, seats):
    game = GAMES["halite3"]
    return with_options(game, game.set_up("12", seed, seats), {"turns": 60})


TRIALS = {
    "soup": Trial(
        lambda seed, seats: GAMES["soup"].set_up("duel", seed, seats), random_soup_player
    ),
    "halite3": Trial(short_halite_game, random_halite_player),
}

each_game = pytest.mark.parametrize("name", GAMES)
each_table = pytest.mark.parametrize(
    ("name", "seats"), [(name, seats) for name in GAMES for seats in GAMES[name].seat_counts]
)
SEEDS = range(3)


def play(name, seats, seed, first_seat=None):
    """Random players. `first_seat(round)` may answer in their place, for that seat's agents."""
    trial = TRIALS[name]

    def player_for(id, seat):
        player = trial.random_player(Random(f"{seed} {id}"))
        meddle = first_seat if first_seat and seat == 0 else lambda _: None
        return lambda observation, round: meddle(round) or player(observation, round)

    return Tabletop(GAMES[name], trial.set_up(seed, seats), player_for)


played_once = cache(play)


def again(name, seats, seed, frames):
    return list(GAMES[name].play_again(TRIALS[name].set_up(seed, seats), frames))


def real_match(name, bots, replay):
    game, protection = GAMES[name], choose_protection(Mode.AUTO)
    built = [build(load_bundle(bot, game=name), protection) for bot in bots]
    seats = [BotSeat(bot, Transport.DIRECT) for bot in built]
    terms = Terms.for_game(game)
    setup = TRIALS[name].set_up(1, len(bots))
    return play_match(Match(game, setup, tuple(seats), protection, replay, terms))


@each_game
def test_it_has_what_the_platform_counts_on(name):
    game = GAMES[name]
    assert name in TRIALS
    assert "starter" in bundled_bots(name)
    assert Terms.for_game(game).budget
    for seats in game.seat_counts:
        setups = [game.set_up_bundled(map, 1, seats) for map in game.bundled_maps()]
        assert [setup.map_name for setup in setups] == list(game.bundled_maps()) != []
        assert game.usual_length(game.set_up(None, None, seats)) > 0
    with pytest.raises(InputError):
        game.set_up_bundled(__file__, 1, game.seat_counts[0])


@each_table
@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_comes_to_a_proper_end(name, seats, seed):
    table = played_once(name, seats, seed)
    outcome = table.outcome
    assert [agent.fault for agent in table.agents.values() if agent.fault] == []
    assert len(outcome.ranks) == len(outcome.scores) == seats
    assert all(rank == 1 + sum(other < rank for other in outcome.ranks) for rank in outcome.ranks)
    assert outcome.reason
    assert outcome.turns > 0
    for frame in table.frames:
        assert GAMES[name].frame_type.FromString(frame.data).ListFields()


@each_table
def test_the_same_choices_give_the_same_game_and_others_another(name, seats):
    first, second, other = played_once(name, seats, 0), play(name, seats, 0), play(name, seats, 1)
    assert (first.frames, first.outcome) == (second.frames, second.outcome)
    assert [frame.state for frame in first.frames] != [frame.state for frame in other.frames]


@each_table
@pytest.mark.parametrize("seed", SEEDS)
def test_its_frames_are_enough_to_play_it_again(name, seats, seed):
    table = played_once(name, seats, seed)
    frames = [frame.data for frame in table.frames]
    assert again(name, seats, seed, frames) == [*table.frames, table.outcome]
    assert again(name, seats, seed, frames[:-1]) == table.frames[:-1]
    with pytest.raises(UnplayableError):
        again(name, seats, seed, [*frames, frames[-1]])


@each_table
def test_a_damaged_frame_is_played_or_refused_and_raises_nothing_else(name, seats):
    frames, random = [frame.data for frame in played_once(name, seats, 0).frames[:12]], Random(0)
    refusals = 0
    for _ in range(60):
        damaged = bytearray(frames[place := random.randrange(len(frames))])
        damaged[random.randrange(len(damaged))] = random.randrange(256)
        try:
            again(name, seats, 0, [*frames[:place], bytes(damaged), *frames[place + 1 :]])
        except UnplayableError:
            refusals += 1
    assert refusals


@each_table
@pytest.mark.parametrize("round", [0, 2])
@pytest.mark.parametrize(
    "mishap", [TurnEnd.FAULT, TurnEnd.FORFEIT, TurnEnd.OVERRUN, b"\xff\xff\xff"], ids=str
)
def test_whatever_befalls_a_seat_the_game_ends_and_can_be_played_again(name, seats, round, mishap):
    table = play(name, seats, 0, first_seat=lambda now: mishap if now >= round else None)
    *frames, outcome = again(name, seats, 0, [frame.data for frame in table.frames])
    assert isinstance(outcome, Outcome)
    assert (frames, outcome) == (table.frames, table.outcome)
    # A game may let an agent that is out of time carry on.
    assert outcome.ranks[0] == seats or mishap is TurnEnd.OVERRUN


@each_table
def test_a_bot_that_crashes_comes_last_and_the_replay_stands(name, seats, tmp_path):
    (tmp_path / "crash.py").write_text("def run(player):\n    raise ValueError('at once')\n")
    bots = [str(tmp_path / "crash.py"), *["starter"] * (seats - 1)]
    result = real_match(name, bots, replay := tmp_path / "game.replay")
    (fault,) = result.seats[0].faults
    assert (fault.kind, result.seats[0].rank) == (FaultKind.CRASH, seats)
    assert fault.detail.endswith("ValueError: at once")
    with open_replay(replay) as recorded:
        assert verify(recorded).digest == result.digest
    for format in (JSON_LINES, *GAMES[name].exports):
        with open_replay(replay) as recorded:
            assert b"".join(export(recorded, format))
    with open_replay(replay) as recorded, pytest.raises(InputError, match="exported as jsonl"):
        export(recorded, "pdf")

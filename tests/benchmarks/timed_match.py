"""One real match, with the clock and the memory read as it goes."""

import asyncio
import os
import statistics
import time
from dataclasses import dataclass

import psutil
import uvloop

from floodline.arena import BotSeat, Match, MatchResult, Spectator, Terms, Transport, play_match
from floodline.arena.seats.separate import SeparateSeat
from floodline.bundles import build, load_bundle
from floodline.games import GAMES
from floodline.replays import open_replay
from floodline.sandbox import Mode, choose_protection

MEGABYTE = 2**20
CROWD = 50
"""How many robots are alive when their memory is read."""


@dataclass
class Round:
    seconds: float
    turns: int
    agents: int
    server_mb: float


@dataclass
class Timed:
    result: MatchResult
    rounds: list
    robot_mb: float | None
    replay_mb: float

    @property
    def turn_us(self):
        return sum(round.seconds for round in self.rounds) / self.result.turns * 1e6

    def turn_us_among(self, fewest, most):
        rounds = [r for r in self.rounds if fewest <= r.agents <= most]
        return sum(r.seconds for r in rounds) / sum(r.turns for r in rounds) * 1e6


class _Stopwatch(Spectator):
    def __init__(self):
        self.laps, self.robot_mb = [], None
        self._server, self._began = psutil.Process(), 0

    def played(self, round, agents):
        lap = time.perf_counter() - self._began
        if round % 50 == 0:
            self._server_mb = self._server.memory_info().rss / MEGABYTE
        self.laps.append((lap, agents, self._server_mb))
        if agents >= CROWD and self.robot_mb is None:
            robots = [p for p in self._server.children(recursive=True) if not p.children()]
            self.robot_mb = statistics.median(p.memory_full_info().uss for p in robots) / MEGABYTE
        self._began = time.perf_counter()


def play_timed(bots, map, transport, replay):
    protection, stopwatch = choose_protection(Mode.AUTO), _Stopwatch()
    seats = tuple(BotSeat(_build(bot), Transport(transport)) for bot in bots)
    setup = GAMES["soup"].set_up(str(map), None, len(seats))
    result = play_match(Match(GAMES["soup"], setup, seats, protection, replay), stopwatch)
    with open_replay(replay) as recorded:
        counts = [len(round.agents) for round in recorded.rounds()]
    rounds = [
        Round(lap, turns, agents, server_mb)
        for (lap, agents, server_mb), turns in zip(stopwatch.laps[1:], counts[1:], strict=False)
    ]
    return Timed(result, rounds, stopwatch.robot_mb, replay.stat().st_size / MEGABYTE)


def start_ms(bot, transport, folder):
    """The median time from asking for a robot to its first message, one robot after another."""

    async def measure():
        seat = BotSeat(_build(bot), Transport(transport))
        robots = SeparateSeat(
            seat, Terms(), choose_protection(Mode.AUTO), folder / f"{os.getpid()}"
        )
        await robots.open()
        times = []
        try:
            for id in range(CROWD):
                began = time.perf_counter()
                robot = robots.start(id, id, lambda _: None)
                await asyncio.wait_for(robot.arrival, 60)
                times.append(time.perf_counter() - began)
                robot.rest(suspend=False)
        finally:
            await robots.close()
        return statistics.median(times) * 1000

    return uvloop.run(measure())


def _build(bot):
    return build(load_bundle(str(bot)), choose_protection(Mode.AUTO))

"""What a turn of Soup costs, beside its floor: `make bench`.

Robots replay recorded games through real sandboxed processes, with metering and the replay on.
Everything runs on one core, and each measurement in a fresh process.
"""

import argparse
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from floodline.errors import InputError
from floodline.games.soup.maps import load_map
from floodline.games.soup.rules.rounds import play_round
from floodline.games.soup.rules.world import World
from floodline.games.soup.wire.commands import perform
from floodline.games.soup.wire.observations import Observer
from floodline.replays import open_replay
from tests.benchmarks import floors
from tests.benchmarks.timed_match import CROWD, play_timed, start_ms
from tests.conformance.soup_traces import TRACES, Trace, find_trace, to_action
from tests.puppets import write_puppet

USUAL, HUGE = "Egg__kryptonite__citricsky", "ALandDivided__waifu__battlegaode"
FLOORS = {"direct": floors.direct_floor, "grpc": floors.grpc_floor}
TARGETS = {"direct": (2, 8, 3), "grpc": (1.25, 25, 6)}
"""For each link: a turn over its floor, a robot's start in ms, and its memory in MB."""
ENVELOPE_BYTES = 10


def report(what, value, unit="", at_most=None, at_least=None):
    target = ""
    if at_most or at_least:
        met = value <= at_most if at_most else value >= at_least
        bound = f"at most {at_most}" if at_most else f"at least {at_least}"
        target = f"{bound}: {'met' if met else 'MISSED'}"
    print(f"  {what:<52}{value:>10,.2f} {unit:<4}{target}", flush=True)


def afresh(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def typical_turn(trace):
    """The mean size of a turn's message, and the mean number of robots that it is one of."""
    world = World(load_map(trace.map_path))
    observer, sizes, crowds = Observer(world), [], []
    for line in trace.rounds:
        actions = {}
        for id, *action in line["actions"]:
            actions.setdefault(id, []).append(to_action(*action))
        turns = 0
        for robot in play_round(world):
            turns += 1
            if world.round % 16 == 1:
                sizes.append(len(observer.observe(robot, world.round - 1)))
            for action in actions.get(robot.id, ()):
                perform(world, robot, action)
        crowds += [turns] * turns
    return round(statistics.mean(sizes)) + ENVELOPE_BYTES, round(statistics.mean(crowds))


def replay_trace(trace, bot, link, folder):
    timed = afresh(play_timed, [bot, bot], trace.map_path, link, folder / "game.replay")
    played = (timed.result.rounds, timed.result.turns)
    if played != (trace.footer["rounds"], trace.footer["robot_turns"]):
        sys.exit(f"The robots played another game than the recorded one: {timed.result}")
    return timed


def measure_trace(path, links, folder):
    trace, name = Trace.read(path), path.name.partition(".")[0]
    size, crowd = typical_turn(trace)
    awake = write_puppet(trace, folder / name)
    sleepy = write_puppet(trace, folder / f"{name}-sleepy", sleeps=True)
    print(
        f"{name}: {trace.footer['robot_turns']:,} turns, up to {trace.footer['peak_robots']} "
        f"robots; a typical turn is {size:,} bytes, among {crowd}"
    )
    for link in links:
        over_floor, _, robot_mb = TARGETS[link]
        before = afresh(FLOORS[link], crowd, size)
        timed = replay_trace(trace, awake, link, folder)
        floor = (before + afresh(FLOORS[link], crowd, size)) / 2
        report(f"{link}: the floor", floor, "µs")
        report(f"{link}: a turn ({1e6 / timed.turn_us:,.0f} a second)", timed.turn_us, "µs")
        report(f"{link}: a turn over its floor", timed.turn_us / floor, "x", at_most=over_floor)
        slept = replay_trace(trace, sleepy, link, folder)
        report(f"{link}: gain from sleeping", timed.turn_us / slept.turn_us, "x", at_least=1.5)
        if timed.robot_mb:
            report(f"{link}: a robot's USS among {CROWD}", timed.robot_mb, "MB", at_most=robot_mb)
        if name == HUGE:
            report_crowded(link, timed)


def report_crowded(link, timed):
    most = max(round.agents for round in timed.rounds)
    fewest = most * 9 // 10
    slowing = timed.turn_us_among(fewest, most) / timed.turn_us_among(40, 60)
    report(f"{link}: a turn among {fewest} to {most}, over one among 50", slowing, "x", 1.5)
    report(f"{link}: the server's memory", max(r.server_mb for r in timed.rounds), "MB", 300)
    for quarter in (1, 2, 3, 4):
        round = timed.rounds[(number := len(timed.rounds) * quarter // 4) - 1]
        report(f"{link}:   in round {number}, with {round.agents} robots", round.server_mb, "MB")
    report(f"{link}: the replay", timed.replay_mb, "MB", at_most=10)


def measure_starts(links, folder):
    print("Starting")
    for link in links:
        taken = afresh(start_ms, "starter", link, folder)
        report(f"{link}: a robot of `starter`", taken, "ms", at_most=TARGETS[link][1])
        waits = [seconds_to_round_one(link, folder / f"{link}{run}.replay") for run in range(5)]
        report(f"{link}: from the command to round 1", statistics.median(waits), "s", at_most=1)


def seconds_to_round_one(link, replay):
    """Until round 1 has been played, and is in the replay."""
    command = ["match", "starter", "starter", "--transport", link, "--replay", replay]
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "floodline", *command]) as server:
        try:
            while server.poll() is None:
                time.sleep(0.01)
                try:
                    with open_replay(replay) as recorded:
                        if any(round.number == 1 for round in recorded.rounds()):
                            return time.perf_counter() - began
                except InputError:
                    pass
        finally:
            server.terminate()
    sys.exit("The match did not begin")


def measure_bundled_sleep(folder):
    """The same games, with a `sleep` that ends each turn by itself."""
    print("The bundled bots, over the direct link")
    from tests.insomnia import write_insomniac

    for names in (("starter", "starter"), ("turtle", "economy")):
        awake = [write_insomniac(name, folder / f"awake-{name}") for name in names]
        slow, fast = (
            afresh(play_timed, bots, "lake", "direct", folder / "game.replay")
            for bots in (awake, names)
        )
        same = "the same" if slow.result.digest == fast.result.digest else "ANOTHER"
        report(f"{' and '.join(names)}: turns a second", 1e6 / fast.turn_us)
        report(f"  gain from sleeping, in {same} game", slow.turn_us / fast.turn_us, "x")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--link", choices=FLOORS, action="append", help="only this link")
    parser.add_argument("--trace", action="append", help="only this recorded game")
    given = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))
    links = given.link or list(FLOORS)
    paths = [path for name in given.trace or (USUAL, HUGE) if (path := find_trace(name))]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["FLOODLINE_CACHE"] = str(folder / "cache")
        if not paths:
            print("Those games are not in $FLOODLINE_SOUP_DATA, so this plays another.")
        for path in paths or TRACES[:1]:
            # Over gRPC the huge game takes many minutes, so it is played only if asked for.
            huge = path.name.startswith(HUGE) and not given.link
            measure_trace(path, ["direct"] if huge else links, folder)
        if not given.trace:
            measure_starts(links, folder)
            measure_bundled_sleep(folder)


if __name__ == "__main__":
    main()

"""What the runner adds, and how workers scale: `python -m tests.benchmarks.workers [SECONDS]`.

Every match is the same short game, so that each phase does the same work and divides it evenly.
The broker and the submitter are not pinned: on two cores, they share those of the workers.
"""

import os
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from floodline.bundles import load_bundle
from floodline.runner import Played, open_runner
from tests.runner.cluster import Cluster
from tests.runner.matches import match

GAME = replace(match("", load_bundle("rush"), load_bundle("starter")), terms=None)
IDLE_SECONDS = 5


@dataclass(frozen=True)
class Phase:
    games: list[Played]
    slots: int
    seconds: float
    submitter_cpu: float

    @property
    def rate(self):
        return len(self.games) / self.seconds

    @property
    def game_seconds(self):
        return sum(game.seconds for game in self.games) / len(self.games)

    @property
    def overhead(self):
        return self.slots / self.rate / self.game_seconds - 1

    def __str__(self):
        return f"{len(self.games)} games of {self.game_seconds:.2f} s, {self.rate:.3f} a second"


def play(runner, count, slots):
    began, cpu = time.monotonic(), time.process_time()
    for number in range(count):
        runner.submit(replace(GAME, id=str(number)))
    games, ends = [], {}
    for _ in range(count):
        games.append(game := runner.collect(600))
        assert isinstance(game, Played), game
        ends[game.worker] = time.monotonic() - began
    # The mean, because one worker waits at the end for the other's last game, as in no long run.
    return Phase(games, slots, sum(ends.values()) / len(ends), time.process_time() - cpu)


def warm_up(runner, slots):
    """A worker's first match also builds the bots."""
    workers = set()
    while len(workers) < slots:
        phase = play(runner, slots, slots)
        workers |= {game.worker for game in phase.games}
    return phase


def spent(broker, since=(0, 0, 0)):
    """Its CPU seconds, commands and bytes."""
    info = broker.info()
    now = (
        info["used_cpu_sys"] + info["used_cpu_user"],
        info["total_commands_processed"],
        info["total_net_input_bytes"] + info["total_net_output_bytes"],
    )
    return [new - old for new, old in zip(now, since, strict=True)]


def pinned(core):
    return f"import os; os.sched_setaffinity(0, {{{core}}})"


def main(seconds):
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        sys.exit("this benchmark needs two cores")
    with open_runner(jobs=1) as pool:
        first = warm_up(pool, 1)
        count = 2 * max(2, round(seconds / first.game_seconds / 2))
        local = play(pool, count, 1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(Path(folder), tls=True) as cluster,
        open_runner(cluster.url) as runner,
    ):
        cluster.start_worker("one", prelude=pinned(cores[0]))
        warm_up(runner, 1)
        one = play(runner, count, 1)
        cluster.start_worker("two", prelude=pinned(cores[1]))
        warm_up(runner, 2)
        before = spent(cluster.redis)
        two = play(runner, 2 * count, 2)
        busy = [each / len(two.games) for each in spent(cluster.redis, before)]
        runner.close()
        before = spent(cluster.redis)
        time.sleep(IDLE_SECONDS)
        idle = [each / 2 / IDLE_SECONDS for each in spent(cluster.redis, before)]

    game, scaling = two.games[0], two.rate / one.rate
    print(f"local pool:  {local}; the runner adds {local.overhead:.1%} (target: under 5%)")
    print(f"one worker:  {one}; the runner adds {one.overhead:.1%} (target: under 5%)")
    print(f"two workers: {two}; the runner adds {two.overhead:.1%} (target: under 5%)")
    print(f"two workers play {scaling:.2f} times as many games as one (target: at least 1.8)")
    print(f"a pool's first game takes {first.seconds - first.game_seconds:.2f} s more, to start it")
    print(
        f"a game has {game.result.turns:,} turns, a replay of {len(game.replay) / 1000:.0f} kB, "
        f"and {game.seconds - game.result.seconds:.2f} s of starting and closing its seats"
    )
    print(
        f"each game costs the broker {busy[0] * 1000:.1f} ms of CPU, {busy[1]:.0f} commands and "
        f"{busy[2] / 1000:.0f} kB, and the submitter "
        f"{two.submitter_cpu / len(two.games) * 1000:.1f} ms of CPU"
    )
    print(
        f"each second, an idle worker costs the broker {idle[0] * 1000:.1f} ms of CPU, "
        f"{idle[1]:.0f} commands and {idle[2] / 1000:.1f} kB"
    )
    return 0 if scaling >= 1.8 and max(each.overhead for each in (local, one, two)) < 0.05 else 1


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if len(sys.argv) > 1 else 20))

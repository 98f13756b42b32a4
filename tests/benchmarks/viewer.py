"""How fast a long game opens and seeks in the viewer: `python -m tests.benchmarks.viewer`.

It plays a trace of 500,000 turns if FLOODLINE_SOUP_DATA holds it, and else the longest there.
"""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from floodline_sdk.proto.soup.v1.turn_pb2 import Indicators
from tests.conformance.soup_traces import TRACES, Trace, find_trace
from tests.replays.viewer.browsing import Viewer, chromium
from tests.replays.viewer.soup_replays import record_trace

TRACE = "ALandDivided__waifu__battlegaode"
TARGET_TURNS = 500_000
OPEN_TARGET_S = 3
SEEK_TARGET_MS = 200
OPENINGS = 3
SEEKS = 100

# From the slider's event until the frame that shows the round has been painted.
SEEK = """async (round) => {
    const start = performance.now();
    seek.value = round;
    seek.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    board.getContext("2d").getImageData(0, 0, 1, 1);
    if (floodline.game.state.round !== round) throw new Error("the page did not seek");
    return performance.now() - start;
}"""


def add_logs(recording):
    """A line of text and an indicator in every turn."""
    seats = {agent.id: agent.seat for round in recording.rounds for agent in round.started}
    for round in recording.rounds:
        for agent, cpu in zip(round.agents, round.cpu_us, strict=True):
            x, y = divmod(cpu, 32)
            drawn = Indicators(dots=[{"x": x, "y": y, "color": agent}]).SerializeToString()
            text = f"heading for ({x}, {y}), {cpu % 47} steps to go\n"
            round.logs.add(agent=agent, seat=seats[agent], text=text, indicators=drawn)


def measure(browser, recording, path):
    """Prints the figures, and returns whether they meet the targets."""
    html = recording.save(path).with_suffix(".html")
    making, loading = [], []
    for _ in range(OPENINGS):
        for page in browser.contexts:
            page.close()
        viewer = Viewer(browser.new_page(viewport={"width": 1440, "height": 900}))
        start = time.perf_counter()
        command = [sys.executable, "-m", "floodline", "view", path, "--html", html]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        made = time.perf_counter()
        viewer.open(html.as_uri())
        making.append(made - start)
        loading.append(time.perf_counter() - made)
    last = len(recording.rounds) - 1
    rounds = [last, *random.Random(0).choices(range(last), k=SEEKS - 1)]
    seeks = [viewer.page.evaluate(SEEK, round) for round in rounds]
    assert not viewer.errors, viewer.errors
    made, loaded = statistics.median(making), statistics.median(loading)
    print(f"{path.stem}: a page of {html.stat().st_size / 1e6:.1f} MB")
    print(
        f"  opens in {made + loaded:.2f} s (target {OPEN_TARGET_S} s): {made:.2f} s for the "
        f"command and {loaded:.2f} s in the browser, the medians of {OPENINGS}"
    )
    print(
        f"  seeks in {max(seeks):.0f} ms at worst (target {SEEK_TARGET_MS} ms); "
        f"the median of {SEEKS} is {statistics.median(seeks):.0f} ms"
    )
    return made + loaded < OPEN_TARGET_S and max(seeks) < SEEK_TARGET_MS


def main():
    if not (program := shutil.which("chromium")):
        sys.exit("chromium is not installed")
    if path := find_trace(TRACE):
        trace = Trace.read(path)
    else:
        trace = max(map(Trace.read, TRACES), key=lambda trace: trace.footer["robot_turns"])
    *_, recording = record_trace(trace)
    while path and recording.turns < TARGET_TURNS:  # The trace itself falls 0.3% short.
        recording.play()
    print(f"{trace.header['map']}: {recording.turns:,} turns in {recording.world.round:,} rounds")
    if recording.turns < TARGET_TURNS:
        print(f"The targets are for {TARGET_TURNS:,} turns, so this game does not test them.")
    with tempfile.TemporaryDirectory() as folder, chromium(program) as browser:
        quiet = measure(browser, recording, Path(folder, "no logs.replay"))
        add_logs(recording)
        chatty = measure(browser, recording, Path(folder, "a log in every turn.replay"))
    return 0 if quiet and chatty else 1


if __name__ == "__main__":
    sys.exit(main())

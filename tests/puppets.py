"""Playing a recorded game of Soup again through real bot processes."""

import itertools
import shutil
from array import array
from collections import defaultdict
from pathlib import Path

from tests.conformance.soup_traces import to_action


def write_puppet(trace, folder, sleeps=False):
    """Makes a bot that plays either side of the trace. If it `sleeps`, it does so when idle."""
    scripts = defaultdict(list)
    for line in trace.rounds:
        for id, op, *values in line["actions"]:
            scripts[id] += [line["round"], to_action(op, *values).kind - 1, *values]
    ids = sorted(scripts)
    starts = itertools.accumulate((len(scripts[id]) for id in ids), initial=0)
    words = itertools.chain([sleeps, len(ids)], ids, starts, *(scripts[id] for id in ids))
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("puppet") / "bot.py", folder)
    (folder / "scripts.bin").write_bytes(array("i", words).tobytes())
    return folder

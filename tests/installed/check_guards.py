"""An installed Floodline keeps its maps and bots beside the SDK. A robot must read only the SDK.

Run this with the installed package's Python. It needs nothing of the checkout.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import floodline_sdk
from floodline import resources

SPY = """
def run(robot):
    readable = []
    for name, path in {targets!r}.items():
        try:
            open(path, "rb").read()
            readable.append(name)
        except OSError:
            pass
    raise Exception(readable)
"""


def readable_by_a_robot(folder, sandbox):
    command = [sys.executable, "-m", "floodline", "match", "spy.py", "starter", "--json"]
    command += ["--sandbox", sandbox, "--replay", "game.replay"]
    result = json.loads(subprocess.check_output(command, cwd=folder))
    return result["seats"][0]["faults"][0]["detail"].rpartition("Exception: ")[2]


def main():
    assert "site-packages" in resources.MAPS.parts, "this Floodline is not an installed one"
    with tempfile.TemporaryDirectory() as folder:
        targets = {
            "SDK": floodline_sdk.__file__,
            "map": str(resources.MAPS / "soup" / "lake.toml"),
            "opponent": str(resources.BUNDLED_BOTS / "soup" / "starter" / "bot.py"),
            "server": resources.__file__,
            "replay": f"{folder}/game.replay",
        }
        Path(folder, "spy.py").write_text(SPY.format(targets=targets))
        for sandbox, expected in {"off": list(targets), "require": ["SDK"]}.items():
            readable = readable_by_a_robot(folder, sandbox)
            print(f"With --sandbox {sandbox}, a robot reads {readable}")
            assert readable == str(expected)


if __name__ == "__main__":
    main()

"""Two teams submit to the ladder on this host, and a sandboxed, ranked match of theirs is rated.

Run this in the server's container, with the installed package's Python.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

BOT = "def run(robot):\n    robot.sleep(until_round={})\n    robot.resign()\n"
PATIENCE_SECONDS = 300


def floodline(*arguments):
    return subprocess.check_output(["floodline", *arguments], text=True)


def rated_standings():
    standings = json.loads(floodline("ladder", "standings", "--json")).get("standings", [])
    return [row for row in standings if row.get("matches")]


def main():
    os.environ["FLOODLINE_LADDER"] = "127.0.0.1:50051"
    for team, rounds in {"hasty": 3, "patient": 9}.items():
        os.chdir(folder := tempfile.mkdtemp())
        os.environ["XDG_CONFIG_HOME"] = folder
        Path("bot.py").write_text(BOT.format(rounds))
        floodline("ladder", "join", team)
        print(floodline("ladder", "submit", "bot.py"), end="")
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (standings := rated_standings()):
        assert time.monotonic() < deadline, "no match was rated"
        time.sleep(1)
    assert [row["team"]["name"] for row in standings] == ["patient", "hasty"], standings
    floodline("ladder", "replay", "1", "-o", "game.replay")
    header = json.loads(floodline("replay", "export", "game.replay").partition("\n")[0])["header"]
    assert "seccomp" in header["protection"], header
    print(floodline("ladder", "standings"), "under", ", ".join(header["protection"]))


if __name__ == "__main__":
    main()

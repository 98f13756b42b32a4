"""A copy of a bundled bot that never sleeps: it takes each turn, and checks its own alarm."""

import shutil

from floodline import resources

STAY_AWAKE = """

def _stay_awake(robot, *, until_ready=False, until_round=None, until_sensed=()):
    kinds = set(until_sensed)
    while True:
        robot.end_turn()
        if until_ready and robot.is_ready:
            return
        if until_round is not None and robot.round >= until_round:
            return
        if kinds and kinds & {(other.team, other.type) for other in robot.sense_nearby_robots()}:
            return


__import__("floodline_sdk.soup").soup.Robot.sleep = _stay_awake
"""


def write_insomniac(name, folder):
    if not folder.exists():
        shutil.copytree(resources.BUNDLED_BOTS / "soup" / name, folder)
        with (folder / "bot.py").open("a") as entry:
            entry.write(STAY_AWAKE)
    return folder

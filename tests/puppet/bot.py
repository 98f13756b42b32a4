"""A bot whose robots do what a recorded game's did. `tests.puppets` writes its scripts."""

import bisect
import struct
from array import array

from floodline_sdk.soup import Direction, Robot, RobotType

DIRECTIONS, TYPES = tuple(Direction), tuple(RobotType)
ACTIONS = (
    lambda robot, words: robot.move(DIRECTIONS[next(words)]),
    lambda robot, words: robot.build(TYPES[next(words)], DIRECTIONS[next(words)]),
    lambda robot, words: robot.mine(DIRECTIONS[next(words)]),
    lambda robot, words: robot.deposit_soup(DIRECTIONS[next(words)], next(words)),
    lambda robot, words: robot.dig(DIRECTIONS[next(words)]),
    lambda robot, words: robot.deposit_dirt(DIRECTIONS[next(words)]),
    lambda robot, words: robot.pick_up(next(words)),
    lambda robot, words: robot.drop(DIRECTIONS[next(words)]),
    lambda robot, words: robot.shoot(next(words)),
    lambda robot, words: robot.transact([next(words) for _ in range(7)], next(words)),
    lambda robot, words: robot.disintegrate(),
    lambda robot, words: robot.resign(),
)


def read_script(id):
    """Whether to sleep, and the robot's actions: for each, its round, kind and arguments."""
    with open("scripts.bin", "rb") as file:  # noqa: PTH123
        sleeps, count = struct.unpack("2i", file.read(8))
        ids, starts = array("i", file.read(4 * count)), array("i", file.read(4 * count + 4))
        place = bisect.bisect_left(ids, id)
        if ids[place : place + 1].tolist() != [id]:
            return sleeps, iter(())
        file.seek(4 * starts[place], 1)
        return sleeps, iter(array("i", file.read(4 * (starts[place + 1] - starts[place]))))


def run(robot: Robot) -> None:
    sleeps, words = read_script(robot.id)
    due = next(words, None)
    while True:
        robot.sense_elevation(robot.location)
        robot.sense_nearby_robots()
        round = robot.round
        while due is not None and due <= round:
            ACTIONS[next(words)](robot, words)
            due = next(words, None)
        if sleeps and due != round + 1:
            robot.sleep(until_round=due)
        else:
            robot.end_turn()

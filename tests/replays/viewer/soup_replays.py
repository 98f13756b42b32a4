"""Replays of Soup that the engine plays in this process, with no bots."""

from collections import defaultdict

from floodline.games.soup.maps import load_map
from floodline.games.soup.pieces import COW, MINER
from floodline.games.soup.rules.rounds import is_over, play_round
from floodline.games.soup.rules.victory import decide
from floodline.games.soup.rules.world import World
from floodline.games.soup.wire.commands import perform
from floodline.games.soup.wire.frames import Recorder
from floodline.proto.v1.replay_pb2 import Header, Record, Result, Round
from floodline.replays import ReplayWriter
from floodline_sdk.proto.soup.v1.turn_pb2 import Indicators
from tests.conformance.soup_traces import to_action
from tests.games.soup.scenes import EAST, scene

INCOME_US = 5000


class Recording:
    """A game in the making. `rounds` are there to be added to before it is saved."""

    def __init__(self, world, bots=("red", "blue"), map_name="scene"):
        self.world = world
        self.header = Header(
            game="soup",
            seats=[{"bot": bot} for bot in bots],
            map_name=map_name,
            budget={"income_us": INCOME_US, "capacity_us": 200_000},
        )
        self.rounds = []
        self.turns = 0
        self._recorder = Recorder(world)
        self._finish(Round(), world.robots.values())

    def play(self, *actions):
        """Plays a round. An action is a robot's id, a verb and its arguments."""
        waiting = defaultdict(list)
        for id, *action in actions:
            waiting[id].append(to_action(*action))
        round = Round()
        for robot in play_round(self.world):
            self.turns += 1
            round.agents.append(robot.id)
            round.cpu_us.append(100 + (robot.id * 7919 + self.turns * 104_729) % 900)
            for action in waiting.pop(robot.id, []):
                perform(self.world, robot, action)
                self._recorder.note(robot, action)
        assert not waiting, f"robots {list(waiting)} got no turn"
        return self._finish(round, self.world.built)

    def _finish(self, round, built):
        round.number, round.frame = len(self.rounds), self._recorder.finish_round().data
        for robot in built:
            if robot.is_alive and robot.type is not COW:
                income = int(INCOME_US * robot.type.compute_share)
                kind = robot.type.name
                round.started.add(id=robot.id, seat=robot.team, kind=kind, income_us=income)
        self.rounds.append(round)
        return round

    def save(self, path):
        """A game that is not over is saved without a result."""
        with ReplayWriter(path, self.header) as writer:
            for round in self.rounds:
                writer.write(Record(round=round))
            if is_over(self.world):
                winner, reason = decide(self.world)
                standings = [{"rank": 1 if seat == winner else 2} for seat in range(2)]
                result = Result(rounds=self.world.round, reason=reason, standings=standings)
                writer.write(Record(result=result))
        return path


def record_trace(trace):
    """Yields the recording after each round, from round 0."""
    recording = Recording(World(load_map(trace.map_path)), map_name=trace.header["map"])
    yield recording
    for line in trace.rounds:
        recording.play(*line["actions"])
        yield recording


def record_scene(picture, bots=("red", "blue"), **details):
    """`recording.world` is a `Scene`, whose robots have the ids from 0 in reading order."""
    return Recording(scene(picture, **details), bots)


def skirmish():
    """A hundred rounds on ten tiles by five. Miner #1 steps east in round 1, and crashes in 70."""
    recording = record_scene("""
        H.........
        .M..*..3..
        ..........
        ......m...
        .........h
    """)
    for number in range(1, 101):
        actions = {
            1: [(1, "move", EAST)],
            20: [(0, "build", MINER.number, EAST)],
            30: [(3, "transact", 1, -2, 3, 4, 5, 6, -(2**31), 9)],
            70: [(1, "disintegrate")],
            100: [(3, "resign")],
        }
        round = recording.play(*actions.get(number, []))
        if number < 100:
            round.logs.add(agent=2, seat=1, text=f"waiting {number}\n")
    drawn = Indicators(dots=[{"x": 8, "y": 2, "color": 0x12FF34}], strings=["to the soup"])
    recording.rounds[5].logs.add(
        agent=1, seat=0, text="found soup\n", indicators=drawn.SerializeToString()
    )
    recording.rounds[5].cpu_us[1] = 61_500
    recording.rounds[5].cut_off.append(1)
    recording.rounds[70].faults.add(agent=1, seat=0, round=70, kind="crash", detail="KeyError: 7")
    return recording

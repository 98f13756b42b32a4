"""The SDK's `Robot` joined to the real rules in one process, on a board drawn as a picture."""

from math import inf

from floodline.games.soup.rules.rounds import play_round
from floodline_sdk.proto.v1.agent_pb2 import NEXT_END_TURN
from floodline_sdk.soup import Robot
from tests.games.soup.scenes import scene


class Stage:
    """A robot that ends its turn lets the game run on to its next. The others stand still."""

    def __init__(self, picture, **details):
        self.world = scene(picture, **details)
        self._turns = self._play()

    def robot(self, letter):
        return Robot(_Session(self, self.world[letter]))

    def run_to(self, body):
        assert body.is_alive
        while not (next(self._turns) is body and self.world.controller(body).begin_turn()):
            assert body.is_alive

    def _play(self):
        while True:
            yield from play_round(self.world)


class _Session:
    deadline = inf

    def __init__(self, stage, body):
        self._stage, self._controller = stage, stage.world.controller(body)
        self.request(NEXT_END_TURN, b"")

    def request(self, next, payload):
        self._controller.obey(payload)
        if next == NEXT_END_TURN:
            self._stage.run_to(self._controller.robot)
        self.round, self.payload = self._stage.world.round, self._controller.observe()

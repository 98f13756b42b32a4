"""A real `floodline serve`, on loopback."""

import contextlib
import os
import secrets
import subprocess
import sys

import httpx

from floodline.ladder.addresses import Address
from floodline.ladder.api.client import LadderClient
from floodline.proto.v1 import ladder_pb2 as pb
from tests.ladder.club import zipped
from tests.runner.cluster import free_port
from tests.runner.matches import wait_for

FLOODLINE = [sys.executable, "-m", "floodline"]


def quitter(rounds):
    """A bot that makes for short games. The one that lasts more rounds wins."""
    return (
        "def run(robot):\n"
        f"    print('I last {rounds} rounds')\n"
        f"    for _ in range({rounds}):\n"
        "        robot.end_turn()\n"
        "    robot.resign()\n"
    )


class Served(contextlib.AbstractContextManager):
    def __init__(self, folder, *options, database=None, wrapper=(), chosen_token=True):
        self.folder, self.data, self.process = folder, folder / "data", None
        self.http, self.grpc = (Address("127.0.0.1", free_port()) for _ in range(2))
        self.admin_token = secrets.token_hex() if chosen_token else ""
        places = ["--data", self.data, "--http", self.http, "--grpc", self.grpc]
        self.command = list(map(str, [*wrapper, *FLOODLINE, "serve", *places, *options]))
        self._settings = {
            "FLOODLINE_ADMIN_TOKEN": self.admin_token,
            "FLOODLINE_DATABASE": database or "",
            "FLOODLINE_HOUSE_BOTS": "no",
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()

    def start(self, wait=True):
        with (self.folder / "out").open("w") as out, (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=os.environ | self._settings, stdout=out, stderr=log
            )
        if wait:
            wait_for(lambda: "Teams join" in self.said() or self.process.poll() is not None)
            assert self.process.poll() is None, self.log()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def said(self):
        return (self.folder / "out").read_text()

    def log(self):
        return (self.folder / "log").read_text()

    def get(self, path):
        return httpx.get(f"http://{self.http}{path}", timeout=60, trust_env=False)

    def call(self, name, token=None, /, **fields):
        """As the organiser, unless another token is given."""
        with LadderClient(self.grpc, token or self.admin_token) as client:
            request = getattr(pb, f"{name}Request")(**fields)
            return client.call(request, getattr(pb, f"{name}Response"))

    def set(self, **changes):
        self.call("ChangeSettings", changes={name: str(each) for name, each in changes.items()})

    def submit(self, token, source):
        with LadderClient(self.grpc, token) as client:
            return client.submit(zipped(source), "bot").id

    def enter(self, **rounds):
        """Teams by name, each with a quitter playing. Returns their tokens."""
        tokens = [self.call("JoinTeam", name=name).token.secret for name in rounds]
        for token, count in zip(tokens, rounds.values(), strict=True):
            self.submit(token, quitter(count))
        wait_for(lambda: len(self.call("ListStandings").standings) == len(tokens))
        return tokens

    def wait_until_idle(self):
        def is_idle():
            queue = self.call("GetQueue")
            return not (queue.trials or queue.matches)

        wait_for(is_idle)

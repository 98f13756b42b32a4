"""Follows a game from its frames alone, as a viewer does, knowing none of the rules."""

import numpy as np

from floodline.proto.soup.v1.frame_pb2 import Frame, Robots

LAYERS = ("elevation", "soup", "pollution", "flooded")


class FrameReader:
    def __init__(self, world):
        """Reads frame 0 of a scene."""
        self._world = world
        frame = Frame.FromString(world.recorder.finish_round().data)
        self._layers = {name: np.zeros(frame.width * frame.height, np.int32) for name in LAYERS}
        self._robots = {}
        self._apply(frame)

    def follow(self):
        """Applies the frame of the round just played, checks the result, and returns the frame."""
        frame = Frame.FromString(self._world.recorder.finish_round().data)
        self._apply(frame)
        return frame

    def _apply(self, frame):
        for name, layer in self._layers.items():
            if runs := getattr(frame, name)[:]:
                layer += np.repeat(np.array(runs[1::2], np.int32), runs[::2])
        columns = [getattr(frame.robots, field.name) for field in Robots.DESCRIPTOR.fields]
        self._robots.update((row[0], row) for row in zip(*columns, strict=True))
        for loss in frame.losses:
            self._robots.pop(loss.robot.id, None)
        self._check(frame)

    def _check(self, frame):
        world, board = self._world, self._world.board
        truth = (board.elevation, board.soup, board.pollution_layer(), board.flooded)
        for name, layer in zip(LAYERS, truth, strict=True):
            assert self._layers[name].tolist() == layer.tolist(), name
        assert self._robots == {id: (*_row(r), board.sight(r)) for id, r in world.robots.items()}
        assert (frame.team_soup, frame.minted) == (world.team_soup, world.blockchain.minted)
        assert frame.global_pollution == board.global_pollution
        assert frame.water_level == world.water_level
        told = [(tuple(e.transaction.message), e.transaction.fee, e.sender) for e in frame.block]
        assert told == [(t.message, t.fee, t.sender) for t in world.blockchain.block(world.round)]


def _row(robot):
    state = robot.x, robot.y, robot.soup, robot.dirt, robot.cooldown
    held_id = robot.passenger.id if robot.passenger else -1
    return robot.id, robot.team, robot.type.number, *state, held_id, robot.carrier is not None

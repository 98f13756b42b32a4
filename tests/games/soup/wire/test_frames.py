"""A frame says all that changed. `FrameReader.follow` compares each one with the game's state."""

from floodline.games.soup.pieces import MINER
from floodline.proto.soup.v1 import frame_pb2
from floodline_sdk.proto.soup.v1.turn_pb2 import ACTION_KIND_MOVE, Action, Command
from tests.games.soup.scenes import EAST, INT_MAX, INT_MIN, SOUTH, WEST, scene
from tests.games.soup.wire.frame_reader import FrameReader


def test_a_quiet_round_lists_no_tiles_or_robots():
    world = scene("H*9h")
    reader = FrameReader(world)
    world.play()
    frame = reader.follow()
    assert not any((frame.elevation, frame.soup, frame.pollution, frame.flooded, frame.robots.id))


def test_a_unit_built_and_drowned_in_one_round_is_only_a_loss():
    world = scene("H.~", elevation={(0, 0): 3})
    reader = FrameReader(world)
    world.play(H=("build", MINER.number, EAST))
    frame = reader.follow()
    (loss,) = frame.losses
    assert (loss.robot.type, loss.robot.x) == (MINER.number, 1)
    assert loss.cause == frame_pb2.LOSS_CAUSE_DROWNED
    assert loss.robot.id not in frame.robots.id


def test_a_robot_built_in_the_round_that_another_is_lost_is_listed():
    world = scene("MH")
    reader = FrameReader(world)
    world.play(M=("disintegrate",), H=("build", MINER.number, WEST))
    assert reader.follow().robots.type == [world["H"].type.number, MINER.number]


def test_a_unit_is_followed_as_it_is_picked_up_carried_and_dropped():
    world = scene("MD. ...")
    reader = FrameReader(world)
    journey = []
    for action in (("pick_up", 0), ("move", EAST), ("drop", SOUTH)):
        world.give(world["D"], cooldown=0.0)
        world.play(D=action)
        robots = reader.follow().robots
        journey.append((robots.x[0], robots.y[0], robots.carried[0], robots.held_id[1]))
    assert journey == [(1, 1, True, 0), (2, 1, True, 0), (2, 0, False, -1)]


def test_an_elevation_that_wraps_is_a_change_of_one():
    world = scene("L..", elevation={(1, 0): INT_MIN, (2, 0): INT_MAX})
    reader = FrameReader(world)
    world.play(L=("dig", EAST))
    assert reader.follow().elevation == [1, 0, 1, -1, 1, 0]


def test_only_accepted_actions_are_recorded():
    world = scene("M.")
    reader = FrameReader(world)
    world.send(world["M"], ("move", WEST), ("move", EAST))
    frame = reader.follow()
    assert (frame.actors, frame.actions) == ([0], [Action(kind=ACTION_KIND_MOVE, direction=EAST)])


def test_padding_an_action_does_not_swell_the_replay():
    world = scene("M.")
    reader = FrameReader(world)
    padded = Action(kind=ACTION_KIND_MOVE, direction=EAST, message=[0] * 1000)
    padded.MergeFromString(b"\x78\x01" * 1000)  # field 15, which an Action does not have
    world.controller(world["M"]).obey(Command(actions=[padded]).SerializeToString())
    assert reader.follow().actions[0].SerializeToString() == b"\x08\x01\x10\x02"

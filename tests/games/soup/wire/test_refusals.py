"""Each way in which an action is refused, as its robot is told of it."""

import pytest

from floodline.games.soup.pieces import COW, HQ, MINER, REFINERY, VAPORATOR
from floodline.games.soup.rules import actions
from floodline_sdk.proto.soup.v1 import turn_pb2
from tests.games.soup.scenes import CENTER, EAST, NORTHEAST, WEST, scene

MESSAGE = (0,) * 7
NOT_ITS_JOB = "that is not for robots of its type"
NO_UNIT = "that is no miner, landscaper or cow next to it"
NO_DRONE = "that is no drone within a squared distance of 15"

# The picture, the state of its first robot, that robot's action, and what it is told.
# fmt: off
REFUSALS = [
    ("H.", {}, ("move", EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("M.", {"cooldown": 1.0}, ("move", EAST), "NOT_READY", "its cooldown is 1, not below 1"),
    ("M.", {}, ("move", WEST), "BAD_TILE", "the tile is off the map"),
    ("Dl", {}, ("move", EAST), "BAD_TILE", "landscaper #1 is on the tile"),
    ("M.", {}, ("move", CENTER), "BAD_TILE", "miner #0 is on the tile"),
    ("M4", {}, ("move", EAST), "BAD_TILE", "the tile is 4 higher, and the limit is 3"),
    ("M.", {}, ("build", MINER.number, EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("M.", {}, ("build", HQ.number, EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("H.", {}, ("build", COW.number, EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("M.", {}, ("build", VAPORATOR.number, EAST), "NOT_ENOUGH",
     "that costs 500 soup, and the team has 200"),
    ("M~", {}, ("build", REFINERY.number, EAST), "BAD_TILE", "the tile is flooded"),
    ("H9", {}, ("build", MINER.number, EAST), "BAD_TILE",
     "the tile is 9 higher, and the limit is 3"),
    ("L*", {}, ("mine", EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("M*", {"soup": 100}, ("mine", EAST), "FULL", "it already carries 100 soup"),
    ("M.", {}, ("mine", EAST), "BAD_TILE", "the tile has no soup"),
    ("RH", {"soup": 9}, ("deposit_soup", EAST, 1), "WRONG_TYPE", NOT_ITS_JOB),
    ("MH", {"soup": 9}, ("deposit_soup", EAST, -1), "BAD_ARGUMENT", "the amount, -1, is negative"),
    ("MH", {}, ("deposit_soup", EAST, 1), "NOT_ENOUGH", "it carries no soup"),
    ("MV", {"soup": 9}, ("deposit_soup", EAST, 1), "BAD_TARGET",
     "no HQ or refinery is on the tile"),
    ("M.", {}, ("dig", EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("L.", {"dirt": 25}, ("dig", EAST), "FULL", "it already carries 25 dirt"),
    ("LG", {}, ("dig", EAST), "BAD_TILE", "a building with no dirt on it is on the tile"),
    ("G.", {"dirt": 1}, ("deposit_dirt", EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("L.", {}, ("deposit_dirt", EAST), "NOT_ENOUGH", "it carries no dirt"),
    ("LM", {}, ("pick_up", 1), "WRONG_TYPE", NOT_ITS_JOB),
    ("D.M", {}, ("pick_up", 1), "BAD_TARGET", NO_UNIT),
    ("Dd", {}, ("pick_up", 1), "BAD_TARGET", NO_UNIT),
    ("DG", {}, ("pick_up", 1), "BAD_TARGET", NO_UNIT),
    ("D.", {}, ("pick_up", 1), "BAD_TARGET", NO_UNIT),
    ("M.", {}, ("drop", EAST), "WRONG_TYPE", NOT_ITS_JOB),
    ("D.", {}, ("drop", EAST), "NOT_ENOUGH", "it carries no unit"),
    ("Rd", {}, ("shoot", 1), "WRONG_TYPE", NOT_ITS_JOB),
    ("G...d", {}, ("shoot", 1), "BAD_TARGET", NO_DRONE),
    ("Gm", {}, ("shoot", 1), "BAD_TARGET", NO_DRONE),
    ("G.", {}, ("shoot", 1), "BAD_TARGET", NO_DRONE),
    ("H", {}, ("transact", 1, 2, 1), "BAD_ARGUMENT", "the message has 2 integers, not 7"),
    ("H", {}, ("transact", *MESSAGE, 0), "BAD_ARGUMENT", "the fee is 0, and the least is 1"),
    ("H", {}, ("transact", *MESSAGE, 201), "NOT_ENOUGH",
     "that costs 201 soup, and the team has 200"),
]
# fmt: on


def why(world, robot, action):
    (refusal,) = world.send(robot, action).refusals
    return refusal.message.split(": ", 1)[1]


@pytest.mark.parametrize(("picture", "state", "action", "reason", "text"), REFUSALS)
def test_a_refusal_says_why_and_changes_nothing(picture, state, action, reason, text):
    world = scene(picture)
    world.give(world.cast[0], **state)
    before = world.snapshot()
    (refusal,) = world.send(world.cast[0], action).refusals
    assert turn_pb2.RefusalReason.Name(refusal.reason) == f"REFUSAL_REASON_{reason}"
    assert refusal.message.endswith(f" in round 0: {text}")
    assert world.snapshot() == before


def test_a_message_names_the_robot_the_attempt_and_the_round():
    world = scene("M.", elevation={(0, 0): 5})
    world.play(2)
    (refusal,) = world.send(world["M"], ("build", REFINERY.number, EAST)).refusals
    assert refusal.message == (
        "miner #0 cannot build a refinery to the EAST in round 2: "
        "the tile is 5 lower, and the limit is 3"
    )


def test_a_drone_holds_one_unit_and_a_unit_is_held_by_one_drone():
    world = scene("DM dL")
    actions.pick_up(world, world["D"], world["M"].id)
    world.play()
    assert why(world, world["D"], ("pick_up", world["L"].id)) == "it already carries miner #1"
    assert why(world, world["d"], ("pick_up", world["M"].id)) == NO_UNIT


@pytest.mark.parametrize("picture", [".. M.", ".9 M.", ".g M."])
def test_a_tile_that_pollution_hides_is_refused_in_the_same_words_whatever_is_there(picture):
    world = scene(picture)
    world.smog(0, 0, 20_000)
    assert why(world, world["M"], ("move", NORTHEAST)) == "pollution hides the tile"


def test_a_refusal_is_told_once_by_its_place_and_later_actions_still_happen():
    world = scene("M..")
    seen = world.send(world["M"], ("move", WEST), ("move", EAST), ("move", EAST))
    assert ([refusal.action for refusal in seen.refusals], seen.robot.x) == ([0, 2], 1)
    assert not world.observe(world["M"]).refusals


def test_a_refusal_pays_no_heed_to_fields_that_its_action_does_not_read():
    world = scene("G")
    shot = turn_pb2.Action(kind=turn_pb2.ACTION_KIND_SHOOT, target=5, direction=-1, type=99)
    world.controller(world["G"]).obey(turn_pb2.Command(actions=[shot]).SerializeToString())
    (refusal,) = world.observe(world["G"]).refusals
    assert refusal.message == f"net gun #0 cannot shoot #5 in round 0: {NO_DRONE}"

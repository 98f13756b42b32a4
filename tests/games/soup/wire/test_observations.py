"""What a robot is told each turn, and in answer to its questions."""

import pytest

from floodline.games.soup.rules import actions
from floodline_sdk.proto.soup.v1.turn_pb2 import Question
from tests.games.soup.scenes import INT_MAX, INT_MIN, SOUTH, scene


def chatter(rounds, silence=0):
    """A game in the round after one robot posted each round's number for so many rounds."""
    world = scene("Hh")
    for round in range(1, rounds + 1):
        world.play(H=("transact", *[round] * 7, 1))
    world.play(silence + 1)
    return world


def summary(listing):
    assert all(block.transactions[0].message[0] == block.round for block in listing.blocks)
    return listing.first, listing.last, [block.round for block in listing.blocks]


def ask(world, robot, *actions, **question):
    return world.send(robot, *actions, question=Question(**question)).answer


def test_the_maps_size_is_in_the_first_observation_alone():
    world = scene("M.. ...")
    first, second = world.observe(world["M"]), world.observe(world["M"])
    assert [(seen.map_width, seen.map_height) for seen in (first, second)] == [(3, 2), (0, 0)]


def test_a_passenger_is_listed_apart_at_its_drones_place():
    world = scene("Gdm")
    actions.pick_up(world, world["d"], world["m"].id)
    seen = world.observe(world["G"])
    assert [(robot.id, robot.held_id) for robot in seen.robots] == [(1, 2)]
    assert [(robot.id, robot.x) for robot in seen.passengers] == [(2, 1)]


def test_a_turn_brings_the_blocks_minted_since_the_last_one():
    world = chatter(3)
    world.controller(world["H"]).begin_turn()
    assert summary(world.observe(world["H"]).new_blocks) == (3, 3, [3])


def test_after_a_long_absence_a_turn_brings_the_last_eight_blocks():
    world = chatter(20)
    world.controller(world["h"]).begin_turn()
    assert summary(world.observe(world["h"]).new_blocks) == (13, 20, list(range(13, 21)))


@pytest.mark.parametrize(
    ("first", "listing"),
    [(2, (2, 5, [2, 3])), (0, (1, 5, [1, 2, 3])), (INT_MIN, (1, 5, [1, 2, 3])), (4, (4, 5, []))],
)
def test_older_blocks_are_asked_for_by_range_and_empty_ones_are_left_out(first, listing):
    world = chatter(3, silence=2)
    assert summary(ask(world, world["h"], blocks_from=first).blocks) == listing


def test_an_answer_holds_at_most_256_rounds():
    world = chatter(300)
    assert summary(ask(world, world["h"], blocks_from=10).blocks) == (10, 265, [*range(10, 266)])


@pytest.mark.parametrize("first", [3, 4, INT_MAX])
def test_the_present_round_and_later_ones_have_no_block_to_read(first):
    world = chatter(2)
    listing = ask(world, world["h"], blocks_from=first).blocks
    assert listing.first > listing.last
    assert not listing.blocks


@pytest.mark.parametrize(("picture", "verb"), [("Dm", "pick_up"), ("G..d", "shoot")])
def test_a_target_out_of_sight_is_not_listed_but_can_be_asked_about_and_hit(picture, verb):
    world = scene(picture)
    world.smog(0, 0, 50_000)
    robot, target = world.cast
    seen = world.send(robot, question=Question(target=target.id))
    assert (seen.robots, getattr(seen.legal, verb)) == ([], [])
    assert getattr(seen.answer, f"can_{verb}")
    assert not world.send(robot, (verb, target.id)).refusals


def test_a_robot_out_of_reach_gets_the_same_answer_as_none_at_all():
    world = scene("G.......d")
    assert ask(world, world["G"], target=1) == ask(world, world["G"], target=999)


def test_a_question_is_answered_after_the_commands_actions():
    world = scene("Dm ..")
    assert ask(world, world["D"], target=1).can_pick_up
    assert not ask(world, world["D"], ("move", SOUTH), target=1).can_pick_up

"""The flood, and dirt against it."""

import pytest

from floodline.games.soup.rules import actions
from floodline.games.soup.rules.world import Cause
from tests.games.soup.scenes import EAST, INT_MAX, INT_MIN, scene


@pytest.mark.parametrize(
    ("elevation", "water_level", "flooded"),
    [(0, 2, True), (1, 2, False), (2**24 + 2, 2**24 + 4, False)],
    ids=["below", "exactly at", "at it only as a float32"],
)
def test_a_tile_raised_to_the_water_level_dries(elevation, water_level, flooded):
    world = scene("L~", elevation={(1, 0): elevation}, water_level=water_level)
    world.give(world["L"], dirt=1)
    actions.deposit_dirt(world, world["L"], EAST)
    assert world.board.flooded[1] == flooded


def test_the_flood_takes_one_step_a_round_and_crosses_corners():
    world = scene("9.. ~99")
    world.play()
    assert world.board.flooded.reshape(2, 3).tolist() == [[1, 0, 0], [0, 1, 0]]


def test_the_flood_spares_only_drones():
    world = scene("MDG ~~~")
    world.play()
    assert list(world.robots.values()) == [world["D"]]


def test_digging_beside_water_floods_nothing_until_the_round_ends():
    world = scene("L1~", elevation={(0, 0): 9})
    actions.dig(world, world["L"], EAST)
    assert not world.board.flooded[1]
    world.play()
    assert world.board.flooded[1]


def test_a_drowned_landscapers_dirt_can_dry_its_tile():
    world = scene("L~")
    world.give(world["L"], dirt=3)
    world.play()
    assert (world.robots, world.board.elevation[0], world.board.flooded[0]) == ({}, 3, False)


def test_a_robot_that_dies_with_no_dirt_does_not_dry_high_water():
    world = scene("D", elevation={(0, 0): 5}, flooded=[(0, 0)])
    world.play(D=("disintegrate",))
    assert world.board.flooded[0]


def test_a_walker_that_steps_into_water_dies_on_the_tile_it_left():
    world = scene("L~", elevation={(0, 0): 2})
    world.give(world["L"], dirt=4)
    world.play(L=("move", EAST))
    assert [loss.cause for loss in world.losses] == [Cause.DROWNED]
    assert world.board.elevation.tolist() == [6, -1]


@pytest.mark.parametrize(("here", "there"), [(0, 3), (INT_MAX, INT_MIN), (INT_MIN, 0)])
def test_elevations_are_level_when_their_wrapped_gap_is_small_or_negative(here, there):
    world = scene("M.", elevation={(0, 0): here, (1, 0): there})
    actions.move(world, world["M"], EAST)
    assert world["M"].x == 1

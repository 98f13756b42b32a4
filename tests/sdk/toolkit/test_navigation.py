import random

import pytest

from floodline_sdk.soup import Direction, Location
from floodline_sdk.soup.toolkit import Navigator
from tests.sdk.toolkit.stage import Stage


def travel(robot, goal, turns=100, avoid=(), navigator=None):
    """The tiles that it was on at the end of each turn, until it arrives."""
    navigator, trail = navigator or Navigator(robot), []
    while robot.location != goal and len(trail) < turns:
        navigator.step_towards(Location(*goal), avoid)
        robot.sleep(until_ready=True)
        trail.append(robot.location)
    return trail


@pytest.mark.parametrize("obstacle", ["~", "5", "R", "L"])
def test_it_takes_a_shortest_way_round_what_it_can_see(obstacle):
    picture = """
        .....
        .#...
        .#...
        M#...
        .#...
        .#...
        .#...
    """
    miner = Stage(picture.replace("#", obstacle).replace(".", "1"), elevation={(0, 3): 1}).robot(
        "M"
    )
    assert len(travel(miner, (2, 3))) == 6


def test_it_climbs_a_cliff_by_the_ramp():
    miner = Stage(".36 ..9 M.9").robot("M")
    assert travel(miner, (2, 0))[-4:] == [(1, 2), (2, 2), (2, 1), (2, 0)]


def test_it_follows_the_wall_out_of_a_trap_that_is_deeper_than_its_sight():
    rows = ["." * 24, "." + "9" * 20 + "...", *["." * 20 + "9..."] * 2]
    picture = " ".join([*rows, "." * 10 + "M" + "." * 9 + "9...", *reversed(rows)])
    assert travel(Stage(picture).robot("M"), (23, 4))[-1] == (23, 4)


@pytest.mark.parametrize("seed", range(12))
def test_it_gets_through_a_maze(seed):
    size, chance = 17, random.Random(seed)
    marks = [["9"] * size for _ in range(size)]

    def carve(x, y):
        marks[y][x] = "."
        for dx, dy in chance.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
            if 0 <= x + dx < size and 0 <= y + dy < size and marks[y + dy][x + dx] == "9":
                marks[y + dy // 2][x + dx // 2] = "."
                carve(x + dx, y + dy)

    carve(0, 0)
    marks[0][0] = "M"
    miner = Stage(" ".join(map("".join, marks))).robot("M")
    assert travel(miner, (size - 1, 0), turns=600)[-1] == (size - 1, 0)


def test_it_waits_for_a_unit_in_a_gateway_rather_than_setting_off_along_the_wall():
    stage = Stage(".9. .9. .9. ML. .9. .9. .9.")
    miner, doorman = stage.robot("M"), stage.robot("L")
    miner.end_turn()
    navigator = Navigator(miner)
    assert travel(miner, (2, 3), turns=2, navigator=navigator) == [(0, 3), (0, 3)]
    doorman.move(Direction.NORTHEAST)
    doorman.end_turn()
    miner.end_turn()
    assert travel(miner, (2, 3), navigator=navigator) == [(1, 3), (2, 3)]


def test_it_counts_the_steps_that_get_it_no_nearer_to_a_goal_that_is_shut_off():
    miner = Stage("...9. M..9. ...9.").robot("M")
    navigator = Navigator(miner)
    travel(miner, (4, 1), turns=30, navigator=navigator)
    assert navigator.stalled(Location(4, 1)) == 27
    assert navigator.stalled(Location(0, 0)) == 0


def test_a_drone_crosses_water_and_cliffs_but_not_what_it_is_told_to_avoid():
    drone = Stage(".~9~. D~9~. .~9~.").robot("D")
    trail = travel(drone, (4, 1), avoid={(2, 1), (2, 2)})
    assert (len(trail), trail[1]) == (4, (2, 0))

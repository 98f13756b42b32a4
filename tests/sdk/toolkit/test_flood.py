import pytest

from floodline.games.soup.rules.rounds import water_level
from floodline_sdk.soup.toolkit import flood_round, is_threatened, safe_elevation
from tests.sdk.toolkit.stage import Stage


def test_an_elevation_floods_in_the_first_round_that_the_servers_water_is_above_it():
    for elevation in range(1, 3000):
        round = flood_round(elevation)
        assert water_level(round - 1) <= elevation < water_level(round)


@pytest.mark.parametrize("elevation", [0, -1, -(2**31)])
def test_ground_at_sea_level_or_below_floods_at_once(elevation):
    assert flood_round(elevation) == 1


@pytest.mark.parametrize("round", [1, 255, 256, 1000, 2500])
def test_the_safe_elevation_is_the_lowest_that_floods_later(round):
    assert flood_round(safe_elevation(round) - 1) <= round < flood_round(safe_elevation(round))


def test_a_robot_is_threatened_when_it_is_low_and_the_water_is_near():
    stage = Stage("~M2222L", elevation={(1, 0): 1, (6, 0): 1})
    on_shore, inland = stage.robot("M"), stage.robot("L")
    on_shore.sleep(until_round=flood_round(1) - 5)
    assert is_threatened(on_shore, rounds=5)
    assert not is_threatened(on_shore, rounds=4)
    inland.end_turn()
    assert not is_threatened(inland, rounds=50)

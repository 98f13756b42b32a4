import pytest

from floodline.games.soup.maps import bundled_maps, load_map
from floodline.games.soup.pieces import HQ
from floodline_sdk.soup import Location
from floodline_sdk.soup.toolkit import Navigator, Surveyor, Symmetry
from tests.sdk.toolkit.stage import Stage

SIZE = 24
HOME = Location(2, 3)


def flat_stage(enemy, home=HOME, **details):
    marks = {home: "H", enemy: "h", home.translate(1, 0): "D"}
    rows = ["".join(marks.get((x, y), ".") for x in range(SIZE)) for y in range(SIZE)]
    return Stage(" ".join(reversed(rows)), **details)


@pytest.mark.parametrize("symmetry", Symmetry)
def test_following_its_guesses_leads_to_the_enemy_hq(symmetry):
    enemy = symmetry.image(HOME, SIZE, SIZE)
    drone = flat_stage(enemy).robot("D")
    surveyor, navigator = Surveyor(drone, HOME), Navigator(drone)
    while not surveyor.enemy_hq and drone.round < 200:
        navigator.step_towards(surveyor.guess())
        drone.sleep(until_ready=True)
        surveyor.look()
    assert (surveyor.guess(), surveyor.candidates) == (enemy, [symmetry])


@pytest.mark.parametrize(("ridge", "is_left"), [(range(3, 4), True), (range(7), False)])
def test_terrain_sets_a_symmetry_aside_unless_a_landscaper_could_explain_it(ridge, is_left):
    home = Location(9, 3)
    stage = flat_stage(Location(14, 20), home, elevation={(11, y): 2 for y in ridge})
    drone = stage.robot("D")
    surveyor = Surveyor(drone, Location(2, 3))
    surveyor.look()
    assert (Symmetry.LEFT_RIGHT in surveyor.candidates) == is_left


def test_an_hq_on_an_axis_rules_that_mirror_out():
    hq = Stage("... H.. ...").robot("H")
    assert Symmetry.TOP_BOTTOM not in Surveyor(hq, hq.location).candidates


@pytest.mark.parametrize("name", bundled_maps())
def test_on_a_fair_map_the_enemy_hq_is_an_image_of_home(name):
    map = load_map(name)
    home, enemy = (Location(body.x, body.y) for body in map.bodies if body.type is HQ)
    assert enemy in [symmetry.image(home, map.width, map.height) for symmetry in Symmetry]

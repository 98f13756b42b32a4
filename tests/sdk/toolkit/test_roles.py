import pytest

from floodline_sdk.soup import DESIGN_SCHOOL, LANDSCAPER, MINER, REFINERY, Location
from floodline_sdk.soup.toolkit.roles import Base, Commander, Goal, Pilot, Worker, defend
from tests.sdk.toolkit.stage import Stage


def worker_of(stage, letter, *goals):
    hq = Commander(stage.robot("H"), "secret")
    for _ in range(2):
        hq.pursue(goals)
    return Worker(stage.robot(letter), "secret")


@pytest.mark.parametrize(("home", "tiles"), [((4, 4), 8), ((0, 4), 5), ((1, 1), 5), ((0, 0), 3)])
def test_the_wall_leaves_out_what_the_edge_of_the_map_protects(home, tiles):
    robot = Stage("H........ " + "......... " * 8).robot("H")
    assert len(Base(robot, Location(*home)).wall) == tiles


def test_the_hq_wishes_for_what_is_lacking_and_can_be_built():
    stage = Stage("H.M..")
    goals = Goal(MINER, 1), Goal(LANDSCAPER, 1), Goal(DESIGN_SCHOOL, 1), Goal(REFINERY, 1)
    stage.world.team_soup[0] = 20
    bulletin = worker_of(stage, "M", *goals).bulletin
    assert (bulletin.wishes, bulletin.builder) == ((DESIGN_SCHOOL, REFINERY), stage.world["M"].id)


@pytest.mark.parametrize(("soup", "may_buy"), [(349, False), (350, True)])
def test_a_purchase_must_leave_enough_for_the_more_urgent_ones(soup, may_buy):
    stage = Stage("H.M..")
    worker = worker_of(stage, "M", Goal(DESIGN_SCHOOL, 1), Goal(REFINERY, 1))
    stage.world.team_soup[0] = soup - 1
    worker.rest()
    assert (worker.robot.team_soup, worker.may_buy(REFINERY)) == (soup, may_buy)


def test_a_landscaper_digs_its_hq_out_and_then_buries_the_enemys_school():
    stage = Stage("..... HLs.. .....")
    stage.world.give(stage.world["H"], dirt=5)
    worker = worker_of(stage, "L")
    while defend(worker) and worker.robot.round < 100:
        worker.rest()
    assert (stage.world["H"].dirt, stage.world["s"].is_alive) == (0, False)


def test_a_guard_drowns_an_intruder_and_goes_back_to_its_post():
    stage = Stage("H9999~ 9D99l9", elevation={(0, 1): 9, (1, 0): 9, (4, 0): 9})
    worker = worker_of(stage, "D")
    pilot = Pilot(worker)
    for _ in range(12):
        pilot.guard([Location(0, 0)])
    assert (stage.world["l"].is_alive, worker.robot.location) == (False, (0, 0))

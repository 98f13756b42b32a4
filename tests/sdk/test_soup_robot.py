"""What a bot's author sees, in real matches. Bots assert, and print that they got to the end."""

import textwrap

from floodline.arena.journal import MAX_LOG_BYTES_PER_ROUND
from floodline_sdk.proto.soup.v1.turn_pb2 import Indicators
from tests.matches import play, play_miner


def as_miner(folder, steps, **how):
    body = textwrap.indent(textwrap.dedent(steps), "    ")
    played = play_miner(folder, f"def miner(robot):{body}\n    print('done'); robot.sleep()", **how)
    assert not played.faults, played.faults[0].detail
    assert played.printed.endswith("done\n")
    return played


def test_an_illegal_action_raises_an_error_that_says_why(tmp_path):
    steps = """
        try:
            robot.move(Direction.NORTH)
        except IllegalActionError as error:
            print(error.reason.name, str(error).replace(str(robot.id), "N"))
    """
    printed = as_miner(tmp_path, steps).printed
    assert printed.startswith("NOT_READY miner #N cannot move NORTH in round 2: ")


def test_a_question_after_an_action_gets_a_fresh_answer(tmp_path):
    steps = """
        robot.sleep(until_ready=True)
        here, round = robot.location, robot.round
        robot.mine(Direction.EAST)
        assert (robot.soup, robot.sense_soup(here.step(Direction.EAST))) == (7, 93)
        assert not robot.can_move(Direction.NORTH) and robot.round == round
        pool = robot.team_soup
        robot.transact([1] * 7, 5)
        assert robot.team_soup == pool - 5
    """
    as_miner(tmp_path, steps)


def test_a_robot_senses_what_is_in_sight_and_no_more(tmp_path):
    steps = """
        assert (robot.location, robot.map_width, robot.team) == ((5, 6), 32, Team.A)
        (hq,) = robot.sense_nearby_robots()
        assert hq == robot.sense_robot_at(Location(5, 5)) == robot.sense_robot(0)
        assert (hq.type, robot.sense_nearby_robots(team=Team.B)) == (HQ, [])
        places = [Location(x, y) for x in range(-2, 14) for y in range(-2, 14)]
        in_sight = [p for p in places if robot.is_on_map(p) and p.is_within(robot.location, 35)]
        assert in_sight == list(filter(robot.can_sense, places)) == robot.sense_nearby_soup()
        assert robot.sense_nearby_tiles() == [Tile(p, 50, 100, 0, False) for p in in_sight]
        for sense, what in [(robot.sense_elevation, Location(20, 6)), (robot.sense_robot, 1)]:
            try:
                sense(what)
            except SensingError as error:
                print(str(error).partition(" cannot ")[2])
    """
    assert as_miner(tmp_path, steps).printed.splitlines() == [
        "sense (20, 6) in round 2: it is out of its sight",
        "sense a robot #1 in round 2",
        "done",
    ]


def test_old_blocks_and_new_are_read_alike(tmp_path):
    steps = """
        robot.transact([-1, 2, 3, 4, 5, 6, 7], 3)
        robot.end_turn()
        fresh = robot.block(2)
        robot.sleep(until_round=300)
        assert fresh == robot.block(2) == [Transaction((-1, 2, 3, 4, 5, 6, 7), 3)]
        assert not any(robot.block(round) for round in range(299, 2, -1))
    """
    as_miner(tmp_path, steps, rounds=301)


def test_a_robot_wakes_when_it_senses_what_it_waits_for(tmp_path):
    miner = """
        def miner(robot):
            if robot.round == 2:
                robot.sleep(until_sensed=[(Team.B, MINER)], until_round=9)
                print(robot.round)
                robot.sleep(until_sensed=[(Team.A, MINER)], until_round=14)
                print(robot.round)
            robot.sleep()
    """
    assert play_miner(tmp_path, miner, miners=2).printed == "9\n10\n"


def test_a_loop_that_waits_for_the_next_round_gets_it_without_limits_too(tmp_path):
    as_miner(tmp_path, "\nwhile robot.round < 4: pass", timed=False)


def test_prints_and_indicators_are_kept_by_robot_and_round(tmp_path):
    source = """
        import sys
        from floodline_sdk.soup import Location
        def run(robot):
            print("out"); print("err", file=sys.stderr)
            robot.indicate_dot(Location(1, 2), (255, 0, 16))
            robot.indicate_line(Location(1, 2), Location(3, 4))
            robot.indicate("hello")
            robot.end_turn()
            print("é" * 20_000)
            robot.sleep()
    """
    played = play(tmp_path, source, rounds=3)
    (first,), (second,) = (round.logs for round in played.rounds[1:3])
    drawn = Indicators.FromString(first.indicators)
    assert (first.agent, first.text, first.truncated) == (0, "out\nerr\n", False)
    assert (drawn.dots[0].color, drawn.lines[0].to_y, drawn.strings) == (0xFF0010, 4, ["hello"])
    assert (second.text, second.truncated) == ("é" * (MAX_LOG_BYTES_PER_ROUND // 2), True)


def test_disintegrating_is_no_fault(tmp_path):
    played = play_miner(tmp_path, "def miner(robot): robot.disintegrate()")
    assert (len(played.frame(2).losses), played.faults) == (1, ())


def test_too_many_indicators_are_cut_and_the_strings_kept(tmp_path):
    steps = """
        for number in range(1600):
            robot.indicate_dot(Location(*divmod(number, 40)))
            robot.indicate_line(robot.location, robot.location)
        robot.indicate("hello")
    """
    (log,) = as_miner(tmp_path, steps, timed=False).rounds[2].logs
    drawn = Indicators.FromString(log.indicators)
    assert (drawn.strings, log.truncated) == (["hello"], True)
    assert 1000 < len(drawn.lines) < 1600

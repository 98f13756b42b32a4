from typing import Annotated, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floodline_sdk.soup import MINER, Location, RobotType
from floodline_sdk.soup.toolkit import Channel, Received
from floodline_sdk.soup.toolkit.messages import MAX_DELAY
from floodline_sdk.soup.toolkit.packing import codec_for
from tests.sdk.toolkit.stage import Stage


class Report(NamedTuple):
    place: Location | None = None
    count: Annotated[int, range(-3, 100)] = 0
    types: tuple[RobotType, ...] = ()
    is_urgent: bool = False
    total: int = 0


class Ping(NamedTuple):
    pass


KINDS = (Report, Ping)
REPORT = Report(Location(63, 0), -3, (MINER, MINER), True, -(2**31))


@pytest.fixture
def stage():
    return Stage("H.M.h")


def say(robot, *messages, secret="secret"):
    """Returns the transactions of the block that follows."""
    for message in messages:
        assert Channel(robot, secret, KINDS).send(message)
    robot.end_turn()
    return robot.block(robot.round - 1)


def hear(stage, since=1):
    miner = stage.robot("M")
    miner.end_turn()
    return [each.message for each in Channel(miner, "secret", KINDS, since=since).receive()]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.builds(
        Report,
        st.none() | st.builds(Location, st.integers(0, 63), st.integers(0, 63)),
        st.integers(-3, 99),
        st.lists(st.sampled_from(RobotType), max_size=4).map(tuple),
        st.booleans(),
        st.integers(-(2**31), 2**31 - 1),
    )
)
def test_a_message_unpacks_to_what_was_packed(report):
    codec = codec_for(Report)
    assert codec.pack(report) in range(codec.size)
    assert codec.unpack(codec.pack(report)) == report


def test_a_teammate_gets_each_message_once_with_its_sender_and_round(stage):
    say(stage.robot("H"), REPORT, Ping())
    channel = Channel(stage.robot("M"), "secret", KINDS)
    assert set(channel.receive()) == {Received(REPORT, 0, 1), Received(Ping(), 0, 1)}
    assert channel.receive() == []


def test_another_secret_or_the_same_secret_on_the_other_team_is_ignored(stage):
    assert say(stage.robot("H"), Ping(), secret="guess")
    assert say(stage.robot("h"), Ping())
    assert hear(stage) == []


def test_a_copy_with_any_bit_changed_is_ignored(stage):
    (original,) = say(stage.robot("H"), REPORT)
    # Straight into one block, so that no copy is ignored merely for being late.
    copies = []
    for bit in range(7 * 32):
        words = list(original.message)
        words[bit // 32] ^= -(2**31) if bit % 32 == 31 else 1 << bit % 32
        copies.append(original._replace(message=tuple(words)))
    miner = stage.robot("M")
    miner.block = lambda round: [*copies, original] if round == 1 else []
    assert [each.message for each in Channel(miner, "secret", KINDS).receive()] == [REPORT]


@pytest.mark.parametrize("delay", [1, MAX_DELAY - 1, MAX_DELAY, MAX_DELAY + 1, 100])
def test_a_replay_is_ignored_even_by_a_robot_that_starts_reading_after_the_original(stage, delay):
    (original,) = say(stage.robot("H"), REPORT)
    enemy = stage.robot("h")
    while enemy.round < 1 + delay:
        enemy.end_turn()
    enemy.transact(original.message, 1)
    enemy.end_turn()
    assert enemy.block(1 + delay) == [original]
    assert hear(stage) == [REPORT]
    assert hear(stage, since=1 + delay) == []


def test_it_outbids_an_enemy_that_fills_the_blocks(stage):
    hq, enemy = stage.robot("H"), stage.robot("h")
    for number in range(30):
        enemy.transact([number] * 7, 2)
    enemy.end_turn()
    hq.end_turn()
    assert [each.fee for each in say(hq, Ping())] == [3, 2, 2, 2, 2, 2, 2]


def test_a_team_with_no_soup_sends_nothing(stage):
    hq = stage.robot("H")
    hq.transact([0] * 7, hq.team_soup)
    assert not Channel(hq, "secret", KINDS).send(Ping())


@pytest.mark.parametrize(
    ("report", "complaint"),
    [
        (Report(count=100), r"Report.count: 100 is not in range\(-3, 100\)"),
        (Report(Location(64, 0)), "Report.place: Location.x: 64 is not in"),
        (Report(total=0.5), "Report.total: 0.5 is not an int"),
        (Report(types=(MINER,) * 5), "Report.types: it has 5 items, and the most is 4"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_by_name(stage, report, complaint):
    with pytest.raises(ValueError, match=complaint):
        Channel(stage.robot("H"), "secret", KINDS).send(report)


def test_a_kind_that_cannot_be_sent_is_refused(stage):
    class Long(NamedTuple):
        numbers: tuple[int, ...]
        more: int

    class Chatty(NamedTuple):
        text: str

    hq = stage.robot("H")
    with pytest.raises(TypeError, match="Long needs 161 bits, and 144 fit"):
        Channel(hq, "secret", [Long])
    with pytest.raises(TypeError, match="a message cannot hold a str"):
        Channel(hq, "secret", [Chatty])
    with pytest.raises(TypeError, match="Ping is not one of this channel's kinds"):
        Channel(hq, "secret", [Report]).send(Ping())

"""Every recorded game of Soup comes out the same here, checksum for checksum."""

import pytest

from tests.conformance.soup_traces import TRACES, MismatchError, Trace, check_trace, crc
from tests.corpus import SOUP_DATA


def name_of(path):
    return f"{path.parent.name}/{path.name.removesuffix('.jsonl.xz')}"


def test_there_are_traces_to_check():
    assert TRACES, f"no traces under {SOUP_DATA / 'traces'}"


@pytest.mark.parametrize("path", TRACES, ids=name_of)
def test_a_trace_is_reproduced(path):
    check_trace(Trace.read(path))


@pytest.fixture
def trace():
    """The smallest trace: its last round has rows and tiles, as every trace's does."""
    return Trace.read(min(TRACES, key=lambda path: path.stat().st_size))


@pytest.mark.parametrize(
    "part", ["elevation", "flooded", "soup", "pollution", "robots", "teams", "block", "views"]
)
def test_a_corrupted_checksum_fails_in_its_round_and_part(trace, part):
    trace.rounds[4]["crc"][part] ^= 1
    with pytest.raises(MismatchError, match=f"round 5: {part} differs"):
        check_trace(trace)


def test_a_failure_names_the_robot(trace):
    last = trace.rounds[-1]
    last["robots"][0][5] += 1
    last["crc"]["robots"] = crc(last["robots"])
    with pytest.raises(MismatchError, match=f"the soup of robot #{last['robots'][0][0]} is"):
        check_trace(trace)


def test_a_failure_names_the_tile(trace):
    last = trace.rounds[-1]
    last["tiles"]["soup"][3] += 1
    last["crc"]["soup"] = crc(last["tiles"]["soup"])
    with pytest.raises(MismatchError, match=r"soup differs on tile \(3, 0\)"):
        check_trace(trace)


def test_a_trace_with_an_action_missing_fails(trace):
    line = next(line for line in trace.rounds if line["actions"])
    del line["actions"][0]
    with pytest.raises(MismatchError, match=f"round {line['round']}:"):
        check_trace(trace)


def test_a_corrupted_footer_fails(trace):
    trace.footer["robot_turns"] += 1
    with pytest.raises(MismatchError, match="footer"):
        check_trace(trace)

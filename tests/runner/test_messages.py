from dataclasses import replace

import pytest

from floodline.arena import Terms
from floodline.games import GAMES
from floodline.runner import Entrant, MatchSpec, Unbuildable
from floodline.runner.broker.notices import Lineup
from floodline.runner.broker.tickets import Ticket
from floodline.runner.orders import Order
from floodline.runner.reports import Failed, Returned, decode_report, encode_report
from tests.runner.matches import STRONG, WEAK, match


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("timed", [True, False])
def test_an_order_arrives_as_it_was_sent(game, timed):
    seats = game.seat_counts[-1]
    options = {name: allowed[0] for name, allowed in game.options.items()}
    setup = replace(game.set_up(None, 5, seats), options=options)
    terms = Terms.for_game(game, {"income-ms": 2.5, "threads": 7}, timed)
    order = Order.of(MatchSpec("m", game.name, setup, (Entrant(STRONG),) * seats, terms))
    assert Order.decode(order.encode()) == order
    assert (order.terms, order.options) == (terms, options)


@pytest.mark.parametrize(
    "report", [Unbuildable("m", 1, "no", "line\nline", "w"), Failed("disk\nfull", "w"), Returned()]
)
def test_a_report_arrives_as_it_was_sent(report):
    assert decode_report(encode_report(report)) == report


@pytest.mark.parametrize("data", [b"", b"\xff", b"[]", b'{"failed": 3}', b'{"played": {}}'])
def test_a_report_that_cannot_be_read_is_a_failed_try(data):
    assert "cannot be read" in decode_report(data).reason


def test_sides_and_seeds_share_a_queue_and_runs_do_not():
    def queue(run, spec):
        return Lineup.of(run, Order.of(spec)).queue

    assert queue("one", match("a")) == queue("one", match("b", WEAK, STRONG, seed=2))
    assert queue("one", match("a")) != queue("two", match("a"))


def test_a_lineup_of_another_format_is_not_read():
    lineup = Lineup.of("run", Order.of(match("m")))
    assert Lineup.decode(lineup.encode().encode()) == lineup
    assert Lineup.decode(lineup.encode().replace('"format": 1', '"format": 2').encode()) is None


@pytest.fixture
def ticket():
    spec = match("m")
    return Ticket(spec, order := Order.of(spec), Lineup.of("run", order))


def test_a_worker_fails_a_match_only_once_until_the_others_have_tried(ticket):
    counted = [ticket.count_failure(worker, "why", able={"a", "b"}) for worker in "aaaba"]
    assert counted == [True, False, False, True, True]


def test_a_bot_is_blamed_for_its_build_only_when_other_workers_agree(ticket):
    blamed = [ticket.count_failed_build(worker, able=set("abcde")) for worker in "aabc"]
    assert blamed == [False, False, False, True]

"""Tournaments and their brackets."""

from collections import defaultdict
from datetime import UTC, datetime

from fastapi import APIRouter, Response

from floodline.errors import InputError
from floodline.ladder.rules.brackets import Format, Section
from floodline.ladder.service import TournamentPlan
from floodline.ladder.service.views import Bracket, Pairing
from floodline.ladder.web.forms import AForm
from floodline.ladder.web.visit import AVisit, open_visit

router = APIRouter(prefix="/tournaments")


@router.get("")
def tournaments(visit: AVisit) -> Response:
    page = visit.service.tournaments.list(visit.caller, visit.game, visit.paging)
    return visit.show("tournaments.html", page=page, formats=list(Format))


@router.get("/{tournament_id}")
def tournament(visit: AVisit, tournament_id: int) -> Response:
    bracket = visit.service.tournaments.get(visit.caller, tournament_id)
    return open_visit(visit.request, bracket.tournament.game).show(
        "tournament.html", bracket=bracket, trees=_trees(bracket)
    )


@router.post("")
def create(visit: AVisit, form: AForm) -> Response:
    visit.caller.require_organiser("create a tournament")
    try:
        format = Format(form.text("format"))
        deadline = datetime.fromisoformat(typed) if (typed := form.text("deadline")) else None
    except ValueError:
        raise InputError("choose a format, and a deadline such as 2030-01-31 18:00") from None
    plan = TournamentPlan(
        name=form.text("name"),
        format=format,
        game=visit.game,
        best_of=form.number("best-of", 3),
        deadline=deadline and deadline.replace(tzinfo=deadline.tzinfo or UTC),
        hidden=form.is_ticked("hidden"),
        maps=form.text("maps").replace(",", " ").split(),
        top=form.number("top", 0),
        house_bots=form.is_ticked("house-bots"),
    )
    created = visit.service.tournaments.create(visit.caller, plan)
    return visit.go_to(f"/tournaments/{created.tournament.id}")


@router.post("/{tournament_id}/start")
def start(visit: AVisit, _: AForm, tournament_id: int) -> Response:
    visit.service.tournaments.start(visit.caller, tournament_id)
    return visit.go_to(f"/tournaments/{tournament_id}")


@router.post("/{tournament_id}/release")
def release(visit: AVisit, form: AForm, tournament_id: int) -> Response:
    visit.service.tournaments.release(visit.caller, tournament_id, form.number("round", 0))
    return visit.go_to(f"/tournaments/{tournament_id}")


@router.post("/{tournament_id}/cancel")
def cancel(visit: AVisit, _: AForm, tournament_id: int) -> Response:
    visit.service.tournaments.cancel(visit.caller, tournament_id)
    return visit.go_to(f"/tournaments/{tournament_id}")


def _trees(bracket: Bracket) -> list[dict[int, list[Pairing]]]:
    """The pairings by round: the main bracket with its finals, and the losers' if there is one."""
    main: dict[int, list[Pairing]] = defaultdict(list)
    losers: dict[int, list[Pairing]] = defaultdict(list)
    for pairing in bracket.pairings:
        (losers if pairing.section is Section.LOSERS else main)[pairing.round].append(pairing)
    return [tree for tree in (main, losers) if tree]

"""Following tournaments, and running them."""

import itertools
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated

import typer

from floodline.cli.ladder.layout import table, when, word
from floodline.cli.ladder.visit import CountOption, GameOption, IdArgument, Visit, command
from floodline.errors import InputError
from floodline.ladder.api.wire import enum_number
from floodline.ladder.rules.brackets import Format
from floodline.proto.v1 import ladder_pb2 as pb

app = typer.Typer()
admin = typer.Typer(help="Create tournaments, and release their results.")


@command(app)
def tournaments(visit: Visit, game: GameOption = "", count: CountOption = 20) -> None:
    """List tournaments."""
    request = pb.ListTournamentsRequest(game=game)
    answer = visit.list(request, pb.ListTournamentsResponse, "tournaments", count)
    rows = [
        (each.id, each.name, word(each, "format"), when(each.deadline), word(each, "status"))
        for each in answer.tournaments
    ]
    headings = [">id", "name", "format", "deadline", "status"]
    visit.show(answer, table(headings, rows, "There are no tournaments."))


@command(app, as_nobody=True)
def tournament(visit: Visit, id: IdArgument) -> None:
    """Show a tournament's bracket, as far as it has been released."""
    _show(visit, id)


@command(admin, for_organiser=True)
def create(
    visit: Visit,
    name: str,
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.SINGLE_ELIMINATION,
    best_of: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="Odd.")] = 3,
    deadline: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help="As in '2030-05-01 18:00', in your time zone unless it has one. By default, now.",
        ),
    ] = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="Until you release each round.")] = False,
    maps: Annotated[
        list[str] | None, typer.Option("--map", metavar="NAME", help="In place of the pool.")
    ] = None,
    teams: Annotated[
        list[str] | None, typer.Option("--team", metavar="NAME", help="In place of all teams.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=0, max=10**6, help="Only the best N.")] = 0,
    house_bots: Annotated[bool, typer.Option("--house-bots", help="Enter them too.")] = False,
    game: GameOption = "",
) -> None:
    """Plan a tournament. It starts by itself at the deadline, seeded from the ladder."""
    request = pb.CreateTournamentRequest(
        game=game,
        name=name,
        format=pb.TournamentFormat.Name(enum_number(pb.TournamentFormat.DESCRIPTOR, format)),
        best_of=best_of,
        deadline=_read_deadline(deadline) if deadline else None,
        hidden=hidden,
        maps=maps,
        teams=teams,
        top=top,
        house_bots=house_bots,
    )
    answer = visit.client.call(request, pb.CreateTournamentResponse)
    visit.show(answer, _describe(answer.bracket))


@command(admin, for_organiser=True)
def show(visit: Visit, id: IdArgument) -> None:
    """Show a tournament's bracket, with its hidden results."""
    _show(visit, id)


@command(admin, for_organiser=True)
def start(visit: Visit, id: IdArgument) -> None:
    """Bring the deadline forward to now."""
    answer = visit.client.call(pb.StartTournamentRequest(id=id), pb.StartTournamentResponse)
    visit.show(answer, _describe(answer.bracket))


@command(admin, for_organiser=True)
def release(
    visit: Visit,
    id: IdArgument,
    through: Annotated[
        int, typer.Option(metavar="ROUND", min=0, max=10**6, help="By default, the next round.")
    ] = 0,
) -> None:
    """Make a hidden round's results and replays public."""
    request = pb.ReleaseResultsRequest(tournament_id=id, through_round=through)
    answer = visit.client.call(request, pb.ReleaseResultsResponse)
    released = answer.bracket.tournament.released_rounds
    visit.show(answer, f"Released up to round {released} of {answer.bracket.rounds}")


@command(admin, for_organiser=True)
def cancel(visit: Visit, id: IdArgument) -> None:
    """Call a tournament off."""
    answer = visit.client.call(pb.CancelTournamentRequest(id=id), pb.CancelTournamentResponse)
    visit.show(answer, f"Tournament {id} is cancelled")


def _show(visit: Visit, id: int) -> None:
    answer = visit.client.call(pb.GetTournamentRequest(id=id), pb.GetTournamentResponse)
    visit.show(answer, _describe(answer.bracket))


def _read_deadline(typed: str) -> datetime:
    """A date alone is refused: it could mean either end of the day."""
    try:
        if ":" in typed:
            return datetime.fromisoformat(typed.strip().replace(" UTC", "Z")).astimezone()
    except (ValueError, OverflowError):
        pass
    raise InputError(f"--deadline takes a time such as '2030-05-01 18:00+02:00', not {typed!r}")


def _describe(bracket: pb.Bracket) -> Iterator[str]:
    about = bracket.tournament
    terms = f"{word(about, 'format')}, best of {about.best_of}, deadline {when(about.deadline)}"
    yield f"Tournament {about.id}: {about.name} ({terms}) is {word(about, 'status')}"
    if about.note:
        yield about.note
    in_order = sorted(bracket.pairings, key=lambda pairing: pairing.round)
    for round, pairings in itertools.groupby(in_order, key=lambda pairing: pairing.round):
        yield ""
        yield f"Round {round}" + " (hidden)" * (about.hidden and round > about.released_rounds)
        yield from map(_describe_pairing, pairings)
    if any(entrant.place for entrant in bracket.entrants):
        placed = sorted(bracket.entrants, key=lambda entrant: entrant.place)
        rows = [(each.place, each.team.name, each.seed, each.wins, each.losses) for each in placed]
        yield ""
        yield from table([">place", "team", ">seed", ">won", ">lost"], rows, "")


def _describe_pairing(pairing: pb.Pairing) -> str:
    sides = sorted(pairing.sides, key=lambda side: not side.won)
    names = [
        f"{side.team.name} [{side.seed}]"
        if side.seed
        else f"{word(side, 'origin')} of {side.number}"
        for side in sides
    ]
    text = " v ".join(names)
    if sides[0].won:
        text = f"{names[0]} beat {names[1]} {sides[0].wins}-{sides[1].wins}"
    section = "" if pairing.section == pb.BRACKET_SECTION_MAIN else f"{word(pairing, 'section')}: "
    match = f" (match {pairing.match_id}, {word(pairing, 'status')})" if pairing.match_id else ""
    return f"{pairing.number:4}. {section}{text}{match}"

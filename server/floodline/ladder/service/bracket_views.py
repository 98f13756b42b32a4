"""A tournament as a caller may see it.

The bracket is filled in from the visible results alone, so nothing in it can betray a hidden one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from floodline.ladder.rules import brackets
from floodline.ladder.season.progress import pairings_of
from floodline.ladder.service.callers import Caller
from floodline.ladder.service.lookup import team_view
from floodline.ladder.service.views import Bracket, BracketSide, Entrant, Pairing, Team, Tournament
from floodline.ladder.states import MatchStatus, TournamentStatus
from floodline.ladder.store.tables import MatchRow, SideRow, TournamentRow


@dataclass
class _Booked:
    id: int
    status: MatchStatus
    wins: list[int] = field(default_factory=lambda: [0, 0])


def tournament_view(session: Session, caller: Caller, row: TournamentRow) -> Tournament:
    status = row.status
    if status is TournamentStatus.FINISHED and row.hidden and not caller.is_organiser:
        unreleased = select(MatchRow.id).filter_by(tournament_id=row.id, hidden=True)
        status = TournamentStatus.RUNNING if session.scalar(unreleased.limit(1)) else status
    return Tournament(
        id=row.id,
        game=row.game,
        name=row.name,
        format=row.format,
        best_of=row.best_of,
        deadline=row.deadline,
        status=status,
        hidden=row.hidden,
        released_rounds=row.released_rounds,
        note=row.note,
    )


def bracket_view(session: Session, caller: Caller, row: TournamentRow) -> Bracket:
    pairings = pairings_of(session, row, with_hidden=caller.is_organiser)
    booked = _booked(session, caller, row)
    teams = {entrant.seed: team_view(entrant.team) for entrant in row.entrants}
    rounds = max((each.slot.round for each in pairings), default=0)
    undecided = [each.slot.round for each in pairings if not each.winner]
    places = {}
    if pairings and not undecided:
        places = brackets.final_places(row.format, pairings, _game_margins(pairings, booked))
    wins = Counter(each.winner for each in pairings)
    losses = Counter(each.loser for each in pairings)
    return Bracket(
        tournament=tournament_view(session, caller, row),
        entrants=tuple(
            Entrant(seed, team, wins[seed], losses[seed], places.get(seed))
            for seed, team in teams.items()
        ),
        pairings=tuple(_pairing(each, teams, booked.get(each.slot.number)) for each in pairings),
        rounds=rounds,
        decided_rounds=min(undecided, default=rounds + 1) - 1,
    )


def _booked(session: Session, caller: Caller, row: TournamentRow) -> dict[int | None, _Booked]:
    """By slot."""
    query = (
        select(MatchRow.slot, MatchRow.id, MatchRow.status, SideRow.side, SideRow.wins)
        .join(MatchRow.sides)
        .where(MatchRow.tournament_id == row.id, MatchRow.replaced_by.is_(None))
    )
    booked: dict[int | None, _Booked] = {}
    for slot, id, status, side, wins in session.execute(
        query if caller.is_organiser else query.where(~MatchRow.hidden)
    ):
        booked.setdefault(slot, _Booked(id, status)).wins[side] = wins
    return booked


def _game_margins(
    pairings: Sequence[brackets.Pairing], booked: dict[int | None, _Booked]
) -> Counter[int]:
    margins: Counter[int] = Counter()
    for pairing in pairings:
        wins = booked[pairing.slot.number].wins
        for side, seed in enumerate(pairing.seeds):
            assert seed
            margins[seed] += wins[side] - wins[1 - side]
    return margins


def _pairing(pairing: brackets.Pairing, teams: dict[int, Team], match: _Booked | None) -> Pairing:
    slot = pairing.slot
    sides = tuple(
        BracketSide(
            origin=source.origin,
            number=source.number,
            team=teams[seed] if seed else None,
            seed=seed,
            wins=match.wins[side] if match and pairing.winner else None,
            won=seed is not None and seed == pairing.winner,
        )
        for side, (source, seed) in enumerate(zip(slot.sources, pairing.seeds, strict=True))
    )
    id, status = (match.id, match.status) if match else (None, None)
    return Pairing(slot.number, slot.round, slot.section, sides, id, status)

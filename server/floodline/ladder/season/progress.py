"""A tournament from its deadline to its end."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from floodline.ladder.rules.brackets import Format, Pairing, draw_bracket, fill_in
from floodline.ladder.season.booking import (
    Booking,
    book_match,
    close_match,
    draw_fixtures,
    reserve_numbers,
)
from floodline.ladder.season.ladders import map_pool, maps_of, standing_entries
from floodline.ladder.states import MatchKind, MatchStatus, SubmissionStatus, TournamentStatus
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import (
    EntrantRow,
    LadderRow,
    MatchRow,
    SideRow,
    SubmissionRow,
    TournamentRow,
)

LARGEST_ROUND_ROBIN = 64


def start_due_tournaments(store: Store, session: Session) -> None:
    """Each waits for the trials of what was submitted in time."""
    due = select(TournamentRow).where(
        TournamentRow.status == TournamentStatus.OPEN, TournamentRow.deadline <= store.now()
    )
    for tournament in session.scalars(due.order_by(TournamentRow.id)).all():
        if not _latest_submissions(session, tournament, SubmissionStatus.PENDING):
            _start(store, session, tournament)


def pairings_of(
    session: Session, tournament: TournamentRow, *, with_hidden: bool = True
) -> list[Pairing]:
    """Empty before it starts. A drawn match goes to the better seed."""
    seeds = {entrant.team_id: entrant.seed for entrant in tournament.entrants}
    if not seeds:
        return []
    leaders = (
        select(MatchRow.slot, SideRow.team_id)
        .join(MatchRow.sides)
        .where(MatchRow.tournament_id == tournament.id, SideRow.rank == 1)
        .where(MatchRow.replaced_by.is_(None))
    )
    winners: dict[int, int] = {}
    for slot, team in session.execute(leaders if with_hidden else leaders.where(~MatchRow.hidden)):
        assert slot
        winners[slot] = min(seeds[team], winners.get(slot, len(seeds)))
    return fill_in(draw_bracket(tournament.format, len(seeds)), winners)


def booked_slots(session: Session, tournament: TournamentRow) -> set[int | None]:
    return set(session.scalars(select(MatchRow.slot).filter_by(tournament_id=tournament.id)))


def advance(store: Store, session: Session, tournament: TournamentRow) -> None:
    """Books the matches whose teams are known, at most a round ahead of the slowest."""
    while tournament.status is TournamentStatus.RUNNING:
        undecided = [each for each in pairings_of(session, tournament) if not each.winner]
        if not undecided:
            tournament.status = TournamentStatus.FINISHED
            return
        horizon = min(each.slot.round for each in undecided) + 1
        booked = booked_slots(session, tournament)
        matches = [
            _book(store, session, tournament, each)
            for each in undecided
            if each.is_due and each.slot.round <= horizon and each.slot.number not in booked
        ]
        # Only a walkover has a result at once.
        if not any(match.status is MatchStatus.FINISHED for match in matches):
            return


def _start(store: Store, session: Session, tournament: TournamentRow) -> None:
    frozen = _latest_submissions(session, tournament, SubmissionStatus.ACCEPTED)
    teams = [
        entry.team_id
        for entry in session.scalars(standing_entries(tournament.game))
        if entry.team_id in frozen
        and (
            entry.team_id in tournament.invited
            if tournament.invited
            else tournament.house_bots or not entry.team.house
        )
    ][: tournament.top or None]
    if len(teams) < 2:
        tournament.status = TournamentStatus.CANCELLED
        tournament.note = "fewer than two teams had a bot at the deadline"
        return
    if tournament.format is Format.ROUND_ROBIN and len(teams) > LARGEST_ROUND_ROBIN:
        tournament.note = f"the best {LARGEST_ROUND_ROBIN} of {len(teams)} teams take part"
        del teams[LARGEST_ROUND_ROBIN:]
    tournament.entrants = [
        EntrantRow(seed=seed, team_id=team, submission_id=frozen[team])
        for seed, team in enumerate(teams, 1)
    ]
    slots = len(draw_bracket(tournament.format, len(teams)))
    tournament.first_match = reserve_numbers(session, slots)
    tournament.status = TournamentStatus.RUNNING
    advance(store, session, tournament)


def _latest_submissions(
    session: Session, tournament: TournamentRow, status: SubmissionStatus
) -> dict[int, int]:
    """By team, among those made by the deadline."""
    latest = (
        select(SubmissionRow.team_id, func.max(SubmissionRow.id))
        .filter_by(game=tournament.game, status=status)
        .where(SubmissionRow.created_at <= tournament.deadline)
        .group_by(SubmissionRow.team_id)
    )
    return dict(session.execute(latest).all())


def _book(store: Store, session: Session, tournament: TournamentRow, pairing: Pairing) -> MatchRow:
    assert tournament.first_match
    entrants = [tournament.entrants[seed - 1] for seed in pairing.seeds if seed]
    banned = [entrant.team.banned for entrant in entrants]
    chosen = [
        row
        for row in maps_of(session, tournament.game)
        if row.name in tournament.maps and 2 in row.seat_counts
    ]
    maps = chosen or map_pool(session, tournament.game, 2)
    fixtures = [] if any(banned) else draw_fixtures(store, maps, tournament.best_of, 2)
    ladder = session.get_one(LadderRow, tournament.game)
    booking = Booking(MatchKind.TOURNAMENT, False, entrants, fixtures)
    number = tournament.first_match + pairing.slot.number - 1
    match = book_match(store, session, ladder, booking, number)
    match.tournament_id, match.slot = tournament.id, pairing.slot.number
    match.round = pairing.slot.round
    match.hidden = tournament.hidden and pairing.slot.round > tournament.released_rounds
    if any(banned):
        for side, is_banned in zip(match.sides, banned, strict=True):
            side.rank = 2 if is_banned and not all(banned) else 1
        close_match(store, match, MatchStatus.FINISHED, "a walkover: a team is banned")
    return match

"""Playing a match again, in place of the first time."""

from sqlalchemy.orm import Session

from floodline.ladder.refusals import ConflictError
from floodline.ladder.season.booking import Booking, Fixture, book_match, close_match
from floodline.ladder.season.ledger import rate_again
from floodline.ladder.season.progress import booked_slots, pairings_of
from floodline.ladder.states import UNFINISHED, MatchStatus, TournamentStatus
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import LadderRow, MatchRow, TournamentRow


def play_again(store: Store, session: Session, old: MatchRow) -> MatchRow:
    """Under the present budgets, since mending those may be the reason."""
    if old.status in UNFINISHED:
        raise ConflictError(f"match {old.id} has not ended; cancel it first")
    if old.replaced_by:
        raise ConflictError(f"match {old.id} has been played again as match {old.replaced_by}")
    if not old.games:
        raise ConflictError(f"match {old.id} was a walkover")
    if not old.tournament_id and any(side.team.banned for side in old.sides):
        raise ConflictError(f"a team in match {old.id} is banned")
    fixtures = [
        Fixture(game.map, game.map_file, game.seed, [seat.side for seat in game.seats])
        for game in old.games
    ]
    ladder = session.get_one(LadderRow, old.game)
    new = book_match(store, session, ladder, Booking(old.kind, old.ranked, old.sides, fixtures))
    new.tournament_id, new.slot, new.round = old.tournament_id, old.slot, old.round
    new.hidden, old.replaced_by = old.hidden, new.id
    was_rated = old.ranked and old.status is MatchStatus.FINISHED
    close_match(store, old, MatchStatus.REPLACED, old.note)
    if was_rated:
        rate_again(session, old.game, old.id)
    if old.tournament_id:
        _reopen(session, session.get_one(TournamentRow, old.tournament_id), old)
    session.flush()
    return new


def _reopen(session: Session, tournament: TournamentRow, old: MatchRow) -> None:
    if tournament.status is TournamentStatus.CANCELLED:
        raise ConflictError(f"the tournament of match {old.id} is cancelled")
    still_known = {
        each.slot.number for each in pairings_of(session, tournament) if None not in each.seeds
    }
    if booked_slots(session, tournament) - still_known:
        raise ConflictError(f"later matches of the tournament rest on the result of match {old.id}")
    tournament.status = TournamentStatus.RUNNING

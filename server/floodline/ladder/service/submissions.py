"""Sending in bots, and getting them back."""

import logging

from sqlalchemy import select
from sqlalchemy.orm import Session

from floodline.bundles import Bundle
from floodline.ladder.refusals import ConflictError, ForbiddenError
from floodline.ladder.season.entries import receiving
from floodline.ladder.season.ladders import find_ladder, settings_of
from floodline.ladder.service.callers import Caller
from floodline.ladder.service.lookup import find, find_team, missing, team_view
from floodline.ladder.service.paging import FIRST_PAGE, Page, Paging, page_by_id
from floodline.ladder.service.rates import check_hourly_limit
from floodline.ladder.service.views import Download, Submission, Team
from floodline.ladder.states import SubmissionStatus
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import EntryRow, SubmissionRow

_log = logging.getLogger(__name__)


class Submissions:
    def __init__(self, store: Store) -> None:
        self._store = store

    def check_may_submit(self, caller: Caller, game: str = "") -> None:
        """Refuses as `submit` would, so that an upload need not be read first."""
        team = caller.require_team("submit a bot")
        with self._store.database.reading() as session:
            self._check_room(session, team, game)

    def submit(self, caller: Caller, archive: bytes, name: str, game: str = "") -> Submission:
        """Takes a zip of up to `bundles.MAX_ARCHIVE_BYTES`. It is pending until its trial ends.

        The same files as the team's present bot are no new submission: that one is returned.
        """
        team = caller.require_team("submit a bot")
        self.check_may_submit(caller, game)
        bundle = Bundle.from_zip(archive, name.strip()[:60] or "bot")
        with receiving(self._store, bundle) as (session, row):
            row.game, row.team_id = self._check_room(session, team, game), team.id
            present = session.scalar(
                select(SubmissionRow)
                .filter_by(team_id=team.id, game=row.game)
                .where(
                    SubmissionRow.status.in_([SubmissionStatus.PENDING, SubmissionStatus.ACCEPTED])
                )
                .order_by(SubmissionRow.id.desc())
                .limit(1)
            )
            if present and present.digest == row.digest:
                return _in_full(session, present)
            session.add(row)
            session.flush()
            view = _in_full(session, row)
        _log.info("bot submitted", extra={"team": team.name, "submission": view.id})
        return view

    def get(self, caller: Caller, submission_id: int) -> Submission:
        with self._store.database.reading() as session:
            row = _find_own(session, caller, submission_id)
            return _in_full(session, row)

    def list(
        self,
        caller: Caller,
        game: str = "",
        team: int | str | None = None,
        paging: Paging = FIRST_PAGE,
    ) -> Page[Submission]:
        """Newest first. Without `team`, a team gets its own and the organiser everybody's."""
        caller.require_token("list submissions")
        with self._store.database.reading() as session:
            game = find_ladder(session, game).game
            query, playing = select(SubmissionRow).filter_by(game=game), _playing(session, game)
            owner = caller.team if team is None else find_team(session, team)
            if owner:
                if not caller.may_see_inside(owner.id):
                    raise ForbiddenError("a team's submissions are its own")
                query = query.filter_by(team_id=owner.id)
            return page_by_id(
                session, query, SubmissionRow.id, paging, lambda row: _view(row, playing)
            )

    def download(self, caller: Caller, submission_id: int) -> Download:
        with self._store.database.reading() as session:
            file = _find_own(session, caller, submission_id).file
        return Download(f"submission-{submission_id}.zip", self._store.files.read_upload(file))

    def _check_room(self, session: Session, team: Team, game: str) -> str:
        """Returns the game's own name."""
        ladder = find_ladder(session, game)
        settings = settings_of(ladder)
        if not settings.submissions_open:
            raise ConflictError("submissions are closed")
        made = select(SubmissionRow.created_at).filter_by(team_id=team.id, game=ladder.game)
        most = settings.submissions_per_hour
        check_hourly_limit(session, self._store.now(), made, most, "submissions")
        return ladder.game


def _find_own(session: Session, caller: Caller, id: int) -> SubmissionRow:
    caller.require_token("see a submission")
    row = find(session, SubmissionRow, id, "submission")
    if not caller.may_see_inside(row.team_id):
        raise missing("submission", id)
    return row


def _playing(session: Session, game: str) -> set[int]:
    return set(session.scalars(select(EntryRow.submission_id).filter_by(game=game)))


def _in_full(session: Session, row: SubmissionRow) -> Submission:
    return _view(row, _playing(session, row.game), row.log)


def _view(row: SubmissionRow, playing: set[int], log: str = "") -> Submission:
    return Submission(
        id=row.id,
        game=row.game,
        team=team_view(row.team),
        name=row.name,
        language=row.language,
        digest=row.digest,
        status=row.status,
        playing=row.id in playing,
        verdict=row.verdict,
        log=log,
        created_at=row.created_at,
    )

"""Joining, and the organiser's say over teams."""

import logging

from sqlalchemy import select
from sqlalchemy.orm import Session

from floodline.ladder.names import name_key, tidy_name
from floodline.ladder.refusals import ConflictError, ForbiddenError
from floodline.ladder.season.booking import close_match
from floodline.ladder.season.ladders import site_settings
from floodline.ladder.season.results import conclude
from floodline.ladder.service.access import issue_token, use_invitation
from floodline.ladder.service.callers import Caller
from floodline.ladder.service.lookup import find_team, team_view
from floodline.ladder.service.paging import FIRST_PAGE, Page, Paging, page_by_id
from floodline.ladder.service.rates import check_hourly_limit
from floodline.ladder.service.views import NewToken, Team
from floodline.ladder.states import UNFINISHED, MatchKind, MatchStatus
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import MatchRow, TeamRow

_log = logging.getLogger(__name__)


class Teams:
    """A team is named by its number or its name."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def join(self, caller: Caller, name: str, invitation: str = "") -> NewToken:
        """The organiser may enrol a team whatever the setting for registration."""
        name = tidy_name(name, "the team's name")
        with self._store.database.writing() as session:
            if not caller.is_organiser:
                self._admit(session, invitation.strip())
            _check_free(session, name)
            team = TeamRow(name=name, name_key=name_key(name), created_at=self._store.now())
            session.add(team)
            session.flush()
            token = issue_token(self._store, session, team, "first")
        _log.info("team joined", extra={"team": name})
        return token

    def list(self, caller: Caller, paging: Paging = FIRST_PAGE) -> Page[Team]:
        """Every team, with or without a bot, newest first. Only the organiser sees banned ones."""
        query = select(TeamRow) if caller.is_organiser else select(TeamRow).where(~TeamRow.banned)
        with self._store.database.reading() as session:
            return page_by_id(session, query, TeamRow.id, paging, team_view)

    def rename(self, caller: Caller, team: int | str, name: str) -> Team:
        caller.require_organiser("rename a team")
        name = tidy_name(name, "the team's name")
        with self._store.database.writing() as session:
            row = find_team(session, team)
            if row.house:
                raise ConflictError("a house bot keeps its name")
            if name_key(name) != row.name_key:
                _check_free(session, name)
            row.name, row.name_key = name, name_key(name)
            return team_view(row)

    def ban(self, caller: Caller, team: int | str, banned: bool = True) -> Team:
        """It leaves the standings, its tokens stop working, and its open matches are cancelled.

        A tournament's match that is under way is played out; its later ones are walkovers.
        """
        caller.require_organiser("ban a team")
        with self._store.database.writing() as session:
            row = find_team(session, team)
            row.banned = banned
            unfinished = select(MatchRow).where(MatchRow.status.in_(UNFINISHED))
            for match in session.scalars(unfinished).all() if banned else ():
                is_in_it = any(side.team_id == row.id for side in match.sides)
                if is_in_it and match.kind is not MatchKind.TOURNAMENT:
                    close_match(self._store, match, MatchStatus.CANCELLED, "a team was banned")
                    conclude(self._store, session, match)
            view = team_view(row)
        _log.info("team banned" if banned else "team unbanned", extra={"team": view.name})
        return view

    def _admit(self, session: Session, invitation: str) -> None:
        settings = site_settings(session)
        if settings.registration == "closed":
            raise ForbiddenError("registration is closed")
        if invitation:
            use_invitation(self._store, session, invitation)
        elif settings.registration == "invitation":
            raise ForbiddenError("joining takes an invitation; ask the organiser for one")
        else:
            joined = select(TeamRow.created_at).where(~TeamRow.house)
            most = settings.joins_per_hour
            check_hourly_limit(session, self._store.now(), joined, most, "new teams")


def _check_free(session: Session, name: str) -> None:
    if session.scalar(select(TeamRow.id).filter_by(name_key=name_key(name))):
        raise ConflictError(f"the name {name} is taken")

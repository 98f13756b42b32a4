"""A submission's trial: one game in seat 0, against the game's starter bot."""

import logging
from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from floodline.arena import Fault, FaultKind
from floodline.bundles.failures import one_line, printable
from floodline.ladder.season.booking import close_match
from floodline.ladder.season.entries import accept
from floodline.ladder.season.results import conclude
from floodline.ladder.states import UNFINISHED, MatchKind, MatchStatus, SubmissionStatus
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import MatchRow, SubmissionRow
from floodline.replays import open_replay
from floodline.runner import Abandoned, Outcome, Played, Unbuildable

OPENING_ROUNDS = 10
"""A fault this early means that a bot does not play at all. Later ones are its own business."""

_LONGEST_LOG = 64_000
_FAULTS_SHOWN = 10

_log = logging.getLogger(__name__)


def record_trial(store: Store, submission_id: int, outcome: Outcome) -> None:
    """Only the first outcome counts."""
    status, verdict, log = _judge(store, outcome)
    with store.database.writing() as session:
        submission = session.get_one(SubmissionRow, submission_id)
        if submission.status is not SubmissionStatus.PENDING:
            return
        submission.status, submission.verdict = status, printable(verdict)[:1000]
        submission.log = printable(log[:_LONGEST_LOG])
        if status is SubmissionStatus.ACCEPTED:
            accept(store, session, submission)
            _make_way(store, session)
    _log.info("submission tried", extra={"submission": submission_id, "status": status})


def _make_way(store: Store, session: Session) -> None:
    """The new bot's games, and then its rating, would wait for a match among house bots."""
    unfinished = select(MatchRow).where(MatchRow.status.in_(UNFINISHED))
    for match in session.scalars(unfinished).all():
        if match.kind is MatchKind.LADDER and all(side.team.house for side in match.sides):
            close_match(store, match, MatchStatus.CANCELLED, "house bots made way for a team")
            conclude(store, session, match)


def _judge(store: Store, outcome: Outcome) -> tuple[SubmissionStatus, str, str]:
    match outcome:
        case Unbuildable(seat=0):
            return SubmissionStatus.REJECTED, outcome.message, outcome.log
        case Unbuildable():
            return SubmissionStatus.FAILED, "the server could not build its opponent", ""
        case Abandoned():
            return (
                SubmissionStatus.FAILED,
                f"the server could not try it: {outcome.reasons[-1]}",
                "",
            )
    faults = outcome.result.seats[0].faults
    fatal = [
        each for each in faults if each.round <= OPENING_ROUNDS or each.kind is FaultKind.FORFEIT
    ]
    log = "\n".join([*map(_describe, faults[:_FAULTS_SHOWN]), *_opening_output(store, outcome)])
    if fatal:
        last_line = fatal[0].detail.strip().rpartition("\n")[2]
        verdict = f"{fatal[0].kind} in round {fatal[0].round} of its trial: {one_line(last_line)}"
        return SubmissionStatus.REJECTED, verdict, log
    verdict = f"it played {outcome.result.rounds} rounds"
    if faults:
        verdict += f", with {len(faults)} fault{'s' * (len(faults) > 1)}"
    return SubmissionStatus.ACCEPTED, verdict, log


def _describe(fault: Fault) -> str:
    return f"round {fault.round}, #{fault.agent}, {fault.kind}: {fault.detail.rstrip()}"


def _opening_output(store: Store, played: Played) -> Iterator[str]:
    with store.files.draft(played.replay, "a trial") as path, open_replay(path) as replay:
        for round in replay.rounds():
            if round.number > OPENING_ROUNDS:
                return
            for log in round.logs:
                if log.seat == 0 and log.text:
                    yield f"round {round.number}, #{log.agent}: {log.text.rstrip()}"

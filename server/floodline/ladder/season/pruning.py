"""The policy for old replays: by age, and then oldest first down to a total size.

Results stay for good, and so do tournaments' replays, which do not count towards the total.
"""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import func, select, update

from floodline.ladder.season.ladders import site_settings
from floodline.ladder.states import MatchKind
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import GameRow, MatchRow

_BATCH = 500


@dataclass(frozen=True)
class Pruned:
    replays: int
    bytes: int


def prune_replays(store: Store) -> Pruned:
    doomed = _doomed(store)
    for start in range(0, len(doomed), _BATCH):
        batch = doomed[start : start + _BATCH]
        # Files go first: on a full disk, that is what lets the database be written.
        for match, number, _ in batch:
            store.files.replay(match, number).unlink(missing_ok=True)
        with store.database.writing() as session:
            session.execute(
                update(GameRow),
                [{"match_id": id, "number": n, "replay_bytes": None} for id, n, _ in batch],
            )
    return Pruned(len(doomed), sum(size for _, _, size in doomed))


def _doomed(store: Store) -> list[tuple[int, int, int]]:
    with store.database.reading() as session:
        settings = site_settings(session)
        kept = (
            select(GameRow.match_id, GameRow.number, GameRow.replay_bytes, MatchRow.finished_at)
            .join(MatchRow)
            .where(GameRow.replay_bytes.is_not(None), MatchRow.finished_at.is_not(None))
            .where(MatchRow.kind != MatchKind.TOURNAMENT)
        )
        total = session.scalar(select(func.sum(kept.subquery().c.replay_bytes))) or 0
        excess = total - settings.replay_megabytes * 2**20 if settings.replay_megabytes else 0
        too_old = store.now() - timedelta(days=settings.replay_days)
        doomed = []
        oldest_first = kept.order_by(MatchRow.finished_at, GameRow.match_id, GameRow.number)
        for match, number, size, finished in session.execute(
            oldest_first, execution_options={"yield_per": _BATCH}
        ):
            assert size is not None
            assert finished
            if excess <= 0 and not (settings.replay_days and finished < too_old):
                break
            doomed.append((match, number, size))
            excess -= size
        return doomed

"""The maps that a ladder has, and the pool that it plays on."""

import logging
import re
from collections.abc import Sequence

from sqlalchemy.orm import Session

from floodline.errors import InputError
from floodline.games import find_game
from floodline.ladder.refusals import ConflictError
from floodline.ladder.season.ladders import find_ladder, map_pool, maps_of, set_up_upload
from floodline.ladder.service.callers import Caller
from floodline.ladder.service.lookup import find_maps
from floodline.ladder.service.views import Map
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import MapRow

MAX_MAP_BYTES = 2**20

_FILENAME = re.compile(r"(\w[\w-]{0,39})(\.[a-z0-9]{1,8})?")

_log = logging.getLogger(__name__)


class Maps:
    def __init__(self, store: Store) -> None:
        self._store = store

    def list(self, caller: Caller, game: str = "") -> tuple[Map, ...]:
        """Only the organiser sees those outside the pool, which may be a tournament's surprise."""
        with self._store.database.reading() as session:
            rows = maps_of(session, find_ladder(session, game).game)
            return tuple(_view(row) for row in rows if row.in_pool or caller.is_organiser)

    def set_pool(self, caller: Caller, names: Sequence[str], game: str = "") -> tuple[Map, ...]:
        caller.require_organiser("choose the map pool")
        with self._store.database.writing() as session:
            game = find_ladder(session, game).game
            chosen = find_maps(session, game, names)
            for row in maps_of(session, game):
                row.in_pool = row in chosen
            _check_pool(session, game)
        _log.info("map pool changed", extra={"game": game, "maps": list(names)})
        return self.list(caller, game)

    def upload(
        self, caller: Caller, filename: str, data: bytes, game: str = "", *, in_pool: bool = True
    ) -> Map:
        """It is named for its file, and replaces an upload of that name in matches booked later."""
        caller.require_organiser("upload a map")
        parts = _FILENAME.fullmatch("-".join(filename.lower().split()))
        if parts is None:
            raise InputError(
                f"{filename[:60]!r} cannot name a map; use up to 40 letters, digits and hyphens"
            )
        if len(data) > MAX_MAP_BYTES:
            raise InputError(f"{parts[0]}: a map is at most {MAX_MAP_BYTES >> 20} MiB")
        name, suffix = parts[1], parts[2] or ""
        with self._store.database.reading() as session:
            game = find_ladder(session, game).game
        row = MapRow(game=game, name=name, in_pool=in_pool)
        row.seat_counts = _seat_counts(game, name, suffix, data)
        row.file = self._store.files.upload_name(data, suffix)
        files = self._store.files
        with files.draft(data, "the map") as draft, self._store.database.writing() as session:
            if (present := session.get(MapRow, (game, name))) and not present.file:
                raise ConflictError(f"{name} is a bundled map; give the file another name")
            session.merge(row)
            _check_pool(session, game)
            files.keep(draft, files.upload(row.file))
        _log.info("map uploaded", extra={"game": game, "map": name})
        return _view(row)


def _seat_counts(game: str, name: str, suffix: str, data: bytes) -> list[int]:
    fitting, complaints = [], []
    for seats in find_game(game).seat_counts:
        try:
            set_up_upload(game, name, suffix, data, 1, seats)
            fitting.append(seats)
        except InputError as complaint:
            complaints.append(complaint)
    if not fitting:
        raise complaints[0]
    return fitting


def _check_pool(session: Session, game: str) -> None:
    for seats in find_game(game).seat_counts:
        if not map_pool(session, game, seats):
            raise InputError(f"the pool needs at least one map for {seats} teams")


def _view(row: MapRow) -> Map:
    return Map(row.name, row.file is not None, row.in_pool, tuple(row.seat_counts))

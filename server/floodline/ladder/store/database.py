"""SQLite or PostgreSQL, behind two kinds of transaction.

Writers take turns, on either database, so a check and the change that it allows cannot be parted.
Readers see one snapshot, and wait for nobody.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.orm import Session

from floodline.errors import HostError, InputError
from floodline.ladder.refusals import DiskFullError

_MIGRATIONS = Path(__file__).with_name("migrations")
_WRITERS_LOCK = int.from_bytes(b"floodlin")
_POSTGRES_DISK_FULL = "53100"
_FORMS = "postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE"


class Database:
    def __init__(self, url: str | URL) -> None:
        self._url = _checked(url)
        self.is_sqlite = self._url.get_backend_name() == "sqlite"
        self._engine = _sqlite(self._url) if self.is_sqlite else _postgres(self._url)
        # Threads queue here, fairly and without holding a connection. Processes meet in `writing`.
        self._writer = threading.Lock()

    def __str__(self) -> str:
        return self._url.set(drivername=self._url.get_backend_name(), query={}).render_as_string()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._explaining_failure(), self._engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            with Session(connection) as session:
                yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Commits, durably, unless the block raises."""
        with self._writer, self._explaining_failure(), self._engine.begin() as connection:
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if self.is_sqlite
                else f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
            )
            with Session(connection) as session:
                yield session
                session.flush()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except exc.TimeoutError:
            raise HostError("the database is too busy; try again") from None
        except exc.DBAPIError as error:
            cause = error.orig
            if (
                getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
                or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
            ):
                raise DiskFullError("a change to the database") from error
            if isinstance(error, exc.IntegrityError | exc.ProgrammingError | exc.DataError):
                raise
            reason = str(cause).strip().partition("\n")[0]
            raise HostError(f"the database cannot be used: {reason}") from error


def revision_of(connection: Connection) -> str | None:
    """The schema's version. None if there is no schema yet."""
    return MigrationContext.configure(connection).get_current_revision()


def migrate(connection: Connection, revision: str = "head") -> None:
    """Brings the schema forward, within the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    for named in (revision_of(connection), revision):
        if named not in {*known, None, "head"}:
            raise InputError(
                f"this ladder's schema, {named!r}, is from a newer Floodline; upgrade Floodline"
            )
    command.upgrade(config, revision)


def _checked(typed: str | URL) -> URL:
    try:
        url = make_url(typed)
    except (exc.ArgumentError, ValueError):
        raise InputError(f"the database's URL must look like {_FORMS}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError(f"the database's URL must look like {_FORMS}")
    return url


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, pool_size=8, max_overflow=-1, connect_args={"timeout": 120})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, the driver would begin a transaction only at the first change.
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    # A prepared statement's general plan cannot know that nearly every match is finished.
    options = {"connect_timeout": 10, "prepare_threshold": None}
    return create_engine(
        url,
        pool_size=8,
        max_overflow=24,
        pool_pre_ping=True,
        isolation_level="READ COMMITTED",
        connect_args=options,
    )

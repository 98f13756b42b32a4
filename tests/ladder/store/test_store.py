import errno
import os

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from floodline.errors import HostError, InputError
from floodline.ladder.refusals import DiskFullError
from floodline.ladder.service import LadderService
from floodline.ladder.store.store import Store
from floodline.ladder.store.tables import Row
from tests.ladder.club import Club
from tests.runner.cluster import free_port


def test_the_migrations_make_the_schema_that_the_code_expects(club):
    with club.store.database.reading() as session:
        assert (
            compare_metadata(MigrationContext.configure(session.connection()), Row.metadata) == []
        )


def test_a_newer_schema_is_refused(club):
    with club.store.database.writing() as session:
        session.connection().exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(InputError, match="newer Floodline"):
        LadderService(club.store)


def test_a_folder_and_a_database_of_different_ladders_are_refused(tmp_path):
    for name in "ab":
        Club(tmp_path / name).store.close()
    for folder, file in [("a", "b/ladder.sqlite"), ("a", "new.db"), ("new", "a/ladder.sqlite")]:
        with pytest.raises(InputError, match="do not belong together"):
            Store.at(tmp_path / folder, f"sqlite:///{tmp_path / file}").prepare()


def test_a_bad_url_or_an_absent_database_gets_one_line_without_the_password(tmp_path):
    for url in ("ladder.db", "mysql://u:hunter2@localhost/x", "sqlite://", "postgres://h:port/x"):
        with pytest.raises(InputError, match=r"^the database's URL must look like [^\n]*$"):
            Store.at(tmp_path, url)
    absent = Store.at(tmp_path, f"postgresql://u:hunter2@127.0.0.1:{free_port()}/x")
    with pytest.raises(HostError, match=r"^the database cannot be used[^\n]*$") as failure:
        absent.prepare()
    assert "hunter2" not in f"{failure.value} {absent.database}"


def test_a_full_database_is_a_clear_error_and_harms_nothing(tmp_path):
    club = Club(tmp_path)
    [ants] = club.enter("ants")

    def cap(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then stops at its present size.

    event.listen(club.store.database._engine, "checkout", cap)
    with pytest.raises(DiskFullError, match="disk is full"):
        [club.service.teams.join(club.organiser, f"team {number}") for number in range(1000)]
    assert club.service.submissions.list(ants).items[0].playing
    club.store.close()


def test_a_bot_that_the_disk_has_no_room_for_is_not_accepted(club, monkeypatch):
    ants = club.join("ants")

    def no_room(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(DiskFullError, match="disk is full, so the bot could not be saved"):
        club.submit(ants)
    assert club.service.submissions.list(ants).items == ()
    assert list(club.store.files.root.glob("*/*")) == []

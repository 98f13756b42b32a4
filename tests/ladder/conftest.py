import pytest

from tests.ladder.club import Club
from tests.ladder.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database(request):
    """A URL for `--database`, or None for SQLite."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return None


@pytest.fixture
def club(tmp_path, database):
    club = Club(tmp_path / "data", database)
    yield club
    club.store.close()

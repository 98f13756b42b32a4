import pytest

from floodline.sandbox import Mode, choose_protection


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("FLOODLINE_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def protection():
    return choose_protection(Mode.AUTO)


@pytest.fixture(scope="session")
def confined(protection):
    if not (protection.landlock and protection.seccomp):
        pytest.skip("this host has no Landlock or no seccomp")
    return protection


@pytest.fixture(scope="session")
def unconfined():
    return choose_protection(Mode.OFF)

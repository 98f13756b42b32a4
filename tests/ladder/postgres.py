"""A real PostgreSQL on loopback, in a folder of its own."""

import contextlib
import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.needs import lacking
from tests.runner.cluster import free_port
from tests.runner.matches import wait_for


def _programs():
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return debian[-1].parent if debian else lacking("PostgreSQL is not installed")


class Postgres(contextlib.AbstractContextManager):
    def __init__(self):
        self._programs, self._port, self._password = _programs(), free_port(), secrets.token_hex()
        self._folder = Path(tempfile.mkdtemp(prefix="floodline-postgres-"))
        self._names = (f"ladder{number}" for number in itertools.count())
        self._as_owner = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        (self._folder / "password").write_text(self._password)
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            self._as_owner["user"] = "nobody"
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
        options = ["--auth=password", "--pwfile=password", "--username=floodline", "--no-sync"]
        initdb = [self._programs / "initdb", *options, "--encoding=UTF8", "--no-locale", "data"]
        subprocess.run(initdb, check=True, **self._as_owner)
        self.start()

    def __exit__(self, *exception):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        # Without fsync, it still keeps all that it committed through its own crash.
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self._port), "-k", "", "-F"]
        self._process = subprocess.Popen(
            [self._programs / "postgres", *options], stderr=subprocess.DEVNULL, **self._as_owner
        )
        wait_for(self._answers)

    def crash(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def new_database(self):
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://floodline:{self._password}@127.0.0.1:{self._port}/{name}"

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True
        return False

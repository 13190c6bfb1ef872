"""A real PostgreSQL server on loopback, for as long as a test module needs it."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
from support.programs import require


class Postgres:
    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="nilai-postgres-"))
        self._names = itertools.count()
        # The server refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self._call(
            "initdb",
            "--username=nilai",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        self.start()

    def _call(self, program, *arguments):
        command = [require(program), "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync=off"
        self._call("pg_ctl", "start", "-o", options, "-l", self._folder / "log")

    def crash(self):
        self._call("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        name, server = f"store{next(self._names)}", f"postgresql://nilai@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def store_location(request, project, monkeypatch):
    """Runs a test once on each kind of store, which is also the default store of its commands."""
    is_sqlite = request.param == "sqlite"
    location = (
        str(project / ".nilai") if is_sqlite else request.getfixturevalue("postgres").new_database()
    )
    monkeypatch.setenv("NILAI_STORE", location)
    return location

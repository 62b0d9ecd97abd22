"""A PostgreSQL server of the tests' own, on 127.0.0.1."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import asyncpg

from tests.support import lacking

PASSWORD = "hunter2"


class Postgres:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self._numbers = itertools.count()
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.port = free.getsockname()[1]
        self.url = f"postgresql://guildle:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=guildle", "--encoding=UTF8", "--locale=C"
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast")

    async def empty_database(self):
        """A schema, which is quicker to make than a database."""
        schema = f"test{next(self._numbers)}"
        connection = await asyncpg.connect(self.url)
        await connection.execute(f"CREATE SCHEMA {schema}")
        await connection.close()
        return f"{self.url}?search_path={schema}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", "data"]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgres():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        lacking("PostgreSQL's initdb and pg_ctl on PATH")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(initdb).parent, folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()

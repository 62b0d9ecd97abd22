"""A PostgreSQL server of the tests' own, on 127.0.0.1."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import asyncpg

from tests.support import lacking

PASSWORD = "hunter2"


def _free_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


class Postgres:
    def __init__(self, programs, folder, *, fsync):
        self._fsync = "on" if fsync else "off"
        self._programs, self._folder = programs, folder
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self._numbers = itertools.count()
        self.port = _free_port()
        self.url = f"postgresql://guildle:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=guildle", "--encoding=UTF8", "--locale=C"
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        options += f" -c fsync={self._fsync}"
        if self._fsync == "off":
            # Or statistics of one test's few rows would plan the queries on the next one's thousands.
            options += " -c autovacuum=off"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast")

    def offer_tls(self, certificates):
        """Before the start. The role `certified` must then show a certificate of its own."""
        data = Path(self._folder, "data")
        for name in ("server.crt", "server.key", "root.crt"):
            shutil.copy(certificates / name, data)
            shutil.chown(data / name, self._user or os.geteuid())
        (data / "postgresql.auto.conf").write_text("ssl = on\nssl_ca_file = 'root.crt'\n")
        (data / "pg_hba.conf").write_text(
            "hostssl all certified 127.0.0.1/32 cert\nhost all guildle 127.0.0.1/32 trust\n"
        )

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
def running_postgres(*, fsync=False, certificates=None):
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        lacking("PostgreSQL's initdb and pg_ctl on PATH")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(initdb).parent, folder, fsync=fsync)
        if certificates:
            server.offer_tls(certificates)
        server.start()
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def running_pgbouncer(server):
    """In transaction mode, handing out a different session each time if it can. Gives its port."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer") or lacking("PgBouncer")
    port = _free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={server.port} user=guildle\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        user = "postgres" if os.geteuid() == 0 else None
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                while not _listening(port):
                    assert process.poll() is None, "PgBouncer did not start"
                    time.sleep(0.02)
                yield port
            finally:
                process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

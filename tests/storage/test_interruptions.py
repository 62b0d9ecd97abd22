"""Restore, backup, export and upgrade, each stopped at every step by a kill and by Ctrl-C."""

import asyncio
import itertools
import os
import shutil
import signal
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

import guildle.client.lifecycle  # noqa: F401 (or each child would import it for itself)
from guildle.cli import main
from guildle.features.privacy import files
from guildle.storage.engine import maintenance, sqlite
from guildle.storage.engine.database import StorageError
from guildle.storage.engine.migrations import shipped
from guildle.storage.engine.postgres import PostgresTransaction
from guildle.storage.engine.sqlite_connection import SqliteConnection
from tests.storage.test_migrations import contents, upgrade, version

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.usefixtures("home"),
]
FILE_EVENTS = {"os.mkdir", "os.chmod", "os.rename", "os.remove", "os.rmdir"}
GAMES, NOW = 9, 1_800_000_000
FINISHED, STOPPED, FAILED = 0, 1, 2


@pytest.fixture(params=["SIGKILL", "SIGINT"])
def interruptions(request):
    """Runs the work in a child, stopped one step later each time, until it is let finish."""

    def each(work):
        for step in itertools.count():
            if not (child := os.fork()):
                status = FAILED
                try:
                    status = run_until(step, signal.Signals[request.param], work)
                finally:
                    os._exit(status)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            assert status in (FINISHED, STOPPED, -signal.SIGKILL), f"at step {step}"
            yield status == FINISHED
            if status == FINISHED:
                assert step > 5
                return

    return each


def run_until(last, signal_number, work):
    """A step changes a file, writes CSV rows, commits, or is a transaction's first write of its kind."""
    steps, kinds_so_far = itertools.count(), set()

    def step():
        if next(steps) == last:
            os.kill(os.getpid(), signal_number)

    def stepping(function, is_step=lambda *_: True):
        return lambda *arguments: (is_step(*arguments) and step(), function(*arguments))[1]

    def is_new_kind(verb):
        if verb == "COMMIT":
            kinds_so_far.clear()
        is_new = verb not in (*kinds_so_far, "SELECT", "PRAGMA", "FETCH", "DECLARE", "CLOSE")
        kinds_so_far.add(verb)
        return is_new

    for kind in SqliteConnection, PostgresTransaction:
        kind.run = stepping(kind.run, lambda _, sql, *__: is_new_kind(sql.split()[0]))
        kind.load = stepping(kind.load, lambda *_: is_new_kind("load"))
    files.write_rows = stepping(files.write_rows)
    sqlite._WRITER_SETTINGS += ("cache_size = 1", "synchronous = OFF")  # unfinished work reaches the file
    sys.addaudithook(lambda event, _: event in FILE_EVENTS and step())
    signal.alarm(20)
    try:
        work()
    except (KeyboardInterrupt, SystemExit) as ending:
        if getattr(ending, "code", 1) and next(steps) <= last:
            raise
    for thread in threading.enumerate():  # as Python does before it exits
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    return FINISHED if next(steps) <= last else STOPPED


def command(*arguments):
    return lambda: main(arguments)


def rows(url):
    return asyncio.run(contents(url))


def ask(postgres_url, query):
    async def answer():
        connection = await asyncpg.connect(postgres_url)
        value = await connection.fetchval(query)
        await connection.close()
        return value

    return asyncio.run(answer())


def drafts():
    return [*Path().rglob("guildle-unfinished-*"), *Path().rglob(".guildle-*")]


def take_if_whole(name, read, whole):
    """Whatever is there is private, and under its final name it is complete. Says whether it was there."""
    assert not any(path.stat().st_mode & 0o077 for path in [*drafts(), *Path().glob(name)])
    if there := Path(name).exists():
        assert read(name) == whole
        Path(name).unlink()
    return there


def test_the_restore_that_the_bot_suggests(interruptions, start):
    Path("guildle.db.backups").mkdir()
    backup = shutil.move("saved.bak", "guildle.db.backups/2026-01-01.db")
    whole = rows(backup)
    for finished in interruptions(command("copy", backup, "guildle.db")):
        assert take_if_whole("guildle.db", rows, whole) or not finished
        with pytest.raises(StorageError, match="is missing"):
            start()
    assert drafts() == []


def test_a_restore_into_postgres(interruptions, start, postgres):
    url, whole = asyncio.run(postgres.empty_database()), rows("saved.bak")
    shutil.move("saved.bak", "guildle.db")
    for finished in interruptions(command("copy", "guildle.db", url)):
        if asyncio.run(version(url)):
            break
        assert not finished
        with pytest.raises(StorageError, match=r"holds no games, but guildle\.db does"):
            start(url)
    assert rows(url) == whole and start(url) == GAMES


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_backup(interruptions, kind, request, monkeypatch):
    url = "guildle.db"
    if kind == "postgres":
        url = asyncio.run(request.getfixturevalue("postgres").empty_database())
    asyncio.run(maintenance.copy("saved.bak", url))
    monkeypatch.setenv("DATABASE_URL", url)
    whole = rows("saved.bak")
    for finished in interruptions(command("backup", "mine.db")):
        assert take_if_whole("mine.db", rows, whole) or not finished
    assert drafts() == []


def test_a_daily_backup(interruptions, start):
    shutil.copy("saved.bak", "guildle.db")
    start(now=NOW - 30 * 86400)
    [old] = Path("guildle.db.backups").iterdir()
    whole, old_bytes = rows(str(old)), old.read_bytes()
    for finished in interruptions(lambda: start(now=NOW)):
        if take_if_whole("guildle.db.backups/2027-01-15.db", rows, whole):
            old.write_bytes(old_bytes)
        else:
            assert old.exists() and not finished
    assert drafts() == []


def test_an_export(interruptions):
    before = Path(shutil.copy("saved.bak", "guildle.db")).read_bytes()
    with closing(sqlite3.connect("guildle.db")) as db:
        server = str(db.execute("SELECT id FROM servers").fetchone()[0])
    main(["export", server, "whole.csv"], standalone_mode=False)
    whole = Path("whole.csv").read_bytes()
    for finished in interruptions(command("export", server, "mine.csv")):
        assert take_if_whole("mine.csv", lambda name: Path(name).read_bytes(), whole) or not finished
        assert Path("guildle.db").read_bytes() == before
    assert drafts() == []


def test_an_upgrade_of_sqlite(interruptions, start):
    whole = rows(shutil.copy("saved.bak", "guildle.db"))
    start()
    upgraded = rows("guildle.db")
    Path("guildle.db.format1.bak").unlink()
    shutil.copy("saved.bak", "guildle.db")
    for _ in interruptions(start):
        assert start() == GAMES and rows("guildle.db") == upgraded
        assert take_if_whole("guildle.db.format1.bak", rows, whole) and drafts() == []
        for later in Path().glob("guildle.db.format*.bak"):  # if it stopped between two migrations
            later.unlink()
        shutil.copy("saved.bak", "guildle.db")


def test_an_upgrade_of_postgres(interruptions, start, postgres):
    asyncio.run(maintenance.copy("saved.bak", url := asyncio.run(postgres.empty_database())))
    formats, first = [], ask(url, "SELECT txid_current()")
    for through in range(1, len(shipped()) + 1):
        asyncio.run(upgrade("saved.bak", through=through))
        formats.append(rows("saved.bak"))
    for _ in interruptions(lambda: start(url)):
        assert rows(url) == formats[asyncio.run(version(url)) - 1]
    assert start(url) == GAMES
    # A transaction gets an id only once it writes, so these were stopped with work half done.
    undone = (
        f"SELECT COUNT(*) FROM generate_series({first}, txid_current()) n WHERE txid_status(n) = 'aborted'"
    )
    assert ask(url, undone) > 1

"""A mistake in a statement is a bug, which harms nobody else. Anything else is an outage."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from guildle.client.errors import log_failure
from guildle.storage import installation
from guildle.storage.engine import sqlite_connection
from guildle.storage.engine.database import Keyed, StatementError, StorageError
from guildle.storage.engine.maintenance import open_database
from tests.support.postgres import PASSWORD

SECRET = "zebra"
_PLAYER = "INSERT INTO players (id, timezone, reminder_hour) VALUES"
MISTAKES = {
    "check": f"{_PLAYER} (1, $1, 99)",
    "unique": "INSERT INTO installation (name, value) VALUES ($1, 'a'), ($1, 'b')",
    "null": "INSERT INTO puzzles (day, cycle, word) VALUES (1, NULL, $1)",
    "reference": "INSERT INTO guesses (game_id, turn, word, interaction_id) VALUES (1, 1, $1, 1)",
    "typo": "SELEKT $1",
    "column": "SELECT missing FROM puzzles WHERE word = $1",
    "table": "SELECT 1 FROM missing WHERE word = $1",
    "too few arguments": f"{_PLAYER} (1, $1, $2)",
    "argument's type": f"{_PLAYER} (1, NULL, $1)",
    "cast": "INSERT INTO puzzles (day, cycle, word) VALUES (CAST(CAST($1 AS TEXT) AS INTEGER), NULL, '')",
}


async def run(database, *statements):
    async with database.transaction() as tx:
        for statement in statements:
            await tx.run(statement)


@pytest.mark.parametrize("kind", [str, Keyed])
async def test_a_failing_statement_fails_only_its_own_transaction(database, kind):
    async def write(name, mistake):
        async with database.transaction() as tx:
            await installation.put(tx, name, "x")
            if mistake:
                await tx.run(kind(mistake), SECRET)

    for name, mistake in MISTAKES.items():
        writes = (write(f"{name}{n}", mistake if n % 3 == 0 else None) for n in range(6))
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
        assert list(map(type, outcomes)) == [StatementError, type(None), type(None)] * 2, name
    stored = {row["name"] for row in await database.reader.run("SELECT name FROM installation")}
    assert stored == {f"{name}{n}" for name in MISTAKES for n in (1, 2, 4, 5)}


async def test_a_mistake_is_logged_with_its_traceback_and_no_data(database, error_log):
    for name, mistake in MISTAKES.items():
        with pytest.raises(StatementError) as failure:
            async with database.transaction() as tx:
                await tx.run(mistake, SECRET)
        log_failure(failure.value)
        logged = error_log.pop()
        assert "Traceback" in logged and "await tx.run(mistake, SECRET)" in logged, name
        assert SECRET not in logged and PASSWORD not in logged, name


async def test_a_readers_mistake_is_named(database):
    with pytest.raises(StatementError, match="missing"):
        await database.reader.run("SELECT missing FROM players")


async def test_a_locked_file_is_an_outage(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite_connection, "BUSY_SECONDS", 0)
    async with open_database(sqlite_url) as database:
        with closing(sqlite3.connect(sqlite_url)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageError, match="locked"):
                await run(database, "DELETE FROM players")


async def test_waiting_for_another_programs_lock_leaves_the_event_loop_free(sqlite_url):
    async with open_database(sqlite_url) as database:
        with closing(sqlite3.connect(sqlite_url)) as other:
            other.execute("BEGIN IMMEDIATE")
            asyncio.get_running_loop().call_later(0.05, other.rollback)
            await run(database, "INSERT INTO players (id) VALUES (1)")
        assert await database.reader.run("SELECT 1 FROM players")


@pytest.mark.parametrize(
    ("statements", "reason"),
    [
        (["SET LOCAL statement_timeout = 50", "SELECT pg_sleep(60)"], "statement timeout"),
        (["SET TRANSACTION READ ONLY", "DELETE FROM players"], "read-only"),
        (["SELECT pg_terminate_backend(pg_backend_pid())"], "Cannot use"),
    ],
)
async def test_a_servers_trouble_is_an_outage(postgres_url, statements, reason):
    async with open_database(postgres_url) as database:
        with pytest.raises(StorageError, match=reason):
            await run(database, *statements)


async def test_a_deadlock_is_an_outage(postgres_url):
    both_hold_one = asyncio.Barrier(2)

    async def lock(first, second):
        async with database.transaction() as tx:
            await tx.lock(first)
            await both_hold_one.wait()
            await tx.lock(second)

    async with open_database(postgres_url) as database:
        [error] = filter(None, await asyncio.gather(lock(1, 2), lock(2, 1), return_exceptions=True))
    assert isinstance(error, StorageError) and "deadlock" in str(error)


async def test_a_ledger_that_is_not_ours_is_refused_in_one_line(database, database_url):
    async with database.transaction() as tx:
        await tx.run("ALTER TABLE guildle_migrations RENAME COLUMN version TO other")
    with pytest.raises(StorageError, match="version"):
        async with open_database(database_url):
            pass

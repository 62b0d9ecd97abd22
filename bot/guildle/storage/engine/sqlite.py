"""SQLite: one writer, whose simultaneous transactions share a commit, and a few readers."""

import asyncio
import os
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from guildle.storage.engine.database import Dialect, Keyed, Row, StorageError, Transaction
from guildle.storage.engine.group_commit import GroupCommit
from guildle.storage.engine.sqlite_connection import SqliteConnection, is_locked_by_another, log_of

_OLDEST = (3, 35)  # the first with RETURNING
_READERS = 3  # for reports; look-ups by key have one more to themselves
_WRITER_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",  # a deleted player's rows are overwritten
    "temp_store = MEMORY",  # where savepoints keep their pages
    "cache_size = -8000",  # in kilobytes
    "wal_autocheckpoint = 4000",  # in pages; a checkpoint holds up the commit that starts it
    "journal_size_limit = 33554432",
)


class _Readers:
    def __init__(self) -> None:
        self.all: list[SqliteConnection] = []
        self.idle: asyncio.LifoQueue[SqliteConnection] = asyncio.LifoQueue()

    async def open(self, path: Path) -> None:
        for _ in range(1 + _READERS):
            self.all.append(await SqliteConnection.open(path, "ro"))
        for connection in self.all[1:]:
            self.idle.put_nowait(connection)

    async def close(self) -> None:
        async with AsyncExitStack() as closing:  # all, even on Ctrl-C, or their threads would bar the exit
            while self.all:
                closing.push_async_callback(self.all.pop().raw.close)
            self.idle = asyncio.LifoQueue()

    @asynccontextmanager
    async def borrowed(self) -> AsyncIterator[SqliteConnection]:
        connection = await self.idle.get()
        try:
            yield connection
        finally:
            self.idle.put_nowait(connection)

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        if isinstance(sql, Keyed):
            return await self.all[0].run(sql, *arguments)
        async with self.borrowed() as connection:
            return await connection.run(sql, *arguments)


class SqliteDatabase:
    dialect: Dialect = "sqlite"

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self.path = path
        self.reader = _Readers()
        self._writer: SqliteConnection | None = None
        self._had_log = True

    async def open(self, *, create: bool) -> None:
        """Read-only until it is claimed, since the file may turn out not to be ours."""
        if sqlite3.sqlite_version_info < _OLDEST:
            raise StorageError(
                f"This Python comes with SQLite {sqlite3.sqlite_version}, but Guildle needs "
                f"{_OLDEST[0]}.{_OLDEST[1]} or later. Install a newer Python (uv python install), "
                "or set DATABASE_URL to a PostgreSQL address."
            )
        if create:
            _prepare(self.path)
        elif not os.path.isfile(self.path):  # noqa: PTH113 (Path's own raises in a closed folder)
            raise StorageError(f"There is no database at {self.path}.")
        self._had_log = log_of(self.path).exists()
        await self.reader.open(self.path)
        try:
            sound = (await self.reader.run("PRAGMA quick_check(1)"))[0][0] == "ok"
        except StorageError as error:
            if getattr(error.__cause__, "sqlite_errorname", "") not in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise
            sound = False
        if not sound:
            raise StorageError(
                f"{self.path} is damaged or is not a database, so it was left untouched. Restore a backup."
            )

    async def claim(self) -> None:
        if self._writer is None:
            self._writer = await SqliteConnection.open(self.path, "rw")
            self._commits = GroupCommit(self._writer)
            for setting in _WRITER_SETTINGS:
                await self._writer.run(f"PRAGMA {setting}")

    async def is_open_elsewhere(self) -> bool:
        """Ask before claiming it, or our own writer would count."""
        await self.reader.close()
        locked = await asyncio.to_thread(is_locked_by_another, self.path)
        await self.reader.open(self.path)
        return locked

    async def empty_log(self) -> None:
        """Fold the log into the file unless it is busy, or a quiet bot keeps deleted rows for months."""
        await self._run_apart("PRAGMA busy_timeout = 0", "PRAGMA wal_checkpoint(TRUNCATE)")

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        return self._commits.transaction()

    @asynccontextmanager
    async def migration(self) -> AsyncIterator[Transaction]:
        """On a connection of its own without foreign keys, or dropping a table would empty its children."""
        connection = await SqliteConnection.open(self.path, "rw")
        try:
            for setting in (*_WRITER_SETTINGS, "foreign_keys = OFF"):
                await connection.run(f"PRAGMA {setting}")
            await connection.run("BEGIN IMMEDIATE")
            already = await _orphans(connection)  # an edit by hand must not bar every upgrade
            yield connection
            if broken := await _orphans(connection) - already:
                raise StorageError(
                    f"That would break references from {', '.join(sorted(broken))}, so it was undone."
                )
            await connection.run("COMMIT")
        finally:
            await connection.raw.close()  # which undoes whatever is not committed

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self.reader.borrowed() as connection:
            try:
                await connection.run("BEGIN")
                yield connection
            finally:
                await connection.rollback()

    async def tables(self) -> set[str]:
        rows = await self.reader.run("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {row["name"] for row in rows if not row["name"].startswith("sqlite_")}  # such as statistics

    async def references(self) -> set[tuple[str, str]]:
        rows = await self.reader.run(
            "SELECT child.name, parent.name "
            "FROM sqlite_master child, pragma_foreign_key_list(child.name) link "
            'JOIN sqlite_master parent ON parent.name = link."table" COLLATE NOCASE'
        )
        return {(child, parent) for child, parent in rows}

    async def close(self) -> None:
        async with AsyncExitStack() as closing:
            if self._writer:  # last, as only it can fold the log back into the file
                closing.push_async_callback(self._writer.raw.close)
                closing.push_async_callback(self._commits.finish)
            await self.reader.close()
        if not self._writer and not self._had_log and log_of(self.path).exists():
            with suppress(StorageError):  # the readers made it, and only a writer's closing removes it
                await self._run_apart("PRAGMA schema_version")

    async def _run_apart(self, *statements: str) -> None:
        connection = await SqliteConnection.open(self.path, "rw")
        try:
            for statement in statements:
                await connection.run(statement)
        finally:
            await connection.raw.close()


async def _orphans(connection: SqliteConnection) -> Counter[str]:
    """How many references in each table point to nothing."""
    rows = await connection.run('SELECT "table", COUNT(*) FROM pragma_foreign_key_check GROUP BY 1')
    return Counter({row[0]: row[1] for row in rows})


def _prepare(path: Path) -> None:
    """Make sure that the file exists and can be written. SQLite itself would not say why not."""
    folder = path.absolute().parent
    if not os.access(folder, os.X_OK) or not folder.is_dir():
        problem = f"there is no folder {folder} that this user may enter"
    elif path.is_dir():
        problem = "it is a folder, not a file"
    elif not os.access(folder, os.W_OK):
        problem = f"the folder {folder} is not writable"
    elif path.exists() and not os.access(path, os.R_OK | os.W_OK):
        problem = "the file is not writable"
    else:
        try:
            return None if path.exists() else path.touch(0o600)
        except OSError as error:
            problem = str(error.strerror).lower()
    raise StorageError(f"Cannot use the database {path}: {problem}.")

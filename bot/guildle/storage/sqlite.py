"""SQLite: one writer behind a lock, and a separate reader."""

import asyncio
import os
import re
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import lru_cache
from pathlib import Path
from typing import cast

import aiosqlite

from guildle.storage.database import Connection, Row, StorageError

BUSY_SECONDS = 5.0


class SqliteConnection:
    def __init__(self, connection: aiosqlite.Connection, name: str) -> None:
        self.raw = connection
        self._name = name

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        try:
            return cast(list[Row], await self.raw.execute_fetchall(_translated(sql), arguments))
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise StorageError(f"Cannot use the database {self._name}: {error}.") from error

    async def lock(self, key: int) -> None:
        """Nothing to do: there is only ever one writer."""


class SqliteDatabase:
    def __init__(self, path: Path, writer: SqliteConnection, reader: SqliteConnection) -> None:
        self.name = str(path)
        self.reader = reader
        self._writer = writer
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "SqliteDatabase":
        """Connect, changing nothing in the file: it may turn out not to be ours."""
        _check_writable(path)
        async with AsyncExitStack() as on_failure:
            writer, reader = await _connect(path, on_failure), await _connect(path, on_failure)
            on_failure.pop_all()
        return cls(path, writer, reader)

    async def claim(self) -> None:
        await self._writer.run("PRAGMA journal_mode = WAL")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._lock:
            try:
                await self._writer.run("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.run("COMMIT")
            except BaseException:  # cancellation too
                await self._writer.raw.rollback()
                raise

    async def tables(self) -> set[str]:
        rows = await self.reader.run("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {row["name"] for row in rows}

    async def close(self) -> None:
        await self.reader.raw.close()
        await self._writer.raw.close()


async def _connect(path: Path, on_failure: AsyncExitStack) -> SqliteConnection:
    try:
        raw = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    except sqlite3.Error as error:
        raise StorageError(f"Cannot open the database {path}: {error}.") from error
    on_failure.push_async_callback(raw.close)
    raw.row_factory = sqlite3.Row
    connection = SqliteConnection(raw, str(path))
    await connection.run("PRAGMA synchronous = FULL")
    await connection.run("PRAGMA foreign_keys = ON")
    await connection.run("PRAGMA secure_delete = ON")  # a deleted player's rows are overwritten
    return connection


def _check_writable(path: Path) -> None:
    """Name the usual causes, for which SQLite only says "unable to open database file"."""
    folder = path.absolute().parent
    if not os.access(folder, os.X_OK):
        problem = f"there is no folder {folder} that this user may enter"
    elif path.is_dir():
        problem = "it is a folder, not a file"
    elif not os.access(folder, os.W_OK):
        problem = f"the folder {folder} is not writable"
    elif path.exists() and not os.access(path, os.R_OK | os.W_OK):
        problem = "the file is not writable"
    else:
        return
    raise StorageError(f"Cannot use the database {path}: {problem}. Fix that or change DATABASE_URL.")


@lru_cache(256)
def _translated(sql: str) -> str:
    """SQLite numbers parameters with "?", and needs no row locks as it has one writer."""
    return re.sub(r"FOR UPDATE( OF \w+)?", "", re.sub(r"\$(\d+)", r"?\1", sql))

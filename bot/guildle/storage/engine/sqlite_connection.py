"""One connection to a SQLite file, on aiosqlite's thread."""

import os
import re
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path, PurePath
from typing import cast

import aiosqlite

from guildle.storage.engine.database import Keyed, Row, StatementError, StorageError, identifier

BUSY_SECONDS = 5.0
_BATCH = 5000
_MISTAKES = {sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG}


class SqliteConnection:
    def __init__(self, path: Path, direct: sqlite3.Connection, raw: aiosqlite.Connection, mode: str) -> None:
        self.raw = raw
        self._direct = direct
        self._path = path
        self._writes = mode != "ro"
        self._thread_busy = False

    @classmethod
    async def open(cls, path: Path, mode: str) -> "SqliteConnection":
        with _explained(path):
            direct = open_file(path, mode)
        direct.row_factory = sqlite3.Row
        return cls(path, direct, await aiosqlite.Connection(lambda: direct, _BATCH), mode)

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        # Going to the thread and back costs ten times more than a look-up by key.
        return await self._run(sql, arguments, inline=isinstance(sql, Keyed))

    async def begin(self) -> None:
        """Take the write lock: on the spot if it is free, or else by waiting on the thread."""
        if not self._thread_busy:
            with suppress(sqlite3.DatabaseError), self._impatiently():
                self._direct.execute("BEGIN IMMEDIATE")
                return
        await self.run("BEGIN IMMEDIATE")

    async def savepoint(self, name: str) -> None:
        await self._run(f"SAVEPOINT {name}", (), inline=True)

    async def _run(self, sql: str, arguments: Sequence[object], *, inline: bool) -> Sequence[Row]:
        try:
            # Only the writer, once it holds the lock, can be sure of waiting for nobody.
            if inline and self._writes and not self._thread_busy and self._direct.in_transaction:
                return self._direct.execute(translated(sql), arguments).fetchall()
            self._thread_busy = True  # and it stays so if we are cancelled, since the statement still runs
            rows = await self.raw.execute_fetchall(translated(sql), arguments)
            self._thread_busy = False
            return cast(list[Row], rows)
        except sqlite3.DatabaseError:
            with _explained(self._path):  # entered only now, as it costs as much as a look-up
                raise

    @contextmanager
    def _impatiently(self) -> Iterator[None]:
        self._direct.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            self._direct.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")

    async def rollback(self) -> None:
        with _explained(self._path):
            self._thread_busy = True
            await self.raw.rollback()

    async def lock(self, key: int) -> None:
        """Nothing to do: there is only ever one writer."""

    async def close_to_others(self, tables: Collection[str]) -> None:
        """Nothing to do: the file's permissions decide."""

    async def scan(self, table: str) -> AsyncIterator[Sequence[Row]]:
        with _explained(self._path):
            async with self.raw.execute(f"SELECT * FROM {identifier(table)}") as cursor:
                while rows := await cursor.fetchmany(_BATCH):
                    yield cast(list[Row], rows)

    async def load(self, table: str, rows: Sequence[Row]) -> None:
        columns = list(map(identifier, rows[0].keys()))
        sql = (
            f"INSERT INTO {identifier(table)} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        )
        with _explained(self._path):
            try:
                await self.raw.executemany(sql, map(tuple, rows))
            except sqlite3.IntegrityError as error:
                raise StorageError(f"The rows of {table} cannot be copied: {error}.") from error


def open_file(path: Path, mode: str) -> sqlite3.Connection:
    address = f"{file_uri(path.absolute())}?mode={mode}"
    return sqlite3.connect(
        address, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def is_locked_by_another(path: Path) -> bool:
    """Every connection to a database with a log holds a shared lock, however idle it is."""
    try:
        with closing(open_file(path, "rw")) as database:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_BUSY"
    return False


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so that of a Windows network folder goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def log_of(path: Path) -> Path:
    """Where SQLite keeps the latest commits, until it folds them into the file."""
    return Path(f"{os.path.realpath(path)}-wal")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest only refines it
        if code in _MISTAKES or isinstance(error, sqlite3.ProgrammingError):
            raise StatementError(str(error)) from None
        raise StorageError(f"Cannot use the database {path}: {error}.") from error


@lru_cache(256)
def translated(sql: str) -> str:
    """SQLite numbers parameters with "?", and needs no row locks as it has one writer."""
    return re.sub(r"FOR (UPDATE|SHARE|KEY SHARE)( OF \w+)?", "", re.sub(r"\$(\d+)", r"?\1", sql))

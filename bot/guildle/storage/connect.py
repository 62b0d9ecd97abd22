"""Opening the database that a ``DATABASE_URL`` names."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

from guildle.storage.database import Database, StorageError
from guildle.storage.sqlite import SqliteDatabase


@asynccontextmanager
async def connect(url: str, *, create: bool) -> AsyncIterator[Database]:
    """The database as it is: nothing has been written to it yet."""
    url = url.strip()
    database = _postgres(url) if re.match("postgres(ql)?://", url) else SqliteDatabase(sqlite_path(url))
    try:
        await database.open(create=create)
        yield database
    finally:
        await database.close()


def _postgres(url: str) -> Database:
    if not find_spec("asyncpg"):
        raise StorageError(
            'PostgreSQL needs the postgres extra. In the project\'s folder, run: pip install ".[postgres]"'
        )
    from guildle.storage.postgres import PostgresDatabase

    return PostgresDatabase(url)


def sqlite_path(url: str) -> Path:
    """Anything like an address is refused without being repeated, since it may hold a password."""
    path = url.removeprefix("sqlite:///")
    if re.search(r"^[\w+]{2,}:|:memory:|:[^/\\]*@|\b(host|dbname|password)=", path) or not path:
        raise StorageError("A database must be a file's path, sqlite:///path or postgresql://user@host/name.")
    if re.search(r"[\a\b\f\n\r\t\v]", path):
        raise StorageError("DATABASE_URL has backslashes inside double quotes. Leave the quotes out.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)

"""Opening the database that a ``DATABASE_URL`` names."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from guildle.storage import migrations
from guildle.storage.database import Database, StorageError
from guildle.storage.sqlite import SqliteDatabase


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """The database, in today's format."""
    database = await SqliteDatabase.open(sqlite_path(url))
    try:
        await migrations.migrate(database, migrations.shipped())
        yield database
    finally:
        await database.close()


def sqlite_path(url: str) -> Path:
    """Anything like an address is refused without being repeated, since it may hold a password."""
    path = url.removeprefix("sqlite:///")
    if re.match(r"[\w+]{2,}:|:memory:", path) or not path:
        raise StorageError("A database must be a file's path, or sqlite:///path.")
    if re.search(r"[\a\b\f\n\r\t\v]", path):
        raise StorageError("DATABASE_URL has backslashes inside double quotes. Leave the quotes out.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)

"""Opening the database that a ``DATABASE_URL`` names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from guildle.storage import migrations
from guildle.storage.database import Database
from guildle.storage.sqlite import SqliteDatabase


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """The database, in today's format."""
    database = await SqliteDatabase.open(Path(url.removeprefix("sqlite:///")).expanduser())
    try:
        await migrations.migrate(database, migrations.shipped())
        yield database
    finally:
        await database.close()

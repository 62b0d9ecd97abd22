"""Opening the database that a ``DATABASE_URL`` names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from guildle.storage.engine.address import PostgresAddress, read_address
from guildle.storage.engine.database import Database, StorageError, for_the_operator
from guildle.storage.engine.migrations import FORMAT_SETTING, shipped
from guildle.storage.engine.sqlite import SqliteDatabase
from guildle.system.extras import how_to_install


@asynccontextmanager
async def connect(url: str, *, create: bool) -> AsyncIterator[Database]:
    """The database as it is: nothing has been written to it yet."""
    address = read_address(url)
    database = SqliteDatabase(address) if isinstance(address, Path) else _postgres(address)
    try:
        with for_the_operator(f"Cannot use the database {database.name}"):
            await database.open(create=create)
        yield database
    finally:
        await database.close()


def _postgres(address: PostgresAddress) -> Database:
    if not find_spec("asyncpg"):
        raise StorageError(f"PostgreSQL needs the postgres extra. {how_to_install('postgres')}")
    from guildle.storage.engine.postgres import PostgresDatabase

    extras = address.extras | {FORMAT_SETTING: str(shipped()[-1].version)}
    return PostgresDatabase(replace(address, extras=extras))

"""Empty databases that are already in today's format. A conftest imports these two fixtures to get them."""

import shutil

import asyncpg
import pytest

from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.migrations import LEDGER

_made = {}  # by dialect: the address and the tables


async def _migrated(url):
    async with open_database(url) as database:
        return url, await database.tables() - {LEDGER}


@pytest.fixture
async def sqlite_url(tmp_path, tmp_path_factory):
    if "sqlite" not in _made:
        _made["sqlite"] = await _migrated(str(tmp_path_factory.mktemp("migrated") / "guildle.db"))
    return str(shutil.copy(_made["sqlite"][0], tmp_path))


@pytest.fixture
async def postgres_url(postgres):
    if "postgres" not in _made:
        _made["postgres"] = await _migrated(await postgres.empty_database())
    url, tables = _made["postgres"]
    connection = await asyncpg.connect(url)
    # TRUNCATE makes new files, which is slow for a table that is small. As a replica, no key is checked.
    await connection.execute("SET session_replication_role = replica")
    await connection.execute("".join(f"DELETE FROM {table};" for table in tables))
    await connection.close()
    return url

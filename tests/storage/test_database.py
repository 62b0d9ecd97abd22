import asyncio

import pytest

from guildle.storage import installation
from guildle.storage.database import StorageError
from guildle.storage.migrations import Migration, migrate, recognise, shipped


async def test_a_cancelled_transaction_leaves_nothing_behind(database):
    async def write(name):
        async with database.transaction() as tx:
            await installation.put(tx, f"{name}a", "x")
            await installation.put(tx, f"{name}b", "x")

    for number in range(100):
        task = asyncio.create_task(write(number))
        await asyncio.sleep(number % 10 / 5000)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    await write("last")
    names = {row["name"] for row in await database.reader.run("SELECT name FROM installation")}
    assert {"lasta", "lastb"} <= names
    assert names == {f"{name[:-1]}{half}" for name in names for half in "ab"}


async def test_a_migration_and_its_version_commit_together(database):
    newest = shipped()[-1].version
    broken = Migration(newest + 1, "CREATE TABLE half (id INTEGER); SELECT missing FROM half;")
    with pytest.raises(Exception, match="missing"):
        await migrate(database, [*shipped(), broken])
    assert "half" not in await database.tables()
    assert await recognise(database, newest) == newest


async def test_a_newer_database_is_refused(database):
    await migrate(database, [*shipped(), Migration(999, "CREATE TABLE later (id INTEGER)")])
    with pytest.raises(StorageError, match="newer Guildle"):
        await migrate(database, shipped())

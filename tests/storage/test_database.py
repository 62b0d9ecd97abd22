import asyncio

import pytest

from guildle.storage import installation
from guildle.storage.engine.database import Keyed, StorageError
from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.migrations import Migration, migrate, recognise, shipped


async def put(tx, name, *, inline):
    sql = "INSERT INTO installation (name, value) VALUES ($1, 'x')"
    await tx.run(Keyed(sql) if inline else sql, name)


async def test_a_cancelled_transaction_leaves_nothing_behind(database):
    async def write(name):
        async with database.transaction() as tx:
            await put(tx, f"{name}a", inline=name % 2 == 0)
            await put(tx, f"{name}b", inline=name % 3 == 0)

    for number in range(100):
        task = asyncio.create_task(write(number))
        await asyncio.sleep(number % 10 / 5000)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    await write(100)
    names = {row["name"] for row in await database.reader.run("SELECT name FROM installation")}
    assert {"100a", "100b"} <= names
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


async def test_one_failure_undoes_nobody_elses_work(database):
    async def write(number):
        async with database.transaction() as tx:
            await put(tx, str(number), inline=number % 2 == 0)
            if number % 3 == 0:
                raise ValueError
        assert await installation.get(database.reader, str(number)) == "x"  # committed by the time it returns

    outcomes = await asyncio.gather(*map(write, range(30)), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [ValueError, type(None), type(None)] * 10
    stored = {int(row["name"]) for row in await database.reader.run("SELECT name FROM installation")}
    assert stored == {number for number in range(30) if number % 3}


async def test_when_a_shared_commit_is_lost_everyone_in_it_is_told(sqlite_url):
    async def write(number):
        async with database.transaction() as tx:
            await installation.put(tx, str(number), "x" * (10**6 if number == 5 else 1))

    async with open_database(sqlite_url) as database:
        async with database.transaction() as tx:
            await tx.run("PRAGMA max_page_count = 100")  # the disk is nearly full
        outcomes = await asyncio.gather(*map(write, range(10)), return_exceptions=True)
        stored = {int(row["name"]) for row in await database.reader.run("SELECT name FROM installation")}
    assert "disk is full" in str(outcomes[5])
    assert stored == {number for number, outcome in enumerate(outcomes) if outcome is None} != set()


async def test_simultaneous_starts_run_each_migration_once(postgres_url):
    async def start():
        async with open_database(postgres_url) as database:
            return await recognise(database, 999)

    assert await asyncio.gather(*(start() for _ in range(4))) == [shipped()[-1].version] * 4

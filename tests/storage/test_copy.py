"""A copy holds every table, or fails."""

import pytest

from guildle.storage.engine import maintenance, migrations
from guildle.storage.engine.database import StorageError


async def run(database, *statements):
    async with database.transaction() as tx:
        for statement in statements:
            await tx.run(statement)


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
async def test_tables_are_copied_however_they_were_made(
    database_url, target, postgres, tmp_path, monkeypatch
):
    later = migrations.Migration(
        999,
        """create table draft (id BIGINT PRIMARY KEY);
        CREATE TABLE IF NOT EXISTS "order" (id BIGINT PRIMARY KEY);
        ALTER TABLE draft RENAME TO awards;
        ALTER TABLE awards ADD COLUMN order_id BIGINT REFERENCES "order" (id);""",
    )
    steps = [*migrations.shipped(), later]
    monkeypatch.setattr(migrations, "shipped", lambda: steps)
    async with maintenance.open_database(database_url) as database:
        await run(
            database, 'INSERT INTO "order" VALUES (1)', "INSERT INTO awards VALUES (2, 1)", "ANALYZE awards"
        )
    url = str(tmp_path / "copy.db") if target == "sqlite" else await postgres.empty_database()
    await maintenance.copy(database_url, url)
    async with maintenance.open_database(url) as copy:
        assert list(map(tuple, await copy.reader.run("SELECT * FROM awards"))) == [(2, 1)]


async def test_a_table_that_cannot_be_copied_is_named(database, database_url, tmp_path):
    await run(database, "CREATE TABLE notes (id BIGINT)")
    with pytest.raises(StorageError, match="cannot be copied: notes"):
        await maintenance.copy(database_url, str(tmp_path / "copy.db"))
    assert not (tmp_path / "copy.db").exists()


async def test_a_column_that_cannot_be_copied_is_an_error(database, database_url, postgres):
    await run(database, "ALTER TABLE players ADD COLUMN note TEXT", "INSERT INTO players (id) VALUES (1)")
    with pytest.raises(StorageError, match="columns of players"):
        await maintenance.copy(database_url, await postgres.empty_database())

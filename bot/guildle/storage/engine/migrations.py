"""Bringing a database up to today's format."""

import re
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import get_args

from guildle.storage.engine.database import (
    Connection,
    Database,
    Dialect,
    StorageError,
    Transaction,
    for_the_operator,
    identifier,
)

LEDGER = "guildle_migrations"
FORMAT_SETTING = "guildle.format"  # in which a bot tells PostgreSQL the format that it writes
_MIGRATING = -1  # a lock that no Discord id can be
_MARK = re.compile(r"\s*--\s*@(?P<name>\w+)(?P<tables>.*)")  # guildle_migrations explains them


@dataclass(frozen=True)
class Migration:
    version: int
    sql: str

    def statements(self, dialect: Dialect) -> list[str]:
        """This database's statements. They are run singly, as ``executescript`` would commit too soon."""
        lines, audience = [], "both"
        for line in self.sql.splitlines():
            if not (mark := _MARK.fullmatch(line)):
                if audience in ("both", dialect):
                    lines.append(line.partition("--")[0])
            elif mark["name"] in ("both", *get_args(Dialect)):
                audience = mark["name"]
            elif mark["name"] != "deletes":
                raise ValueError(f"Migration {self.version} has an unknown mark: {line.strip()}")
        return [part for part in "\n".join(lines).split(";") if part.strip()]

    @property
    def deletes(self) -> set[str]:
        """The tables that are meant to lose rows."""
        marks = filter(None, map(_MARK.fullmatch, self.sql.splitlines()))
        return {table for mark in marks if mark["name"] == "deletes" for table in mark["tables"].split()}


def shipped() -> list[Migration]:
    scripts = [file for file in files("guildle_migrations").iterdir() if file.name.endswith(".sql")]
    scripts.sort(key=lambda file: file.name)
    return [Migration(int(file.name.partition("_")[0]), file.read_text("utf-8")) for file in scripts]


async def migrate(database: Database, migrations: Sequence[Migration]) -> None:
    """Apply what is missing. A database that is not ours, or is newer, is refused untouched."""
    version = await recognise(database, migrations[-1].version)
    await database.claim()
    for done, migration in enumerate(migrations, 1):
        if migration.version > version:
            with for_the_operator(f"Migration {migration.version} failed, so it was undone"):
                async with database.migration() as tx:
                    await apply(tx, database.dialect, migrations[:done])
                    if version and database.dialect == "postgres":
                        await _shut_out_older_bots(tx, migrations[:done])
    if database.dialect == "postgres":  # on SQLite there is nothing to close, so no write lock is taken
        async with database.transaction() as tx:
            await tx.lock(_MIGRATING)
            await _close_tables(tx, migrations)


async def recognise(database: Database, newest: int) -> int:
    """The database's format version; 0 if it is empty."""
    tables = await database.tables()
    if not tables:
        return 0
    if LEDGER not in tables:
        raise StorageError(f"{database.name} is another program's database, so it was left untouched.")
    with for_the_operator(f"Cannot tell the format of {database.name}"):
        version = await _version(database.reader)
    if version > newest:
        raise StorageError(
            f"{database.name} was written by a newer Guildle (format {version}; this one reads up to "
            f"{newest}), so it was left untouched. Upgrade Guildle."
        )
    return version


def tables_made_by(migrations: Sequence[Migration]) -> set[str]:
    return set(_tables_made_by(*migrations))


@cache
def _tables_made_by(*migrations: Migration) -> set[str]:
    """The tables that exist after these migrations, found by running them on a scratch database."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        for migration in migrations:
            for statement in migration.statements("sqlite"):
                scratch.execute(statement)
        return {name for (name,) in scratch.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


async def apply(tx: Transaction, dialect: Dialect, so_far: Sequence[Migration]) -> None:
    """Run the last of these, unless it has been run."""
    migration = so_far[-1]
    await tx.lock(_MIGRATING)
    await tx.run(f"CREATE TABLE IF NOT EXISTS {LEDGER} (version INTEGER PRIMARY KEY)")
    if await _version(tx) >= migration.version:
        return
    kept = sorted(tables_made_by(so_far[:-1]) - migration.deletes)
    if kept and dialect == "postgres":  # or another process's writes would upset the counts
        await tx.run(f"LOCK TABLE {', '.join(map(identifier, kept))}")
    before = await _count_rows(tx, kept)
    for statement in migration.statements(dialect):
        await tx.run(statement)
    after = await _count_rows(tx, tables_made_by(so_far).intersection(kept))
    if short := [table for table in kept if after.get(table, 0) < before[table]]:
        raise StorageError(
            f"Migration {migration.version} would lose rows of {', '.join(short)}, so it was undone."
        )
    await tx.run(f"INSERT INTO {LEDGER} (version) VALUES ($1)", migration.version)
    await _close_tables(tx, so_far)


async def _shut_out_older_bots(tx: Transaction, migrations: Sequence[Migration]) -> None:
    """Refuse the rows of an older bot that is still running, since they would be in the old format.

    The constraint's name is the message that its log will show. Other programs may still write.
    """
    name = "database_was_upgraded_so_stop_this_older_guildle"
    writes = f"CAST('0' || COALESCE(current_setting('{FORMAT_SETTING}', true), '') AS INTEGER)"
    allowed = f"current_setting('application_name') <> 'guildle' OR {writes} >= {shipped()[-1].version}"
    for table in sorted(tables_made_by(migrations)):
        await tx.run(
            f"ALTER TABLE {identifier(table)} DROP CONSTRAINT IF EXISTS {name}, "
            f"ADD CONSTRAINT {name} CHECK ({allowed}) NOT VALID"
        )


async def _count_rows(tx: Transaction, tables: Collection[str]) -> dict[str, int]:
    return {table: (await tx.run(f"SELECT COUNT(*) FROM {identifier(table)}"))[0][0] for table in tables}


async def _close_tables(tx: Transaction, migrations: Sequence[Migration]) -> None:
    """Keep other roles out of Guildle's tables. Another program's, in the same schema, are left alone."""
    await tx.close_to_others({LEDGER, *tables_made_by(migrations)})


async def _version(connection: Connection) -> int:
    [row] = await connection.run(f"SELECT COALESCE(MAX(version), 0) FROM {LEDGER}")
    return int(row[0])

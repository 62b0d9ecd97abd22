"""Bringing a database up to today's format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from guildle.storage.database import Connection, Database, StorageError

LEDGER = "guildle_migrations"
_MIGRATING = -1  # a lock that no Discord id can be


@dataclass(frozen=True)
class Migration:
    version: int
    sql: str

    @property
    def statements(self) -> list[str]:
        """One at a time, because ``executescript`` would commit the transaction around them."""
        return [part for part in re.sub(r"--.*", "", self.sql).split(";") if part.strip()]


def shipped() -> list[Migration]:
    scripts = [file for file in files("guildle_migrations").iterdir() if file.name.endswith(".sql")]
    scripts.sort(key=lambda file: file.name)
    return [Migration(int(file.name.partition("_")[0]), file.read_text("utf-8")) for file in scripts]


async def migrate(database: Database, migrations: Sequence[Migration]) -> None:
    """Apply what is missing. A database that is not ours, or is newer, is refused untouched."""
    version = await recognise(database, migrations[-1].version)
    await database.claim()
    for migration in migrations:
        if migration.version > version:
            await _apply(database, migration)


async def recognise(database: Database, newest: int) -> int:
    """The database's format version; 0 if it is empty."""
    tables = await database.tables()
    if not tables:
        return 0
    if LEDGER not in tables:
        raise StorageError(f"{database.name} is another program's database, so it was left untouched.")
    version = await _version(database.reader)
    if version > newest:
        raise StorageError(
            f"{database.name} was written by a newer Guildle (format {version}; this one reads up to "
            f"{newest}), so it was left untouched. Upgrade Guildle."
        )
    return version


async def tables_in_order(database: Database, migrations: Sequence[Migration]) -> list[str]:
    """As they were created, so that each comes after those it refers to."""
    existing = await database.tables()
    created = (re.findall(r"CREATE TABLE (\w+)", migration.sql) for migration in migrations)
    return list(dict.fromkeys(table for tables in created for table in tables if table in existing))


async def _apply(database: Database, migration: Migration) -> None:
    async with database.transaction() as tx:
        await tx.lock(_MIGRATING)
        await tx.run(f"CREATE TABLE IF NOT EXISTS {LEDGER} (version INTEGER PRIMARY KEY)")
        if await _version(tx) >= migration.version:  # another process was quicker
            return
        for statement in migration.statements:
            await tx.run(statement)
        await tx.run(f"INSERT INTO {LEDGER} (version) VALUES ($1)", migration.version)


async def _version(connection: Connection) -> int:
    [row] = await connection.run(f"SELECT COALESCE(MAX(version), 0) FROM {LEDGER}")
    return int(row[0])

"""Whole databases: opening one in today's format, backing it up, and copying it into another."""

import asyncio
import logging
import os
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from guildle.storage.engine import migrations
from guildle.storage.engine.address import sqlite_path
from guildle.storage.engine.connect import connect
from guildle.storage.engine.database import (
    Database,
    Row,
    StorageError,
    Transaction,
    for_the_operator,
    identifier,
)
from guildle.storage.engine.sqlite import SqliteDatabase

log = logging.getLogger(__name__)

DRAFT_PREFIX = ".guildle-"


@asynccontextmanager
async def open_database(url: str, *, create: bool = True) -> AsyncIterator[Database]:
    """The database, in today's format. A SQLite file is backed up before a migration changes it."""
    shipped = migrations.shipped()
    async with connect(url, create=create) as database:
        version = await migrations.recognise(database, shipped[-1].version)
        if isinstance(database, SqliteDatabase) and 0 < version < shipped[-1].version:
            # One name a format, so that a migration which keeps failing cannot fill the disk.
            backup = Path(f"{database.path}.format{version}.bak")
            await save(database, backup)
            log.info("Saved a backup before upgrading the database: %s", backup)
        await migrations.migrate(database, shipped)
        yield database


async def back_up(url: str, file: str) -> str:
    """Save one moment's data as a SQLite file, while the bot goes on running. Returns the source's name."""
    async with connect(url, create=False) as database:
        await _format_of(database)
        if os.path.lexists(path := sqlite_path(file)):
            raise StorageError(f"{path} already exists. Choose another name, so that nothing is overwritten.")
        await save(database, path)
        return database.name


async def copy(source_url: str, target_url: str) -> dict[str, int]:
    """Everything, or if the result does not match, nothing. Returns the rows in each table."""
    async with connect(source_url, create=False) as source:
        await _format_of(source)
        return await _copy(source, target_url)


async def save(database: Database, file: Path) -> None:
    """Write a private SQLite copy, in place of any file of that name."""
    try:
        # Under another name until it is whole, so that half a backup is never mistaken for one.
        with tempfile.TemporaryDirectory(
            prefix=DRAFT_PREFIX, dir=file.parent, ignore_cleanup_errors=True
        ) as folder:
            draft = Path(folder, file.name).absolute()
            if isinstance(database, SqliteDatabase):
                with for_the_operator(f"Cannot write {file}"):
                    await database.reader.run("VACUUM INTO $1", str(draft))
            else:
                await _copy(database, str(draft))
            await asyncio.to_thread(_put_in_place, draft, file)
    except OSError as error:
        raise StorageError(f"Cannot write {file}: {error.strerror}.") from error


async def _copy(source: Database, target_url: str) -> dict[str, int]:
    steps = await _format_of(source)
    tables = await _tables_in_order(source)
    if strangers := set(tables) - migrations.tables_made_by(steps):
        raise StorageError(
            f"{source.name} has tables that are not Guildle's and cannot be copied: "
            f"{', '.join(sorted(strangers))}. Nothing was copied. Move them out of the database first."
        )
    async with connect(target_url, create=True) as target:
        for table in await target.tables() & set(tables):
            if await target.reader.run(f"SELECT 1 FROM {identifier(table)} LIMIT 1"):
                raise StorageError(f"{target.name} already holds data. Copy into an empty database.")
        await migrations.migrate(target, steps)
        async with source.snapshot() as original, target.transaction() as duplicate:
            with for_the_operator("The rows cannot be copied, so nothing was kept"):
                return {table: await _copy_table(original, duplicate, table) for table in tables}


async def _tables_in_order(database: Database) -> list[str]:
    """Each after those it refers to. The ledger is left out, as migrating writes it."""
    tables = await database.tables() - {migrations.LEDGER}
    order = TopologicalSorter[str](dict.fromkeys(sorted(tables), ()))
    for child, parent in sorted(await database.references()):
        if child != parent and {child, parent} <= tables:
            order.add(child, parent)
    try:
        return list(order.static_order())
    except CycleError as error:
        circle = ", ".join(error.args[1][1:])
        raise StorageError(f"These tables refer to each other, and cannot be copied: {circle}.") from None


async def _copy_table(original: Transaction, duplicate: Transaction, table: str) -> int:
    copied = unmatched = 0
    async for rows in original.scan(table):
        await duplicate.load(table, rows)
        copied += len(rows)
        unmatched += _checksum(rows)
    async for rows in duplicate.scan(table):
        unmatched -= _checksum(rows)
    if unmatched:
        raise StorageError(f"The copy of {table} does not match the original, so nothing was kept.")
    return copied


def _put_in_place(draft: Path, file: Path) -> None:
    draft.chmod(0o600)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
    if os.name == "posix":  # Windows cannot open a folder
        descriptor = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _checksum(rows: Sequence[Row]) -> int:
    """The same in any order of rows, and for True as for SQLite's 1."""
    return sum(hash(tuple(row)) for row in rows)


async def _format_of(database: Database) -> list[migrations.Migration]:
    """The migrations that made it."""
    shipped = migrations.shipped()
    version = await migrations.recognise(database, shipped[-1].version)
    if not version:
        raise StorageError(f"{database.name} holds no Guildle data.")
    return [migration for migration in shipped if migration.version <= version]

"""Whole databases: opening one in today's format, backing it up, and copying it into another."""

import logging
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from guildle.storage.engine import migrations
from guildle.storage.engine.address import read_address, sqlite_path
from guildle.storage.engine.connect import connect
from guildle.storage.engine.database import (
    Database,
    Row,
    StorageError,
    Transaction,
    for_the_operator,
    identifier,
)
from guildle.storage.engine.drafts import scratch_folder, whole_file
from guildle.storage.engine.sqlite import SqliteDatabase
from guildle.storage.engine.sqlite_connection import log_of
from guildle.storage.engine.whereabouts import check_against_backups, check_not_abandoned

log = logging.getLogger(__name__)


def open_database(url: str, *, create: bool = True) -> AbstractAsyncContextManager[Database]:
    """The database, in today's format. Without ``create`` it is for reading, and nothing in it changes."""
    return _for_writing(url) if create else _for_reading(url)


@asynccontextmanager
async def _for_writing(url: str) -> AsyncIterator[Database]:
    shipped = migrations.shipped()
    if isinstance(path := read_address(url), Path):
        check_against_backups(path)
    async with connect(url, create=True) as database:
        version = await migrations.recognise(database, shipped[-1].version)
        if isinstance(database, SqliteDatabase) and 0 < version < shipped[-1].version:
            if await database.is_open_elsewhere():  # an older bot would go on writing the old format
                raise StorageError(
                    f"{database.name} needs an upgrade, but another program has it open. "
                    "Stop the older Guildle first."
                )
            # One name a format, so that a migration which keeps failing cannot fill the disk.
            backup = Path(f"{database.path}.format{version}.bak")
            await save(database, backup)
            log.info("Saved a backup before upgrading the database: %s", backup)
        await migrations.migrate(database, shipped)
        yield database


@asynccontextmanager
async def _for_reading(url: str) -> AsyncIterator[Database]:
    """A database in an older format is left alone, and an upgraded copy of it is read instead."""
    check_not_abandoned(url)
    async with connect(url, create=False) as database:
        if await _format_of(database) == (shipped := migrations.shipped()):
            yield database
            return
        with scratch_folder() as folder:
            await save(database, file := folder / "copy.db")
            async with connect(str(file), create=False) as upgraded:
                await migrations.migrate(upgraded, shipped)
                yield upgraded


async def back_up(url: str, file: str) -> str:
    """Save one moment's data as a SQLite file, while the bot goes on running. Returns the source's name."""
    check_not_abandoned(url)
    async with connect(url, create=False) as database:
        await _format_of(database)
        if os.path.lexists(path := sqlite_path(file)):
            raise StorageError(f"{path} already exists. Choose another name, so that nothing is overwritten.")
        await save(database, path)
        return database.name


async def copy(source_url: str, target_url: str) -> dict[str, int]:
    """Everything, or if the result does not match, nothing. Returns the rows in each table."""
    target = read_address(target_url)
    async with connect(source_url, create=False) as source:
        await _format_of(source)
        if not isinstance(target, Path) or (os.path.exists(target) and target.stat().st_size):  # noqa: PTH110
            return await _copy(source, target_url)
        async with _new_database(target.resolve()) as draft:
            rows = await _copy(source, str(draft))
            # A service could not open a file that belongs to root.
            if sys.platform != "win32" and os.geteuid() == 0:
                folder = target.resolve().parent.stat()
                os.chown(draft, folder.st_uid, folder.st_gid)
        return rows


async def save(database: Database, file: Path) -> None:
    """Write a private SQLite copy, in place of any file of that name."""
    async with _new_database(file) as draft:
        if isinstance(database, SqliteDatabase):
            with for_the_operator(f"Cannot write {file}"):
                await database.reader.run("VACUUM INTO $1", str(draft))
        else:
            await _copy(database, str(draft))


@asynccontextmanager
async def _new_database(file: Path) -> AsyncIterator[Path]:
    async with whole_file(file) as draft:
        yield draft
        if log_of(draft).exists():  # SQLite closes without a word when it cannot fold the log in
            raise StorageError(f"Cannot write {file} whole. The disk may be full.")
        for leftover in ("wal", "shm", "journal"):  # of a former file, which SQLite would apply to this one
            Path(f"{file}-{leftover}").unlink(missing_ok=True)


async def _copy(source: Database, target_url: str) -> dict[str, int]:
    """The tables and their rows arrive in one transaction."""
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
        if await migrations.recognise(target, migrations.shipped()[-1].version) > steps[-1].version:
            raise StorageError(f"{target.name} has a later format's tables. Copy into a database with none.")
        await target.claim()
        with for_the_operator("The rows cannot be copied, so nothing was kept"):
            async with source.snapshot() as original, target.migration() as duplicate:
                for done in range(1, len(steps) + 1):
                    await migrations.apply(duplicate, target.dialect, steps[:done])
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


def _checksum(rows: Sequence[Row]) -> int:
    """The same in any order of rows, and for True as for SQLite's 1."""
    return sum(hash(tuple(row)) for row in rows)


async def _format_of(database: Database) -> list[migrations.Migration]:
    """The migrations that made it. Refuses a database that is empty, newer or not ours."""
    shipped = migrations.shipped()
    version = await migrations.recognise(database, shipped[-1].version)
    if not version:
        raise StorageError(f"{database.name} holds no Guildle data.")
    return [migration for migration in shipped if migration.version <= version]

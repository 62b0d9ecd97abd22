"""Making a dated copy of a SQLite database each day, and deleting the copies that have expired."""

import asyncio
import logging
import os
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

from guildle.storage.engine import drafts
from guildle.storage.engine.database import Database, StorageError
from guildle.storage.engine.maintenance import save
from guildle.storage.engine.sqlite import SqliteDatabase
from guildle.storage.engine.whereabouts import (
    backup_folder,
    check_against_backups,
    daily_backups,
    predecessor_of,
    upgrade_backups,
)

log = logging.getLogger(__name__)

_PROMISED_DAYS = 7  # by docs/privacy.md, for the copies that remain when daily ones are off


async def back_up_if_due(database: Database, kept: int, now: int) -> None:
    """Make today's copy (by UTC) if it is missing, and delete any ``kept`` days old. Raises StorageError."""
    days = kept or _PROMISED_DAYS
    try:
        await asyncio.to_thread(drafts.sweep)
        if former := await predecessor_of(database):
            await asyncio.to_thread(_expire, former, days, now, spare_newest=False)
        if isinstance(database, SqliteDatabase):
            await asyncio.to_thread(check_against_backups, database.path)
            try:
                if kept:
                    await save_daily(database, _day(now))
            finally:  # on a full disk, this makes room for the next try
                await asyncio.to_thread(_expire, database.path, days, now, spare_newest=bool(kept))
                await database.empty_log()
    except OSError as error:
        raise StorageError(f"Cannot keep backups: {error.strerror}: {error.filename}.") from error


async def save_daily(database: SqliteDatabase, today: date) -> None:
    file = backup_folder(database.path) / f"{today}.db"
    if not file.is_file():
        file.parent.mkdir(0o700, exist_ok=True)
        await save(database, file)
        log.info("Saved today's backup: %s", file)


def _expire(path: Path, days: int, now: int, *, spare_newest: bool) -> None:
    made = {copy: date.fromisoformat(copy.stem) for copy in daily_backups(path)}
    for copy in upgrade_backups(path):
        if copy.stat().st_mtime > now:  # made while the host's clock was ahead, so it would never expire
            os.utime(copy, (now, now))
        made[copy] = _day(copy.stat().st_mtime)
    ages = {copy: (_day(now) - day).days for copy, day in made.items()}
    current = [copy for copy, age in ages.items() if 0 <= age < days]
    if spare_newest and not current:  # today's could not be made
        current = sorted(ages, key=ages.__getitem__)[:1]
    for copy in ages.keys() - current:
        copy.unlink(missing_ok=True)
    _sweep(path)


def _sweep(path: Path) -> None:
    """Delete the half-made copies that killed processes left beside this database."""
    drafts.sweep(path.parent)
    drafts.sweep(backup_folder(path))
    # Earlier releases hid their drafts under these names.
    upgrades = (file.parent for file in path.parent.glob(".guildle-*/*.format*.bak"))
    for folder in [*upgrades, *backup_folder(path).glob(".guildle-*")]:
        shutil.rmtree(folder, ignore_errors=True)


def _day(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()

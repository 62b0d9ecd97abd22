"""A dated copy of a SQLite database each day, in a folder beside it."""

import asyncio
import glob
import logging
import os
import shutil
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from guildle.storage.engine.address import read_address
from guildle.storage.engine.database import Database, StorageError
from guildle.storage.engine.maintenance import DRAFT_PREFIX, save
from guildle.storage.engine.sqlite import SqliteDatabase

log = logging.getLogger(__name__)

_JUMP = timedelta(days=30)  # a longer gap between copies may be a wrong clock


async def back_up_if_due(database: Database, kept: int, now: int) -> None:
    """Make today's copy (by UTC) unless it exists, then drop the oldest. Raises StorageError."""
    if not kept or not isinstance(database, SqliteDatabase):
        return
    today = datetime.fromtimestamp(now, UTC).date()
    folder = _folder(database.path)
    file = folder / f"{today}.db"
    try:
        if not file.is_file():
            await asyncio.to_thread(_prepare, folder)
            await save(database, file)
            log.info("Saved today's backup: %s", file)
        await asyncio.to_thread(_drop_old_copies, database.path, kept, today)
    except OSError as error:
        raise StorageError(f"Cannot keep backups in {folder}: {error.strerror}.") from error


def check_not_lost(url: str) -> None:
    """An empty database must not take the place of a lost one, whose backups would then expire."""
    path = read_address(url)
    if isinstance(path, Path) and not os.path.lexists(path) and (command := how_to_restore(path)):
        raise StorageError(
            f"{path} is missing. Restore it: {command}. To start afresh instead, move {_folder(path)} away."
        )


def how_to_restore(path: Path) -> str | None:
    """The command that brings back the newest copy, if there is one."""
    copies = daily_backups(path)
    return f'guildle copy "{copies[-1]}" "{path}"' if copies else None


def daily_backups(path: Path) -> list[Path]:
    """The copies of the database at this path, oldest first. Each is named YYYY-MM-DD.db."""
    copies = []
    for file in _folder(path).glob("????-??-??.db"):
        with suppress(ValueError, OSError):
            if date.fromisoformat(file.stem) and file.is_file():
                copies.append(file)
    return sorted(copies)


def _drop_old_copies(path: Path, kept: int, today: date) -> None:
    days = [date.fromisoformat(copy.stem) for copy in daily_backups(path)]
    for day in _surplus(days, kept, today):
        (_folder(path) / f"{day}.db").unlink(missing_ok=True)
    if len(days) <= kept:
        return
    # The copy that an upgrade saved goes once a whole set has been made since.
    for file in path.parent.glob(f"{glob.escape(path.name)}.format*.bak"):
        if datetime.fromtimestamp(file.stat().st_mtime, UTC).date() <= days[-kept - 1]:
            file.unlink()


def _folder(path: Path) -> Path:
    return Path(f"{path}.backups")


def _prepare(folder: Path) -> None:
    folder.mkdir(0o700, exist_ok=True)
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):  # left by a crash
        shutil.rmtree(draft, ignore_errors=True)


def _surplus(days: list[date], kept: int, today: date) -> list[date]:
    """Either side of a jump may be the wrong clock, so the other stays until today's has a full set."""
    past = [day for day in days if day <= today]
    jump = max((n for n in range(1, len(past)) if past[n] - past[n - 1] > _JUMP), default=0)
    if len(past) - jump < kept:
        return past[:jump][:-kept]
    return past[:-kept] + days[len(past) :]

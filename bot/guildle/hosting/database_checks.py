"""The doctor's checks of the database and its backups. Only a fix writes anything."""

import os
from collections.abc import AsyncIterator
from datetime import UTC, date, datetime
from pathlib import Path

from discord.utils import utcnow

from guildle.hosting.examination import Examination
from guildle.hosting.findings import Finding, fault, ok
from guildle.storage.engine import migrations
from guildle.storage.engine.address import read_address
from guildle.storage.engine.backups import save_daily
from guildle.storage.engine.connect import connect
from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.sqlite import SqliteDatabase
from guildle.storage.engine.sqlite_connection import log_of
from guildle.storage.engine.whereabouts import check_not_a_stand_in, check_not_abandoned, daily_backups

_STALE_DAYS = 2


async def database(exam: Examination) -> AsyncIterator[Finding]:
    async def create_or_upgrade() -> None:
        async with open_database(exam.database_url):
            pass

    check_not_abandoned(exam.database_url)
    await check_not_a_stand_in(exam.database_url)
    path = _sqlite_file(exam)
    if path and not path.exists():
        remedy = "The bot's first start makes one. If it has run before, you are in the wrong folder."
        yield fault(f"There is none at {path.absolute()}.", remedy, create_or_upgrade)
        return
    opened = await exam.resources.enter_async_context(connect(exam.database_url, create=False))
    newest = migrations.shipped()[-1].version
    version = await migrations.recognise(opened, newest)
    if path and not all(os.access(part, os.W_OK) for part in (path, path.parent)):
        yield fault(
            f"{path} cannot be written.", "Give the file and its folder to the user who runs the bot."
        )
    elif version < newest:
        state = f"is in format {version}, and today's is {newest}" if version else "is empty"
        remedy = "Stop any older Guildle that uses it. The bot brings it up to date when it starts."
        await opened.close()  # an upgrade must have it to itself
        yield fault(f"{opened.name} {state}.", remedy, create_or_upgrade)
    else:
        exam.current_database = opened
        yield ok(f"{opened.name}, format {version}.")


async def backups(exam: Examination) -> AsyncIterator[Finding]:
    path, kept = _sqlite_file(exam), exam.config.backups_kept
    if not path:
        yield ok("Guildle makes none of PostgreSQL. Use your provider's, or guildle backup.")
        return
    if not kept:
        yield ok("Off, as BACKUPS_KEPT is 0.")
        return
    opened, copies = exam.database, daily_backups(path)
    # A bot that has been off for a week has missed no backup.
    changed = min(_last_written(path), utcnow()).date()
    if copies and (changed - date.fromisoformat(copies[-1].stem)).days < _STALE_DAYS:
        yield ok(f"{len(copies)} kept. The newest is {copies[-1]}.")
        return

    async def back_up() -> None:
        """It deletes no older copy, since this machine's clock may be wrong."""
        assert isinstance(opened, SqliteDatabase)
        await save_daily(opened, utcnow().date())

    yield fault(
        f"The newest is from {copies[-1].stem}." if copies else "There are none yet.",
        "The running bot makes one a day. If it does not, its log says why.",
        back_up if exam.clock_is_right else None,  # a copy is named by its date
    )


def _last_written(path: Path) -> datetime:
    """SQLite writes to its log first. Reading alone leaves that empty."""
    log = log_of(path)
    written = log if log.exists() and log.stat().st_size else path
    return datetime.fromtimestamp(written.stat().st_mtime, UTC)


def _sqlite_file(exam: Examination) -> Path | None:
    address = read_address(exam.database_url)
    return address if isinstance(address, Path) else None

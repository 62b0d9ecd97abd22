import asyncio
import sqlite3
import stat
import threading
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from guildle.storage import installation
from guildle.storage.engine import maintenance
from guildle.storage.engine.backups import back_up_if_due, daily_backups
from guildle.storage.engine.database import StorageError

MARCH = int(datetime(2026, 2, 28, 12, tzinfo=UTC).timestamp())


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def folder(sqlite_url):
    return Path(f"{sqlite_url}.backups")


async def run_on(database, *days, kept=3):
    """Runs the job on these days of March 2026, and returns the dates of the copies."""
    for day in days:
        await back_up_if_due(database, kept, MARCH + day * 86400)
    return [file.stem for file in daily_backups(database.path)]


def march(*days):
    return [f"2026-03-{day:02}" for day in days]


async def test_one_private_copy_a_day(database, folder):
    for value in ("morning", "evening"):
        async with database.transaction() as tx:
            await installation.put(tx, "when", value)
        assert await run_on(database, 1) == march(1)
    [file] = folder.iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, file)] == [0o700, 0o600]
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("SELECT value FROM installation").fetchall() == [("morning",)]


async def test_only_its_own_oldest_files_and_drafts_go(database, folder):
    (folder / ".guildle-crashed").mkdir(parents=True)
    others = {"2020-01-01.db.mine", "2020-13-45.db", "notes.txt"}
    for name in others:
        (folder / name).touch()
    assert await run_on(database, 1, 2, 3, 4, 9) == march(3, 4, 9)
    assert {file.name for file in folder.iterdir()} == others | {f"{day}.db" for day in march(3, 4, 9)}


@pytest.mark.parametrize("error", [365, -365])
async def test_a_wrong_clock_costs_no_copy_and_stops_none(database, error):
    assert set(await run_on(database, 1, 2, 3, 3 + error, 4 + error)) > set(march(1, 2, 3))
    assert await run_on(database, 4) == march(2, 3, 4)


async def test_copies_from_before_a_long_break_go_in_the_end(database):
    assert await run_on(database, -102, -101, -100, 1, 2, 3) == march(1, 2, 3)


async def test_none_when_switched_off_or_on_postgres(database, folder, postgres_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert await run_on(database, 1, kept=0) == []
    async with maintenance.open_database(postgres_url) as other:
        await back_up_if_due(other, 7, MARCH)
    assert list(tmp_path.rglob("*.backups")) == []


async def test_a_failed_copy_leaves_nothing_and_removes_nothing(database, folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    await run_on(database, 1, kept=1)
    monkeypatch.setattr(maintenance.os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        await run_on(database, 2, kept=1)
    assert [file.stem for file in folder.iterdir()] == march(1)


async def test_writes_go_on_while_the_disk_is_slow(database, monkeypatch):
    flushing, written, waits = threading.Event(), threading.Event(), []
    monkeypatch.setattr(maintenance.os, "fsync", lambda _: (flushing.set(), waits.append(written.wait(20))))
    backup = asyncio.create_task(run_on(database, 1))
    await asyncio.to_thread(flushing.wait, 20)
    async with database.transaction() as tx:
        await installation.put(tx, "a", "b")
    written.set()
    assert await backup == march(1) and all(waits)

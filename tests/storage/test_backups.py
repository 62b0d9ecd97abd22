import asyncio
import os
import sqlite3
import stat
import threading
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from guildle.storage import installation
from guildle.storage.engine import drafts, maintenance
from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.database import StorageError
from guildle.storage.engine.whereabouts import daily_backups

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
    assert await run_on(database, 1, 2, 3, 4, 5) == march(3, 4, 5)
    assert {file.name for file in folder.iterdir()} == others | {f"{day}.db" for day in march(3, 4, 5)}


def files_with(text, folder):
    return {file.name for file in folder.rglob("*") if file.is_file() and text in file.read_bytes()}


@pytest.mark.parametrize("kept", [7, 0])
@pytest.mark.parametrize("next_start", [8, 70])
async def test_a_deleted_player_is_in_no_file_after_a_week(sqlite_url, tmp_path, kept, next_start):
    async def start(day, kept, *statements):
        async with maintenance.open_database(sqlite_url) as database:
            async with database.transaction() as tx:
                for statement in statements:
                    await tx.run(statement)
            await run_on(database, day, kept=kept)

    await start(1, 7, "INSERT INTO players (id, timezone) VALUES (1, 'Their/Zone'), (2, NULL)")
    await maintenance.back_up(sqlite_url, before_upgrade := f"{sqlite_url}.format1.bak")
    os.utime(before_upgrade, (MARCH + 86400, MARCH + 86400))
    await start(7, kept, "DELETE FROM players WHERE id = 1")
    assert files_with(b"Their/Zone", tmp_path) == {"2026-03-01.db", "guildle.db.format1.bak"}
    await start(next_start, kept)
    assert files_with(b"Their/Zone", tmp_path) == set()


async def test_deleted_rows_leave_the_log_of_a_bot_that_never_stops(database, tmp_path):
    for statement in "INSERT INTO players (id, timezone) VALUES (1, 'Their/Zone')", "DELETE FROM players":
        async with database.transaction() as tx:
            await tx.run(statement)
    assert files_with(b"Their/Zone", tmp_path) == {"guildle.db-wal"}
    await run_on(database, 1)
    assert files_with(b"Their/Zone", tmp_path) == set()


async def test_copies_that_are_dated_in_the_future_do_not_stay(database, sqlite_url):
    await run_on(database, 400)
    (before_upgrade := Path(f"{sqlite_url}.format1.bak")).touch()
    os.utime(before_upgrade, (MARCH * 2, MARCH * 2))
    assert await run_on(database, 1) == march(1) and before_upgrade.exists()
    await run_on(database, 4)
    assert not before_upgrade.exists()


async def test_an_emptied_database_pushes_out_no_copy(database):
    async with database.transaction() as tx:
        await tx.run("INSERT INTO players (id) VALUES (1)")
    await run_on(database, 1)
    async with database.transaction() as tx:
        await tx.run("DELETE FROM players")
    for kept in 3, 0:
        with pytest.raises(StorageError, match="is empty"):
            await run_on(database, 20, kept=kept)
    assert await run_on(database) == march(1)
    async with database.transaction() as tx:  # whereas the only player may leave
        await tx.run("INSERT INTO erasures (marker, erased_at, played_through) VALUES ('x', 0, 0)")
    assert await run_on(database, 20) == march(20)


async def test_abandoned_drafts_go_and_one_in_use_stays(database, tmp_path):
    for name in (
        ".guildle-abcd1234/guildle.db.format1.bak",
        "guildle-unfinished-x/draft",
        ".guildle-mine/a.db",
    ):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("zebras")
    await run_on(database, 1, kept=0)
    assert files_with(b"zebras", tmp_path) == {"a.db"}
    async with drafts.whole_file(tmp_path / "mine.csv") as draft:
        draft.write_text("zebras")
        await run_on(database, 1)
    assert files_with(b"zebras", tmp_path) == {"a.db", "mine.csv"}


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be swept there")
@pytest.mark.parametrize("moment", ["before its lock is opened", "after"])
async def test_a_draft_is_written_although_its_new_folder_is_swept(tmp_path, monkeypatch, moment):
    connect = sqlite3.connect

    def connect_and_sweep(*arguments, **options):
        monkeypatch.setattr(sqlite3, "connect", connect)
        opened = connect(*arguments, **options) if moment == "after" else None
        drafts.sweep(tmp_path)
        assert list(tmp_path.iterdir()) == []
        return opened or connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", connect_and_sweep)
    async with drafts.whole_file(tmp_path / "mine.csv") as draft:
        draft.write_text("rows")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["rows"]


async def test_none_when_switched_off_or_on_postgres(database, folder, postgres_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert await run_on(database, 1, kept=0) == []
    async with maintenance.open_database(postgres_url) as other:
        await back_up_if_due(other, 7, MARCH)
    assert list(tmp_path.rglob("*.backups")) == []


async def test_a_failed_copy_leaves_nothing_and_spares_the_last_one(database, folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    await run_on(database, 0, 1)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        await run_on(database, 20)
    assert [file.stem for file in folder.iterdir()] == march(1)


async def test_writes_go_on_while_the_disk_is_slow(database, monkeypatch):
    flushing, written, waits = threading.Event(), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: (flushing.set(), waits.append(written.wait(20))))
    backup = asyncio.create_task(run_on(database, 1))
    await asyncio.to_thread(flushing.wait, 20)
    async with database.transaction() as tx:
        await installation.put(tx, "a", "b")
    written.set()
    assert await backup == march(1) and all(waits)

"""SQLite files that must be left alone, or saved before they are changed."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from guildle.storage.engine import migrations
from guildle.storage.engine.database import StorageError
from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.sqlite_connection import file_uri


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def damage(path):
    with path.open("r+b") as file:
        file.seek(5 * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("my diary\n" * 100), "is damaged or is not a database"),
        (damage, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20000]), "is damaged"),
        (lambda path: run_sql(path, "DROP TABLE guildle_migrations"), "is another program's database"),
        (lambda path: run_sql(path, "INSERT INTO guildle_migrations VALUES (999)"), "was written by a newer"),
    ],
)
async def test_a_file_that_cannot_be_used_is_named_and_left_untouched(sqlite_url, spoil, message):
    path = Path(sqlite_url)
    async with open_database(sqlite_url):
        pass
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=f"guildle.db {message}"):
        async with open_database(sqlite_url):
            pass
    assert path.read_bytes() == before


async def test_a_backup_is_made_before_a_migration_and_only_then(sqlite_url, tmp_path, monkeypatch):
    async with open_database(sqlite_url) as database, database.transaction() as tx:
        await tx.run("INSERT INTO players (id) VALUES (7), (8)")
    assert list(tmp_path.glob("*.bak")) == []
    later = [
        *migrations.shipped(),
        migrations.Migration(999, "-- @deletes players\nDELETE FROM players WHERE id = 7"),
    ]
    monkeypatch.setattr(migrations, "shipped", lambda: later)
    for _ in range(2):
        async with open_database(sqlite_url):
            pass
    [backup] = tmp_path.glob("*.bak")
    assert (run_sql(backup, "SELECT id FROM players"), run_sql(sqlite_url, "SELECT id FROM players")) == (
        [(7,), (8,)],
        [(8,)],
    )


def test_a_folder_on_a_windows_network_gets_a_uri_that_sqlite_takes(tmp_path):
    assert file_uri(PureWindowsPath(r"\\nas\my games\a.db")) == "file:////nas/my%20games/a.db"
    assert file_uri(PureWindowsPath(r"C:\games\a.db")) == "file:///C:/games/a.db"
    if os.name == "posix":  # where //tmp/x is /tmp/x
        sqlite3.connect(file_uri(PureWindowsPath(f"/{tmp_path}/a.db")), uri=True).close()
        assert (tmp_path / "a.db").exists()


async def test_an_old_sqlite_is_refused_before_any_file_is_made(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StorageError, match=r"SQLite 3\.34\.1, but Guildle needs 3\.35 or later\. Install"):
        async with open_database(sqlite_url):
            pass
    assert not Path(sqlite_url).exists()

"""No start or command takes the wrong database for the real one, and reading changes nothing."""

import asyncio
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import AsyncExitStack, closing
from pathlib import Path

import asyncpg
import pytest
from click.testing import CliRunner

from guildle.cli import main
from guildle.config import load_config
from guildle.hosting import database_checks
from guildle.hosting.examination import Examination
from guildle.storage.engine.database import StorageError
from guildle.storage.engine.whereabouts import daily_backups

pytestmark = pytest.mark.usefixtures("home")
DEPLOY = Path(__file__).parents[2] / "deploy"
GAMES, SERVER, NOW = 9, "10", 1_800_000_000


def guildle(*arguments, **env):
    return CliRunner().invoke(main, arguments, env=env, catch_exceptions=False)


def doctor(url="guildle.db", *, fix=False):
    async def examine():
        async with AsyncExitStack() as stack:
            exam = Examination(stack, loaded_config=load_config(environment={"DATABASE_URL": url}))
            async for finding in database_checks.database(exam):
                if fix:
                    await finding.fix()

    asyncio.run(examine())


@pytest.fixture
def played(home, start):
    shutil.move("saved.bak", "guildle.db")
    start(now=NOW)
    return home / "guildle.db"


@pytest.mark.parametrize("loss", ["missing", "no bytes", "no rows"])
def test_a_lost_database_is_refused_until_the_advice_is_followed(played, start, loss):
    if loss == "no rows":  # as an interrupted restore of an earlier release left it
        with closing(sqlite3.connect(played)) as db:
            db.executescript("DELETE FROM games; DELETE FROM players; DELETE FROM erasures")
    else:
        played.unlink() if loss == "missing" else played.write_bytes(b"")
    with pytest.raises(StorageError, match=r"is (missing|empty)"):
        doctor()
    with pytest.raises(StorageError) as refusal:
        start(now=NOW + 30 * 86400)
    if "Move it away" in str(refusal.value):
        played.unlink()
    assert guildle(*shlex.split(re.search('guildle (copy ".*")', str(refusal.value))[1])).exit_code == 0
    assert start() == GAMES


def test_another_name_beside_the_games_is_refused_until_they_are_moved_away(played, start):
    with pytest.raises(StorageError, match=r"but guildle.db does.*move guildle.db, guildle.db.backups out"):
        start("guidle.db")
    assert not Path("guidle.db").exists()
    played.unlink()
    shutil.rmtree("guildle.db.backups")
    assert start("guidle.db") == 0


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_lost_setting_is_refused_though_the_games_are_not_in_the_folder(home, start, postgres, kind):
    (home / "data").mkdir()
    url = "data/games.sqlite" if kind == "sqlite" else asyncio.run(postgres.empty_database())
    guildle("copy", "saved.bak", url)
    assert start(url) == GAMES
    for wrong in "guildle.db", "data/game.sqlite":
        with pytest.raises(StorageError, match=r"the bot last ran on .* move guildle.db.elsewhere out"):
            start(wrong)
    Path("guildle.db.elsewhere").unlink()
    assert start() == 0


def test_a_start_that_fails_or_has_no_games_does_not_bar_another_database(start):
    with pytest.raises(StorageError, match="Cannot use"):
        start("postgresql:///guildle?host=/no/such/folder")
    assert start("first.db") == start("second.db") == start() == 0


def test_a_second_bot_does_not_take_the_first_ones_database_for_abandoned(played, start, monkeypatch):
    monkeypatch.setattr("guildle.storage.engine.sqlite_connection.BUSY_SECONDS", 0)
    guildle("copy", "guildle.db", "second.db")
    with closing(sqlite3.connect(played)) as first_bot:
        first_bot.execute("SELECT 1 FROM games").fetchall()
        start("second.db", NOW + 7 * 86400)
    assert daily_backups(played) and guildle("backup", "mine.db").exit_code == 0


def test_a_restore_is_not_spoilt_by_the_lost_files_log(played, start):
    with closing(sqlite3.connect(played)) as db:
        db.executescript("DELETE FROM games")
        log = Path("guildle.db-wal").read_bytes()
    played.unlink()
    Path("guildle.db-wal").write_bytes(log)
    guildle("copy", str(daily_backups(played)[-1]), "guildle.db")
    assert start() == GAMES


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_after_a_move_the_old_file_is_refused_and_its_copies_expire(played, start, postgres, kind):
    url = "restored.db" if kind == "sqlite" else asyncio.run(postgres.empty_database())
    guildle("copy", "guildle.db", url)
    start(url, NOW)
    for command in ("backup", "mine.db"), ("export", SERVER, "mine.csv"):
        refused = guildle(*command)
        assert (refused.exit_code, "The bot last ran on" in refused.output) == (1, True)
        assert "hunter2" not in refused.output and guildle(*command, DATABASE_URL=url).exit_code == 0
    assert daily_backups(played)
    start(url, NOW + 7 * 86400)
    assert not daily_backups(played)
    start()
    assert guildle("backup", "again.db").exit_code == 0


def test_the_doctor_does_not_stand_in_the_way_of_its_own_upgrade():
    with closing(sqlite3.connect(shutil.move("saved.bak", "guildle.db"))) as db:
        db.execute("PRAGMA journal_mode = WAL")
    doctor(fix=True)
    assert Path("guildle.db.format1.bak").exists()


def read_in_every_way(url, folder):
    folder.mkdir()
    for command in ("backup", f"{folder}/a"), ("export", SERVER, f"{folder}/b"), ("copy", url, f"{folder}/c"):
        assert guildle(*command, DATABASE_URL=url).exit_code == 0
    doctor(url)


@pytest.mark.parametrize("upgraded", [False, True])
def test_reading_sqlite_changes_no_byte_and_leaves_no_file(home, start, upgraded):
    def files():
        return {file.name: file.is_file() and file.read_bytes() for file in home.iterdir()}

    guildle("copy", "saved.bak", "guildle.db")
    assert not upgraded or start()
    before = files()
    read_in_every_way("guildle.db", home / "out")
    assert files() == before | {"out": False}


@pytest.mark.parametrize("upgraded", [False, True])
def test_reading_postgres_needs_no_write(home, start, postgres, upgraded):
    async def open_a_table():  # which a start would close
        connection = await asyncpg.connect(url)
        await connection.execute("GRANT SELECT ON games TO PUBLIC")
        await connection.close()

    guildle("copy", "saved.bak", url := asyncio.run(postgres.empty_database()))
    assert not upgraded or start(url)
    asyncio.run(open_a_table())
    read_in_every_way(f"{url}&default_transaction_read_only=on", home / "out")


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")
def test_what_root_restores_belongs_to_the_folders_owner(home):
    os.chown(home, 61234, 61234)
    guildle("copy", "saved.bak", "restored.db")
    assert Path("restored.db").stat().st_uid == 61234


@pytest.mark.skipif(os.name != "posix", reason="needs bash")
def test_a_command_for_the_service_has_the_units_user_settings_and_folder(home):
    (home / "systemd-run").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    (home / "systemd-run").chmod(0o700)
    command = [DEPLOY / "guildle-service", "backup", "my $5 file"]
    given = subprocess.check_output(command, env={"PATH": str(home)}, text=True).splitlines()
    unit = (DEPLOY / "guildle.service").read_text()
    shared = re.findall(r"^(?:\w*User|\w+Directory|EnvironmentFile)=.*", unit, re.MULTILINE)
    assert {word.removeprefix("--property=") for word in given if "--property" in word} == set(shared)
    assert given[-3:] == [re.search(r"ExecStart=(\S+)", unit)[1], "backup", "my $$5 file"]

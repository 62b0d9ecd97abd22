"""Backups, copies, faults and several processes."""

import asyncio
import os
import re
import resource
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from guildle.storage.engine import maintenance
from guildle.storage.engine.database import StorageError
from guildle.storage.engine.sqlite_connection import SqliteConnection
from guildle.storage.engine.whereabouts import daily_backups
from tests.loopback import warm
from tests.process.conftest import NOON, both_databases, on_postgres
from tests.support import MISSES
from tests.support.postgres import PASSWORD, running_pgbouncer


async def guildle(*arguments, **env):
    command = [sys.executable, "-m", "guildle", *arguments]
    with Path(os.devnull).open() as nothing, tempfile.TemporaryFile("w+") as output:
        process = await warm.start(
            command, env=os.environ | env, cwd=".", stdin=nothing.fileno(), output=output.fileno()
        )
        status = await process.wait()
        output.seek(0)
        return status, output.read()


async def fails_clearly(discord, word, user=1):
    reply = await discord.slash("wordle guess", word=word, user=user)
    assert reply.ephemeral and "cannot use my database just now" in reply.text
    assert f"Failure {re.search(r'Error (.{8})', reply.text)[1]}: Cannot use the database" in discord.log


@both_databases
async def test_a_backup_taken_while_the_bot_runs_can_be_restored(launch, database_url, tmp_path):
    async with launch() as discord:
        await discord.slash("wordle guess", word="slate")
        assert (await guildle("backup", tmp_path / "saved.db", DATABASE_URL=database_url))[0] == 0
        status, output = await guildle("backup", tmp_path / "saved.db", DATABASE_URL=database_url)
        assert (status, "already exists" in output) == (1, True)
        await discord.slash("wordle guess", word="trace")
        await discord.kill()
        assert (await guildle("copy", tmp_path / "saved.db", tmp_path / "restored.db"))[0] == 0
        discord.env["DATABASE_URL"] = "restored.db"
        await discord.start()
        assert "1/6 used" in (await discord.slash("wordle play")).text


async def test_a_game_moves_to_postgres_and_goes_on(launch, database_url, postgres, postgres_url):
    async with launch(allow=[postgres.port]) as discord:
        await discord.slash("wordle settings", hard_mode=True)
        board = await discord.slash("wordle guess", word="slate")
        await discord.kill()
        status, output = await guildle("copy", database_url, postgres_url)
        assert (status, "games: 1" in output) == (0, True)
        status, output = await guildle("copy", database_url, postgres_url)
        assert (status, "already holds data" in output, PASSWORD in output) == (1, True, False)
        discord.env["DATABASE_URL"] = postgres_url
        await discord.start()
        assert "2/6\\*" in (await discord.submit(await discord.click(board, "Guess"), "crane")).text


async def test_a_whole_game_through_pgbouncer(launch, database_url, postgres, postgres_url, tmp_path):
    with running_pgbouncer(postgres) as port:
        pooled = postgres_url.replace(f":{postgres.port}/", f":{port}/")
        async with launch(allow=[port]) as discord:
            await discord.slash("wordle-admin setup", user=999, channel=10)
            await discord.kill()
            assert (await guildle("copy", database_url, pooled))[0] == 0
            discord.env["DATABASE_URL"] = pooled
            await discord.start()
            for word in ("slate", "trace", "crane"):
                replies = await asyncio.gather(
                    *(discord.slash("wordle guess", word=word, user=n) for n in range(1, 9))
                )
            assert all("3/6 · 4 points" in reply.text for reply in replies)
            await discord.restart()
            assert "**user8** · 3/6" in (await discord.slash("wordle leaderboard", period="today")).text
            for name in ("one.db", "two.db"):  # the second meets whatever the first left in a session
                assert (await guildle("backup", tmp_path / name, DATABASE_URL=pooled))[0] == 0
            assert "Failure" not in discord.log and PASSWORD not in discord.log


async def test_a_copy_that_does_not_match_keeps_nothing(database, database_url, tmp_path, monkeypatch):
    async with database.transaction() as tx:
        await tx.run("INSERT INTO players (id) VALUES (1), (2)")
    load = SqliteConnection.load
    monkeypatch.setattr(SqliteConnection, "load", lambda self, table, rows: load(self, table, rows[:1]))
    with pytest.raises(StorageError, match="players does not match"):
        await maintenance.copy(database_url, str(tmp_path / "copy.db"))
    monkeypatch.undo()
    assert (await maintenance.copy(database_url, str(tmp_path / "copy.db")))["players"] == 2


@pytest.mark.parametrize("password", ["hun/ter2", "hun#ter2", "hun@ter2", "hunter2"])
async def test_a_bad_address_never_shows_its_password(postgres, tmp_path, password):
    status, output = await guildle(
        "copy", f"postgresql://guildle:{password}@127.0.0.1:{postgres.port}/none", tmp_path / "x"
    )
    assert (status, len(output.splitlines()), "hun" in output, "ter2" in output) == (1, 1, False, False)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk(launch):
    async with launch() as discord:
        await discord.slash("wordle guess", word="slate")
        unlimited = resource.prlimit(discord.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(discord.process.pid, resource.RLIMIT_FSIZE, (20_000, unlimited[1]))
        await asyncio.gather(*(fails_clearly(discord, "trace", user) for user in range(1, 6)))
        resource.prlimit(discord.process.pid, resource.RLIMIT_FSIZE, unlimited)
        assert "2/6 used" in (await discord.slash("wordle guess", word="trace")).text


async def test_a_locked_database(launch, database_url):
    async with launch() as discord:
        await discord.slash("wordle guess", word="slate")
        with closing(sqlite3.connect(database_url, isolation_level=None)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            await asyncio.gather(*(fails_clearly(discord, "trace", user) for user in range(1, 21)))
        assert "2/6 used" in (await discord.slash("wordle guess", word="trace")).text


@on_postgres
async def test_a_postgres_restart(launch, postgres):
    async with launch() as discord:
        await discord.slash("wordle guess", word="slate")
        postgres.stop()
        try:
            await fails_clearly(discord, "trace")
        finally:
            postgres.start()
        assert "2/6 used" in (await discord.slash("wordle guess", word="trace")).text
        assert PASSWORD not in discord.log


async def test_discords_own_troubles(launch):
    async with launch() as discord:
        troubles = [{"status": 429}, {"status": 502}, {"status": 500, "applied": True}]
        for turn, (word, trouble) in enumerate(zip(MISSES, troubles, strict=False), 1):
            discord.fail("POST /interactions", **trouble)
            assert f"{turn}/6 used" in (await discord.slash("wordle guess", word=word)).text
        await discord.reconnect()
        assert "4/6 · 3 points" in (await discord.slash("wordle guess", word="crane")).text


@on_postgres
async def test_two_processes_on_one_postgres(launch, database, postgres):
    servers = 10, 1 << 22  # one on each shard
    tomorrow = NOON + timedelta(days=1)  # whose word is not drawn yet
    async with launch({"SHARD_COUNT": "2", "SHARD_IDS": "0"}, guilds=servers, now=tomorrow) as discord:

        def recaps():
            return [post.guild for post in discord.posts if post.text.startswith("Recap")]

        second = await discord.spawn({"SHARD_IDS": "1"})
        await asyncio.gather(
            *(
                discord.slash("wordle guess", user=n, guild=servers[n % 2], word="salet")
                for n in range(2, 22)
            ),
            *(
                discord.slash("wordle guess", guild=servers[n % 2], word=word)
                for n, word in enumerate([*MISSES, "soare"])
            ),
        )
        [counts] = await database.reader.run("SELECT COUNT(*), COUNT(DISTINCT secret) FROM games")
        assert tuple(counts) == (21, 1)
        for server in servers:
            await discord.slash("wordle-admin setup", user=999, guild=server, channel=server)
        await second.kill()
        await discord.restart(now=tomorrow + timedelta(hours=21))
        await second.start()
        await discord.spawn({"SHARD_IDS": "1"})  # as during a rolling upgrade
        await discord.until(lambda: len(recaps()) >= 2)
        await asyncio.sleep(3)  # the last process to start has had its turn too
        assert sorted(recaps()) == list(servers)
        sent = sum(request.startswith("POST /channels") for request in discord.requests)
        assert sent == len(discord.posts) + len(discord.welcomes)


@pytest.mark.parametrize("address", ["host=127.0.0.1 password=hunter2", "postgresql//u:hunter2@127.0.0.1/x"])
async def test_a_mistyped_address_does_not_become_a_file(
    database, database_url, tmp_path, monkeypatch, address
):
    monkeypatch.chdir(tmp_path)
    for command in (["copy", database_url, address], ["backup", address]):
        status, output = await guildle(*command, DATABASE_URL=database_url)
        assert (status, "must be a file's path" in output, PASSWORD in output) == (1, True, False)


async def test_the_running_bot_backs_up_each_day(launch, database_url):
    async with launch({"BACKUPS_KEPT": "2"}) as discord:
        for days in (1, 2, 3):
            await discord.until(lambda n=days: discord.log.count("Saved today's backup") == n)
            await discord.restart(now=NOON + timedelta(days=days))
        await discord.until(
            lambda: [copy.stem for copy in daily_backups(Path(database_url))] == ["2026-01-03", "2026-01-04"]
        )


async def test_a_lost_database_is_not_replaced_by_an_empty_one(launch, tmp_path):
    async with launch({"DATABASE_URL": "mine.db"}) as discord:
        await discord.until(lambda: daily_backups(tmp_path / "mine.db"))
        await discord.kill()
        (tmp_path / "mine.db").unlink()
        await discord.start(wait=False)
        assert await discord.exited() == 1
        assert "mine.db is missing. Restore it: guildle copy" in discord.log

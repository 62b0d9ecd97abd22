"""Every released format opens whole. Each has a sample database, which is never edited."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from guildle.storage.engine import maintenance, migrations
from tests.loopback import running_bot
from tests.promises.sample import COMMAND, LAST_MOMENT

SAMPLES = sorted(Path(__file__).parent.glob("format-*.sql"))
RELEASED_MIGRATIONS = {
    1: "76765ee1787060dfe64e332f8e7c8c2954cc64877ec5394953a3d93dfd8ef6ee",
    2: "fa80d7d25c7e70af6a66710df117241f3288695dd12361455c5a7db85ad0f074",
}


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.stem)
def old_database(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(request.param.read_text("utf-8"))
    return tmp_path / "old.db"


def test_released_migrations_are_never_edited_and_each_has_a_sample():
    shipped = {each.version: hashlib.sha256(each.sql.encode()).hexdigest() for each in migrations.shipped()}
    assert shipped.items() >= RELEASED_MIGRATIONS.items()
    assert {sample.stem for sample in SAMPLES} == {f"format-{version}" for version in RELEASED_MIGRATIONS}


async def test_every_row_of_every_table_is_still_there(old_database):
    """A migration that moves data must teach this test where it went."""
    with closing(sqlite3.connect(old_database)) as db:
        before = {}
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            rows = db.execute(f"SELECT * FROM {table}")
            before[table] = ", ".join(column[0] for column in rows.description), set(rows)
    async with maintenance.open_database(str(old_database)) as database:
        for table, (columns, rows) in before.items():
            assert rows, f"the sample has nothing in {table}"
            assert rows <= set(map(tuple, await database.reader.run(f"SELECT {columns} FROM {table}")))


async def test_the_players_find_everything_as_they_left_it(old_database, database_url, request, tmp_path):
    await maintenance.copy(str(old_database), database_url)
    ports = [request.getfixturevalue("postgres").port] if "postgres" in database_url[:8] else []
    async with running_bot(
        COMMAND, {"DATABASE_URL": database_url}, tmp_path, now=LAST_MOMENT, allow=ports
    ) as discord:

        async def shown(command, user=1, **options):
            return (await discord.slash(command, user=user, **options)).text

        board = await shown("wordle leaderboard", period="all")
        assert "🥇 **user1** · 9 pts" in board and "**user2** · 0 pts" in board and "user4" not in board
        assert "Streak **2**" in await shown("wordle stats")
        assert "**user1** · 3/6\\* · 4 pts" in await shown(
            "wordle leaderboard", period="yesterday", source="nyt"
        )
        assert "**user2** · 5/6" in await shown("wordle leaderboard", period="yesterday", source="nyt")
        assert "by DM at 20:00\n**Time zone** Europe/Paris" in await shown("wordle settings")
        assert "Europe/London\n**Recap** at 08:00" in await shown("wordle-admin setup", 999)
        assert "`TOAST`" in await shown("wordle play", 3)
        assert "`PLANET`" in await shown("wordle practice", 2)
        assert "`SALET` user2" in await shown("wordle coop")
        assert "before deleting your data" in await shown("wordle play", 5)
        assert "Challenge" in await shown("wordle guess", 6, word="zebras")

"""Every released format opens whole. Each has a sample database, which is never edited."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from guildle.storage.engine import maintenance, migrations
from tests.loopback import running_bot
from tests.loopback.protocol import walk
from tests.promises.sample import COMMAND, GUILDS, LAST_MOMENT, LEAGUE

RELEASED_MIGRATIONS = {
    1: "76765ee1787060dfe64e332f8e7c8c2954cc64877ec5394953a3d93dfd8ef6ee",
    2: "fa80d7d25c7e70af6a66710df117241f3288695dd12361455c5a7db85ad0f074",
    3: "4701537e01073aaad8dcb025860734350882033b1c1e409cf5baa44c1afce8f1",
}


@pytest.fixture(params=RELEASED_MIGRATIONS, ids="format-{}".format)
def version(request):
    return request.param


@pytest.fixture
def old_database(version, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8"))
    return tmp_path / "old.db"


def test_released_migrations_are_never_edited_and_each_has_a_sample():
    shipped = {each.version: hashlib.sha256(each.sql.encode()).hexdigest() for each in migrations.shipped()}
    assert shipped.items() >= RELEASED_MIGRATIONS.items()
    samples = {sample.stem for sample in Path(__file__).parent.glob("format-*.sql")}
    assert samples == {f"format-{version}" for version in RELEASED_MIGRATIONS}


# Where the rows of formats 1 and 2 are today, in their old shape. The running totals were only a cache,
# and ratings are worked out again.
MOVED = {
    "totals": None,
    "puzzles": "(SELECT *, series AS language FROM puzzles)",
    "posts": "(SELECT *, series AS language FROM posts)",
    "players": "(SELECT *, own_clock_from AS earliest_day FROM players)",
    "servers": """(SELECT *, NULLIF(CAST(former_series AS INTEGER) / 86400, 0) AS former_through,
                          NULLIF(SUBSTR(former_series, INSTR(former_series, '=') + 1), '') AS former_language
                   FROM servers)""",
    "games": """(SELECT games.id, kind, games.player_id, games.day, channel_id, secret, games.started_at,
                        touched_at, deadline, games.hard, games.hints, hinted_turn, outcome, finished_at,
                        games.turns, language, own_clock, replay_of, given_up_by, race, games.ends_at,
                        IIF(kind = 'challenge', post_subject, NULL) AS challenge_id,
                        IIF(kind = 'coop', games.server_id, NULL) AS server_id,
                        COALESCE(points, 0) AS points, COALESCE(strict_points, 0) AS strict_points
                 FROM games LEFT JOIN results ON game_id = games.id)""",
    "nyt_shares": """(SELECT player_id, day, IIF(won, turns, 7) AS turns, hard, evidence = 0 AS in_passing,
                             ends_at AS posted_at, evidence = 1 AS bare
                      FROM results WHERE series = 'nyt' AND server_id = 0)""",
    "former_zones": """(SELECT id AS server_id, CAST(former_zones AS INTEGER) AS until,
                               SUBSTR(former_zones, INSTR(former_zones, '=') + 1) AS timezone
                        FROM servers)""",
}


@pytest.mark.parametrize("version", [1, 2])
async def test_ratings_of_an_earlier_release_are_worked_out_again(old_database):
    stale = """SELECT id FROM games WHERE rated OR skill IS NOT NULL
               UNION ALL SELECT game_id FROM results WHERE skill IS NOT NULL"""
    async with maintenance.open_database(str(old_database)) as database:
        assert not await database.reader.run(stale)


async def test_every_row_of_every_table_is_still_there(old_database, version):
    moved, redone = (MOVED, ("rated", "skill", "luck")) if version < 3 else ({}, ())
    with closing(sqlite3.connect(old_database)) as db:
        before = {}
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            rows = db.execute(f"SELECT * FROM {table} LIMIT 0")
            kept = ", ".join(name for name, *_ in rows.description if name not in redone)
            before[table] = kept, set(db.execute(f"SELECT {kept} FROM {table}"))
    async with maintenance.open_database(str(old_database)) as database:
        for table, (columns, rows) in before.items():
            assert rows, f"the sample has nothing in {table}"
            if source := moved.get(table, table):
                assert rows <= set(
                    map(tuple, await database.reader.run(f"SELECT {columns} FROM {source}"))
                ), table


@pytest.fixture
async def discord(old_database, database_url, request, tmp_path):
    await maintenance.copy(str(old_database), database_url)
    ports = [request.getfixturevalue("postgres").port] if "postgres" in database_url[:8] else []
    async with running_bot(
        COMMAND, {"DATABASE_URL": database_url}, tmp_path, now=LAST_MOMENT, allow=ports, guilds=GUILDS
    ) as running:
        yield running


async def test_the_players_find_everything_as_they_left_it(discord):
    async def shown(command, user=1, **options):
        return (await discord.slash(command, user=user, **options)).text

    board = await shown("wordle leaderboard", period="all")
    assert "🥇 **user1** · 9 pts" in board and "**user2** · 0 pts" in board and "user4" not in board
    assert "Streak **2**" in await shown("wordle stats")
    assert "**user1** · 3/6\\* · 4 pts" in await shown("wordle leaderboard", period="yesterday", source="nyt")
    assert "**user2** · 5/6" in await shown("wordle leaderboard", period="yesterday", source="nyt")
    own = walk((await discord.slash("wordle settings")).modal)
    assert {"20", "Europe/Paris"} <= {part.get("value") for part in own if part.get("default", True)}
    server = await discord.submit(await discord.slash("wordle-admin setup", user=999))
    assert "Europe/London\n**Recap** at 08:00" in server.text
    assert "`TOAST`" in await shown("wordle play", 3)
    assert "`PLANET`" in await shown("wordle practice", 2)
    assert "`SALET` user2" in await shown("wordle coop")
    assert "before deleting your data" in await shown("wordle play", 5)
    assert "Challenge" in await shown("wordle guess", 6, word="zebras")


@pytest.mark.parametrize("version", [each for each in RELEASED_MIGRATIONS if each >= 3])
async def test_and_so_do_those_who_play_the_extras(discord):
    async def shown(command, user, guild=40, **options):
        return (await discord.slash(command, user=user, guild=guild, **options)).text

    assert "Division 1" in await shown("wordle league", LEAGUE[0], 30)
    assert f"user{LEAGUE[0]}" in await shown("wordle champions", LEAGUE[1], 30)
    assert "turned" in await shown("wordle coop", LEAGUE[1], 30)
    assert "`SOARE`" in await shown("wordle play", 21)
    assert "**user21** · 1 mistake" in await shown(
        "wordle leaderboard", 21, source="Connections", period="today"
    )
    assert "8/9 used" in await shown("wordle guess", 22, word="salet")
    assert "adversary" in (await shown("wordle guess", 23, word="fuzzy")).lower()
    await discord.say("fuzzy", author=25, guild=None)
    await discord.until(
        lambda: any("`SOARE`" in post.text and "`FUZZY`" in post.text for post in discord.posts)
    )

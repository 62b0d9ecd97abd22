"""Upgrading the format 1 sample: whole, or not at all."""

import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from guildle.storage.engine import maintenance
from guildle.storage.engine import postgres as driver
from guildle.storage.engine.connect import connect
from guildle.storage.engine.database import StatementError, StorageError
from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.migrations import LEDGER, Migration, migrate, recognise, shipped

SAMPLE = Path(__file__).parents[1] / "promises" / "format-1.sql"


@pytest.fixture
async def old_url(database_url, tmp_path):
    """The sample, still in format 1."""
    with closing(sqlite3.connect(tmp_path / "sample.db")) as db:
        db.executescript(SAMPLE.read_text("utf-8"))
    await maintenance.copy(str(tmp_path / "sample.db"), database_url)
    return database_url


async def contents(url, like=None):
    """Each table's columns and rows; given earlier contents, only the columns that those had."""
    async with connect(url, create=False) as database:
        found = {}
        for table in like or await database.tables() - {LEDGER}:
            rows = await database.reader.run(f"SELECT {like[table][0] if like else '*'} FROM {table}")
            if rows:
                found[table] = ", ".join(rows[0].keys()), sorted(map(tuple, rows), key=repr)
        assert {"games", "guesses", "posts"} <= found.keys()
        return found


async def upgrade(url, *later, through=None):
    async with connect(url, create=False) as database:
        await migrate(database, [*shipped()[:through], *later])


async def version(url):
    async with connect(url, create=False) as database:
        return await recognise(database, 999)


async def run(url, sql, *arguments):
    async with connect(url, create=False) as database:
        await database.claim()
        async with database.transaction() as tx:
            return list(map(tuple, await tx.run(sql, *arguments)))


async def test_the_rebuild_keeps_every_row_of_every_table(old_url):
    before = await contents(old_url)
    assert await version(old_url) == 1
    await upgrade(old_url, through=2)
    assert await contents(old_url, like=before) == before
    assert await version(old_url) == 2


async def test_both_databases_end_with_the_same_columns_and_indexes(old_url, tmp_path):
    await upgrade(old_url)
    await maintenance.copy(old_url, other := str(tmp_path / "other.db"))
    ours, theirs = await contents(old_url), await contents(other)
    assert {table: ours[table][0] for table in ours} == {table: theirs[table][0] for table in theirs}
    named = "SELECT name FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
    on_postgres = """SELECT indexname FROM pg_indexes WHERE schemaname = current_schema()
                     AND indexname NOT IN (SELECT conname FROM pg_constraint)"""
    indexes = await run(old_url, on_postgres if old_url.startswith("postgres") else named)
    assert set(indexes) == set(await run(other, named))


async def test_the_new_columns_are_filled_in(old_url):
    await run(old_url, "UPDATE challenges SET race = TRUE")
    await run(old_url, "UPDATE games SET turns = 0 WHERE kind = 'coop'")
    await run(old_url, "UPDATE games SET turns = 0, outcome = 'gave_up' WHERE outcome = 'lost'")
    await upgrade(old_url, through=2)
    assert await run(old_url, "SELECT kind, race, ends_at, strict_points FROM games ORDER BY id") == [
        ("daily", False, 1767268801, 5),
        ("daily", False, 1767268801, 0),  # given up before a guess
        ("daily", False, 1767313800, 0),
        ("daily", False, 1767268802, 6),
        ("daily", False, 1767355204, 0),  # won with a hint
        ("daily", False, 1767400200, 0),  # under way
        ("practice", False, None, 0),  # with no deadline
        ("coop", False, None, 0),  # only looked at
        ("challenge", True, 1767441604, 0),
    ]
    for table in "games", "puzzles", "challenges":
        assert await run(old_url, f"SELECT DISTINCT language FROM {table}") == [("en",)]
    assert await run(old_url, "SELECT DISTINCT language, board FROM players") == [(None, "tiles")]


async def test_the_rebuilt_tables_have_their_new_keys_and_their_old_children(old_url):
    daily = """INSERT INTO games (id, kind, player_id, day, language, secret, started_at, touched_at, hard,
               hints, hinted_turn, turns, points)
               VALUES ($1, 'new', 1, 20454, $2, '', 0, 0, FALSE, 0, 0, 0, 0)"""
    await upgrade(old_url, through=2)
    await run(old_url, "INSERT INTO puzzles SELECT day, cycle, word, 'fr' FROM puzzles")
    await run(old_url, daily, 1, "fr")
    for language, broken in ("fr", "unique"), ("de", "foreign key"):
        with pytest.raises(StatementError, match=f"(?i){broken}"):
            await run(old_url, daily, 2, language)
    with pytest.raises(StatementError, match=r"(?i)check"):
        await run(old_url, "UPDATE games SET outcome = 'won' WHERE id = 1")
    await upgrade(old_url)
    await run(old_url, "INSERT INTO guesses (game_id, turn, word, interaction_id) VALUES (1, 13, '', 1)")
    await run(old_url, "DELETE FROM players")
    everything = "SELECT id FROM games UNION SELECT game_id FROM guesses UNION SELECT player_id FROM results"
    assert await run(old_url, everything) == []


async def test_sqlite_is_not_upgraded_under_an_older_bot(sqlite_url, monkeypatch):
    monkeypatch.setattr("guildle.storage.engine.sqlite_connection.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(sqlite_url)) as older_bot:
        older_bot.executescript(
            f"{SAMPLE.read_text('utf-8')}; PRAGMA journal_mode = WAL; SELECT * FROM games"
        )
        with pytest.raises(StorageError, match="Stop the older Guildle"):
            async with open_database(sqlite_url):
                pass
        assert await version(sqlite_url) == 1
    async with open_database(sqlite_url):
        assert await version(sqlite_url) == shipped()[-1].version


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_postgres_refuses_an_older_bots_rows_and_nobody_elses(old_url):
    older_bot = await asyncpg.connect(old_url, server_settings={"application_name": "guildle"})
    operator = await asyncpg.connect(old_url)
    await older_bot.execute(move := "UPDATE games SET touched_at = 1")
    await upgrade(old_url)
    with pytest.raises(asyncpg.CheckViolationError, match="stop_this_older_guildle"):
        await older_bot.execute(move)
    await operator.execute(move)
    await run(old_url, move)
    await older_bot.close()
    await operator.close()


@pytest.mark.parametrize(
    ("sql", "complaint"),
    [
        (
            """CREATE TABLE draft AS SELECT * FROM guesses WHERE turn < 6;
            DROP TABLE guesses; ALTER TABLE draft RENAME TO guesses""",
            "would lose rows of guesses",
        ),
        ("DROP TABLE backfills", "would lose rows of backfills"),
        (
            "-- @deletes backfills\nDELETE FROM backfills; DELETE FROM erasures",
            "would lose rows of erasures,",
        ),
        ("-- @deletes games\nDELETE FROM games", "(lose rows of|break references from) guesses"),
        ("UPDATE games SET id = id + 1", "references from guesses|foreign key"),
        ("UPDATE results SET player_id = player_id + 99", "references from results|foreign key"),
        ("DELETE FROM erasures; SELECT missing", "Migration 999 failed.*missing"),
    ],
)
async def test_a_migration_that_does_harm_is_refused_with_nothing_changed(old_url, sql, complaint):
    await upgrade(old_url)
    before = await version(old_url), await contents(old_url)
    with pytest.raises(StorageError, match=complaint):
        await upgrade(old_url, Migration(999, sql))
    assert (await version(old_url), await contents(old_url)) == before


async def test_a_reference_that_was_broken_by_hand_does_not_bar_an_upgrade(sqlite_url):
    with closing(sqlite3.connect(sqlite_url)) as db:
        db.executescript(f"{SAMPLE.read_text('utf-8')}; DELETE FROM players WHERE id = 1")
    before = await contents(sqlite_url)
    await upgrade(sqlite_url)
    after = await contents(sqlite_url)
    assert [len(after[table][1]) for table in ("games", "guesses")] == [
        len(before[table][1]) for table in ("games", "guesses")
    ]


async def test_a_long_migration_meets_no_timeout(postgres_url, monkeypatch):
    monkeypatch.setattr(driver, "_STATEMENT_SECONDS", 1)
    url = f"{postgres_url}&statement_timeout=1s"
    await upgrade(url, Migration(999, "-- @postgres\nSELECT pg_sleep(1.2)"))
    assert await version(url) == 999


def test_a_misspelt_mark_is_refused():
    with pytest.raises(ValueError, match="unknown mark: -- @postgress"):
        Migration(9, "-- @postgress\nSELECT 1").statements("sqlite")


async def test_a_pauses_sentence_becomes_its_code(old_url):
    codes = {
        None: None,
        "That channel is gone, or I am not in it.": "gone",
        "I lack View Channel in that channel.": "forbidden view_channel",
        "I lack Send Messages in that channel.": "forbidden send_messages",
        "I lack Send Messages in Threads in that channel.": "forbidden send_messages_in_threads",
        "I lack View Channel and Send Messages in that channel.": "forbidden view_channel send_messages",
        "I lack View Channel and Send Messages in Threads in that channel.": (
            "forbidden view_channel send_messages_in_threads"
        ),
        "Discord refused to let me post in that channel (error 50083).": "refused 50083",
        "Discord refused to let me post in that channel (error 0).": "refused 0",
    }
    add = "INSERT INTO servers (id, hints, recap_hour, recap_at, paused) VALUES ($1, TRUE, 9, 0, $2)"
    for server_id, sentence in enumerate(codes, 100):
        await run(old_url, add, server_id, sentence)
    await upgrade(old_url)
    rows = await run(old_url, "SELECT paused FROM servers WHERE id >= 100 ORDER BY id")
    assert [paused for (paused,) in rows] == list(codes.values())

"""An upgrade at an awkward hour costs nobody a puzzle or a streak. Each test first changes a sample."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import date, datetime
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from guildle.game.calendar import day_at
from guildle.storage import servers
from guildle.storage.engine import maintenance
from tests.loopback import running_bot
from tests.promises.sample import COMMAND
from tests.support import at

# In London's server, player 3 has begun Saturday's puzzle. Its word is no longer among the answers.
# Player 1 has won Thursday's and Friday's, and lives in Tokyo, where Saturday is over.
SATURDAY_AFTERNOON = f"""
    UPDATE players SET timezone = 'Asia/Tokyo' WHERE id = 1;
    INSERT INTO puzzles VALUES (20456, 1, 'warty');
    INSERT INTO games VALUES (7, 'daily', 3, 20456, NULL, NULL, NULL, 'warty', {at("2026-01-03T15:50Z")},
        {at("2026-01-03T15:50Z")}, {at("2026-01-04T00:30Z")}, FALSE, 0, 0, NULL, NULL, 1, 0);
    INSERT INTO guesses VALUES (7, 1, 'fuzzy', 7, NULL);
    UPDATE players SET current_game_id = 7 WHERE id = 3;
"""
PRACTISING = """
    UPDATE games SET player_id = 1 WHERE kind = 'practice';
    UPDATE players SET current_game_id = (SELECT id FROM games WHERE kind = 'practice') WHERE id = 1;
"""


@pytest.fixture
def install(database_url, tmp_path):
    async def installed(version, changes):
        sample = Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8")
        with closing(sqlite3.connect(tmp_path / "old.db")) as db:
            db.executescript(sample + changes)
        await maintenance.copy(str(tmp_path / "old.db"), database_url)

    return installed


@pytest.fixture
def upgraded_bot(install, database_url, tmp_path):
    @asynccontextmanager
    async def started(version, changes, now):
        await install(version, changes)
        ports = list(filter(None, [urlsplit(database_url).port]))
        env, now = {"DATABASE_URL": database_url}, datetime.fromisoformat(now)
        async with running_bot(COMMAND, env, tmp_path, now=now, allow=ports, ready_wait=0.1) as discord:
            yield discord
            assert "Traceback" not in discord.log

    return started


async def test_a_player_east_of_their_server_keeps_its_puzzle_and_their_streak(upgraded_bot):
    async with upgraded_bot(1, SATURDAY_AFTERNOON, "2026-01-03T16:00Z") as discord:
        question = await discord.slash("wordle guess", word="warty")
        await discord.click(question, "Daily · Sat 3 Jan 2026 · 0/6")
        assert "Streak **3**" in (await discord.slash("wordle stats")).text
        assert "Sun 4 Jan" in (await discord.slash("wordle play")).text

        finished = await discord.slash("wordle guess", user=3, word="warty")
        assert "Skill" in (await discord.click(finished, "Review")).text
        today = (await discord.slash("wordle leaderboard", user=3, period="today")).text
        assert "**user1** · 1/6" in today and "**user3** · 2/6" in today


async def test_todays_board_leads_to_the_puzzle_that_was_dealt(upgraded_bot):
    async with upgraded_bot(1, SATURDAY_AFTERNOON, "2026-01-03T16:00Z") as discord:
        board = await discord.click(await discord.slash("wordle play"), "Finish 3 Jan")
        assert "Sat 3 Jan" in board.text


@pytest.mark.parametrize(
    ("changes", "dealt", "current"),
    [
        ("", [20456], True),
        ("UPDATE games SET player_id = 2 WHERE player_id = 1 AND day = 20455", [20456], True),
        ("INSERT INTO puzzles VALUES (20457, 1, 'mango')", [20456], True),
        (PRACTISING, [20456], False),
        ("UPDATE players SET timezone = NULL", [], False),
        (f"UPDATE games SET touched_at = {at('2026-01-02T23:59Z')} WHERE id = 7", [], False),
    ],
    ids=["streak", "missed a day", "sunday is drawn", "practising", "no zone", "still friday"],
)
async def test_only_the_puzzle_that_was_open_is_dealt(install, database_url, changes, dealt, current):
    await install(1, SATURDAY_AFTERNOON + changes)
    async with maintenance.open_database(database_url) as database:
        rows = await database.reader.run(
            """SELECT day, deadline, games.id = current_game_id
               FROM games JOIN players ON players.id = player_id WHERE turns = 0"""
        )
    assert list(map(tuple, rows)) == [(day, at("2026-01-04T00:30Z"), current) for day in dealt]


@pytest.mark.parametrize(
    "setting",
    ["timezone = 'Pacific/Auckland'", "timezone = NULL, language = 'es'"],
    ids=["clock", "language"],
)
async def test_a_streak_in_dms_is_not_moved_to_a_servers_puzzle(upgraded_bot, setting):
    """Player 4 has won Thursday's English puzzle by the host's clock. In Auckland, Friday is over."""
    async with upgraded_bot(2, f"UPDATE servers SET {setting} WHERE id = 10", "2026-01-02T12:10Z") as discord:
        await discord.slash("wordle guess", user=4, guild=None, word="float")
        assert "Streak **2**" in (await discord.slash("wordle stats", user=4, guild=None)).text


async def test_a_server_that_fits_a_players_latest_game_becomes_their_home(install, database_url):
    await install(2, "INSERT INTO members VALUES (10, 8, 'user8', TRUE); UPDATE servers SET timezone = 'UTC'")
    async with maintenance.open_database(database_url) as database:
        homes = dict(map(tuple, await database.reader.run("SELECT id, home_id FROM players")))
    assert homes == dict.fromkeys(homes, 10) | {8: 20}


async def test_a_change_of_language_keeps_its_day_beside_the_date_line(install, database_url):
    zones = "Pago_Pago", "Honolulu", "Auckland", "Chatham", "Kiritimati"
    add = """INSERT INTO servers (id, timezone, hints, recap_hour, recap_at, former_language, former_through)
             VALUES ({}, 'Pacific/{}', TRUE, 9, 0, 'es', 20455);"""
    await install(2, "".join(add.format(*each) for each in enumerate(zones, 100)))
    async with maintenance.open_database(database_url) as database:
        for server_id, zone in enumerate(zones, 100):
            server = await servers.get(database.reader, server_id)
            [(until, _series)] = server.former_series
            assert day_at(until, server.timezone) == date(2026, 1, 2), zone

"""A database with a long past: servers of 40 who have all played every day.

Each has a league. One in four has personal words, and one member in four pastes two other games.
"""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from guildle.game.languages import ENGLISH
from guildle.game.results import EVERY_SERVER
from guildle.game.series import DailyWords, own_series
from guildle.game.words import word_list
from guildle.storage.engine.maintenance import open_database
from guildle.storage.rows import day_number

DAYS, SERVER_SIZE = 250, 40
_NEXT_SHARD = (1 << 22) + 1
NOON = datetime(2026, 10, 1, 12, tzinfo=UTC)  # of the first day that nobody has played
GAMES = {
    "en": ("salet", "mummy", "brace", "crane"),
    "es": ("aires", "mundo", "plato", "playa"),
}  # today's, won


def language_of(player: int) -> str:
    """Every other server plays in Spanish."""
    return "es" if server_of(player) % 2 else "en"


def has_personal_words(server: int) -> bool:
    return server % 4 == 0


def server_of(player: int) -> int:
    return (1000 + (player - 1) // SERVER_SIZE) * _NEXT_SHARD


async def build(path: Path, games: int, *, one_server: bool = False) -> None:
    """Games are stored day by day, so that each player's are scattered as in real life."""
    async with open_database(str(path)):
        pass
    players, today = range(1, games // DAYS + 1), day_number(NOON.date())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -500000")  # in kilobytes
        homes = {player: 1 if one_server else player for player in players}
        db.executemany(
            "INSERT INTO players (id, home_id) VALUES (?, ?)", ((p, server_of(homes[p])) for p in players)
        )
        db.executemany(
            "INSERT INTO members (server_id, player_id, name, visited) VALUES (?, ?, ?, TRUE)",
            ((server_of(homes[p]), p, f"user{p}") for p in players),
        )
        db.executemany(
            """INSERT INTO servers (id, language, daily, hints, recap_hour, recap_at)
               VALUES (?, ?, ?, TRUE, 9, 0)""",
            {
                (
                    server_of(p),
                    language_of(p),
                    "personal" if has_personal_words(server_of(p)) and not one_server else "shared",
                )
                for p in homes.values()
            },
        )
        for language, game in GAMES.items():
            words = [*word_list(5, language).answers[:DAYS], game[-1], game[-1]]
            db.executemany(
                "INSERT INTO puzzles (series, day, cycle, word) VALUES (?, ?, ?, ?)",
                (
                    (language, day, 1 + max(0, day + 1 - today), word)
                    for day, word in enumerate(words, today - DAYS)
                ),
            )
        db.execute(
            """INSERT INTO games (id, kind, player_id, series, language, day, secret,
                                  started_at, touched_at, deadline, finished_at, ends_at,
                                  hard, hints, hinted_turn, outcome, turns, rated, skill, luck)
               SELECT day * 100000 + id, 'daily', id, IIF(daily = 'personal', ?, series), series, day, word,
                      day * 86400, day * 86400, day * 86400 + 88200, day * 86400 + 600, day * 86400 + 600,
                      FALSE, 0, 0, 'won', 3 + (id + day) % 3, TRUE, 60 + id % 40, (id + day) % 99
               FROM puzzles
               JOIN (SELECT player_id AS id, language AS series, daily
                     FROM members JOIN servers ON id = server_id)
               USING (series) WHERE day < ? ORDER BY day, id""",
            (own_series(ENGLISH, DailyWords.personal).code, today),
        )
        db.execute(
            """INSERT INTO results (player_id, series, day, server_id, seconds_in, ends_at, points,
                                    strict_points, won, turns, hints, hard, skill, luck, game_id, evidence,
                                    started_at)
               SELECT player_id, series, day, ?, ends_at - day * 86400, ends_at, 7 - turns,
                      7 - turns, TRUE, turns, hints, hard, skill, luck, id, 0, started_at
               FROM games""",
            (EVERY_SERVER,),
        )
        db.executemany(
            """INSERT INTO results (player_id, series, day, server_id, ends_at, points, strict_points, won,
                                    turns, hints, hard, evidence)
               SELECT player_id, ?, day, server_id, ends_at, points, points, TRUE, turns - 2, 0, FALSE, 2
               FROM results WHERE game_id IS NOT NULL AND player_id % 4 = 0""",
            [] if one_server else [("nyt",), ("connections",)],
        )
        db.execute(
            """WITH turn (number, word)
                   AS (VALUES (1, 'salet'), (2, 'mummy'), (3, 'fuzzy'), (4, 'jumpy'), (5, ''))
               INSERT INTO guesses (game_id, turn, word, interaction_id)
               SELECT id, number, IIF(number = turns, secret, word), id * 10 + number
               FROM games CROSS JOIN turn WHERE number <= turns"""
        )

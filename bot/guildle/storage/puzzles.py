"""The daily words drawn so far. Each series has its own."""

from datetime import date
from itertools import groupby
from operator import itemgetter

from guildle.game.calendar import oldest_live_day
from guildle.game.series import Puzzle, Series
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.rows import day_number, first, to_day

_WORD_OF = Keyed("SELECT word FROM puzzles WHERE series = $1 AND day = $2")


async def word_of(db: Connection, puzzle: Puzzle) -> str | None:
    return first(word for (word,) in await db.run(_WORD_OF, puzzle.series.code, day_number(puzzle.day)))


async def live_words(db: Connection, series: Series, now: int) -> dict[str, date]:
    """The words that someone on Earth could still score on, each with its day."""
    query = "SELECT word, day FROM puzzles WHERE series = $1 AND day >= $2"
    return {
        word: to_day(day) for word, day in await db.run(query, series.code, day_number(oldest_live_day(now)))
    }


async def other_live_words(db: Connection) -> set[str]:
    """The secrets of the unfinished games and open challenges that are not dailies."""
    rows = await db.run(
        """SELECT secret FROM games WHERE outcome IS NULL AND day IS NULL
           UNION SELECT secret FROM challenges WHERE state = 'open'"""
    )
    return {word for (secret,) in rows for word in secret.split()}


async def current_cycle(db: Connection, series: Series) -> tuple[int, set[str]]:
    """The number of the newest pass through the answers, and the words it has used."""
    rows = await db.run(
        """SELECT cycle, word FROM puzzles
           WHERE series = $1 AND cycle = (SELECT MAX(cycle) FROM puzzles WHERE series = $1)""",
        series.code,
    )
    return rows[0]["cycle"] if rows else 1, {row["word"] for row in rows}


async def cycles(db: Connection, series: Series) -> list[list[str]]:
    """The words of each pass through the answers, by day. The latest pass comes first."""
    rows = await db.run(
        "SELECT cycle, word FROM puzzles WHERE series = $1 ORDER BY cycle DESC, day", series.code
    )
    return [[row["word"] for row in drawn] for _cycle, drawn in groupby(rows, itemgetter("cycle"))]


async def propose(tx: Transaction, puzzle: Puzzle, cycle: int, word: str) -> None:
    """Store the word, unless another process has just taken the day or the word."""
    sql = "INSERT INTO puzzles (series, day, cycle, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
    await tx.run(sql, puzzle.series.code, day_number(puzzle.day), cycle, word)

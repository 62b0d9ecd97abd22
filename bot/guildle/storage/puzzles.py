"""The daily words drawn so far. Each language has its own."""

from datetime import date

from guildle.game.languages import ENGLISH
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.values import day_number, to_day

_WORD_ON = Keyed("SELECT word FROM puzzles WHERE language = $1 AND day = $2")


async def word_on(db: Connection, day: date, language: str = ENGLISH) -> str | None:
    rows = await db.run(_WORD_ON, language, day_number(day))
    return rows[0]["word"] if rows else None


async def since(db: Connection, day: date, language: str = ENGLISH) -> dict[date, str]:
    rows = await db.run(
        "SELECT day, word FROM puzzles WHERE language = $1 AND day >= $2", language, day_number(day)
    )
    return {to_day(row["day"]): row["word"] for row in rows}


async def first_day(db: Connection) -> date | None:
    [(day,)] = await db.run("SELECT MIN(day) FROM puzzles")
    return day and to_day(day)


async def languages_played(db: Connection) -> list[str]:
    return [row[0] for row in await db.run("SELECT DISTINCT language FROM puzzles ORDER BY language")]


async def other_live_words(db: Connection) -> set[str]:
    """The secrets of the unfinished games and open challenges that are not dailies."""
    rows = await db.run(
        """SELECT secret FROM games WHERE outcome IS NULL AND day IS NULL
           UNION SELECT secret FROM challenges WHERE state = 'open'"""
    )
    return {row["secret"] for row in rows}


async def current_cycle(db: Connection, language: str = ENGLISH) -> tuple[int, set[str]]:
    """The number of the newest pass through the answers, and the words it has used."""
    rows = await db.run(
        """SELECT cycle, word FROM puzzles
           WHERE language = $1 AND cycle = (SELECT MAX(cycle) FROM puzzles WHERE language = $1)""",
        language,
    )
    return rows[0]["cycle"] if rows else 1, {row["word"] for row in rows}


async def propose(tx: Transaction, day: date, cycle: int, word: str, language: str = ENGLISH) -> None:
    """Store the word, unless another process has just taken the day or the word."""
    await tx.run(
        "INSERT INTO puzzles (language, day, cycle, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        language,
        day_number(day),
        cycle,
        word,
    )

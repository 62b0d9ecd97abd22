"""The daily words drawn so far."""

from datetime import date

from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.values import day_number, to_day


async def word_on(db: Connection, day: date) -> str | None:
    rows = await db.run("SELECT word FROM puzzles WHERE day = $1", day_number(day))
    return rows[0]["word"] if rows else None


async def since(db: Connection, day: date) -> dict[date, str]:
    rows = await db.run("SELECT day, word FROM puzzles WHERE day >= $1", day_number(day))
    return {to_day(row["day"]): row["word"] for row in rows}


async def other_live_words(db: Connection) -> set[str]:
    """The secrets of the unfinished games and open challenges that are not dailies."""
    rows = await db.run(
        """SELECT secret FROM games WHERE outcome IS NULL AND day IS NULL
           UNION SELECT secret FROM challenges WHERE state = 'open'"""
    )
    return {row["secret"] for row in rows}


async def current_cycle(db: Connection) -> tuple[int, set[str]]:
    """The number of the newest pass through the answers, and the words it has used."""
    rows = await db.run("SELECT cycle, word FROM puzzles WHERE cycle = (SELECT MAX(cycle) FROM puzzles)")
    return rows[0]["cycle"] if rows else 1, {row["word"] for row in rows}


async def propose(tx: Transaction, day: date, cycle: int, word: str) -> None:
    """Store the word, unless another process has just taken the day or the word."""
    await tx.run(
        "INSERT INTO puzzles (day, cycle, word) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        day_number(day),
        cycle,
        word,
    )

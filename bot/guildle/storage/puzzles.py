"""The daily words drawn so far."""

from datetime import date

from guildle.storage.database import Connection
from guildle.storage.values import day_number


async def word_on(db: Connection, day: date) -> str | None:
    rows = await db.run("SELECT word FROM puzzles WHERE day = $1", day_number(day))
    return rows[0]["word"] if rows else None


async def words_since(db: Connection, day: date) -> set[str]:
    return {row["word"] for row in await db.run("SELECT word FROM puzzles WHERE day >= $1", day_number(day))}


async def current_cycle(db: Connection) -> tuple[int, set[str]]:
    """The number of the newest pass through the answers, and the words it has used."""
    rows = await db.run("SELECT cycle, word FROM puzzles WHERE cycle = (SELECT MAX(cycle) FROM puzzles)")
    return rows[0]["cycle"] if rows else 1, {row["word"] for row in rows}


async def propose(tx: Connection, day: date, cycle: int, word: str) -> None:
    """Store the word, unless another process has just taken the day or the word."""
    await tx.run(
        "INSERT INTO puzzles (day, cycle, word) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        day_number(day),
        cycle,
        word,
    )

"""Choosing secret words."""

from datetime import date
from random import Random

from guildle.game.calendar import oldest_live_day
from guildle.game.words import DAILY_LENGTH, word_list
from guildle.storage import puzzles
from guildle.storage.database import Connection


async def daily_word(tx: Connection, day: date, now: int, random: Random) -> str:
    """The day's word, drawn when first needed and not repeated until the answers are used up."""
    while (word := await puzzles.word_on(tx, day)) is None:
        answers = set(word_list(DAILY_LENGTH).answers)
        cycle, used = await puzzles.current_cycle(tx)
        if answers <= used:
            cycle, used = cycle + 1, set()
        unused = answers - used
        fresh = unused - await puzzles.words_since(tx, oldest_live_day(now))
        await puzzles.propose(tx, day, cycle, random.choice(sorted(fresh or unused)))
    return word

"""Choosing secret words."""

from datetime import date
from random import Random

from guildle.game.calendar import oldest_live_day
from guildle.game.languages import ENGLISH
from guildle.game.words import DAILY_LENGTH, word_list
from guildle.storage import puzzles
from guildle.storage.engine.database import Connection, Transaction


async def daily_word(tx: Transaction, day: date, now: int, random: Random, language: str = ENGLISH) -> str:
    """The day's word, drawn when first needed and not repeated until the answers are used up."""
    while (word := await puzzles.word_on(tx, day, language)) is None:
        answers = set(word_list(DAILY_LENGTH, language).answers)
        cycle, used = await puzzles.current_cycle(tx, language)
        if answers <= used:
            cycle, used = cycle + 1, set()
        unused = answers - used
        fresh = unused - await _live_daily_words(tx, now, language) - await puzzles.other_live_words(tx)
        await puzzles.propose(tx, day, cycle, random.choice(sorted(fresh or unused)), language)
    return word


async def random_word(db: Connection, length: int, now: int, random: Random, language: str = ENGLISH) -> str:
    """For any other game: never a daily word that someone could still score on."""
    live = await _live_daily_words(db, now, language)
    return random.choice([word for word in word_list(length, language).answers if word not in live])


async def _live_daily_words(db: Connection, now: int, language: str) -> set[str]:
    return set((await puzzles.since(db, oldest_live_day(now), language)).values())

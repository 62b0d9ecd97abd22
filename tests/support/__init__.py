"""Helpers shared by the tests."""

import asyncio
import os
import re
from contextlib import contextmanager
from datetime import date, datetime

import pytest

from guildle.game.errors import Failure
from guildle.game.series import Puzzle, series_named
from guildle.game.words import Tier, word_list
from guildle.render.text import explained
from guildle.storage import puzzles

MISSES = ("fuzzy", "jumpy", "vivid", "mummy", "puppy", "buggy")


def at(text):
    """The instant of an ISO time with an offset."""
    return int(datetime.fromisoformat(text).timestamp())


def lacking(what):
    """Skip a test that needs something this machine lacks; in CI, fail it."""
    stop = pytest.fail if os.environ.get("GUILDLE_ALLOW_SKIPS") == "no" else pytest.skip
    stop(f"needs {what}")


async def set_word(database, day, word, language="en"):
    day = date.fromisoformat(day) if isinstance(day, str) else day
    async with database.transaction() as tx:
        puzzle = Puzzle(series_named(language), day)
        await puzzles.propose(tx, puzzle, 1, word)
        assert await puzzles.word_of(tx, puzzle) == word


def first_slur():
    return next(word for word, tier in word_list(5).tiers.items() if tier is Tier.SLUR)


async def newest_secret(database):
    [row] = await database.reader.run("SELECT secret FROM games ORDER BY id DESC LIMIT 1")
    return row["secret"]


async def eventually(database, query):
    """Wait until another process has made the query return a row."""
    for _ in range(400):
        if await database.reader.run(query):
            return
        await asyncio.sleep(0.05)
    pytest.fail(f"never true: {query}")


@contextmanager
def refused(match):
    """Expect a refusal whose sentence matches."""
    with pytest.raises(Failure) as raised:
        yield
    assert re.search(match, explained(raised.value))

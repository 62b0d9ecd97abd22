import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.workers import Workers
from tests.support import at, set_word
from tests.support.migrated import postgres_url, sqlite_url  # noqa: F401


class World:
    """The services on a real database, with a clock that a test sets."""

    def __init__(self, database, workers):
        self.database = database
        self.now = at("2026-01-01T12:00Z")
        self.resources = Resources(database, workers, ZoneInfo("UTC"), self._clock, Random(1))
        self._ids = itertools.count(10**18)

    def _clock(self):
        return datetime.fromtimestamp(self.now, UTC)

    @property
    def today(self):
        return self._clock().date()

    def go_to(self, when):
        self.now = at(when)

    def request(self, player=1, server=10, name=None):
        return Request(self.resources, next(self._ids), self.now, player, name or f"player{player}", server)

    async def set_word(self, word, day="2026-01-01"):
        await set_word(self.database, day, word)


@pytest.fixture
def world(database):
    with closing(Workers(ThreadPoolExecutor)) as workers:
        yield World(database, workers)

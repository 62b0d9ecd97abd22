"""What the whole installation shares."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from guildle.game.languages import ENGLISH
from guildle.game.people import Server
from guildle.services.rush import Rush
from guildle.services.workers import Workers
from guildle.storage.engine.database import Database, Transaction


class Job(Enum):
    """Background work. What there is to do is always in the database."""

    UPKEEP = auto()
    TILES = auto()
    RECAPS = auto()
    CHALLENGES = auto()
    COOP = auto()
    POSTS = auto()
    DM_CHANNELS = auto()
    REMINDERS = auto()
    RATINGS = auto()
    TOTALS = auto()


_after_commit: ContextVar[set[Job] | None] = ContextVar("after_commit", default=None)


@dataclass(frozen=True)
class Resources:
    database: Database
    workers: Workers
    default_zone: ZoneInfo
    clock: Callable[[], datetime]
    random: Random = field(default_factory=SystemRandom)
    start_job: Callable[[Job], None] = lambda job: None
    backups_kept: int = 0
    default_language: str = ENGLISH
    #: The letter tiles' emoji markup by name. It is empty until Discord has them all.
    tiles: dict[str, str] = field(default_factory=dict, repr=False)
    rush: Rush = field(default_factory=Rush)

    def now(self) -> int:
        return int(self.clock().timestamp())

    def zone_of(self, server: Server) -> ZoneInfo:
        return server.timezone or self.default_zone

    def language_of(self, server: Server) -> str:
        return server.language or self.default_language

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        jobs: set[Job] = set()
        outside = _after_commit.set(jobs)
        try:
            async with self.database.transaction() as tx:
                yield tx
        finally:
            _after_commit.reset(outside)
        self.wake(*jobs)

    def wake(self, *jobs: Job) -> None:
        """Tell jobs of new work: at once, or inside a transaction when that has committed."""
        if (waiting := _after_commit.get()) is not None:
            waiting.update(jobs)
        else:
            for job in jobs:
                self.start_job(job)

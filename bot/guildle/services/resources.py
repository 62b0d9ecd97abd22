"""What the whole installation shares."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from guildle.game.calendar import Calendar
from guildle.game.languages import ENGLISH
from guildle.game.schedule import Schedule
from guildle.game.series import DailyWords, Series, own_series
from guildle.people.player import Player
from guildle.people.server import Server
from guildle.services.workers import Workers
from guildle.storage.engine.database import Connection, Database, Transaction
from guildle.storage.results import Scope
from guildle.storage.waking import jobs_to_wake, wake_after_commit


@dataclass(frozen=True)
class Resources:
    database: Database
    workers: Workers
    default_zone: ZoneInfo
    clock: Callable[[], datetime]
    random: Random = field(default_factory=SystemRandom)
    start_job: Callable[[str], None] = lambda job: None
    backups_kept: int = 0
    default_language: str = ENGLISH
    #: The letter tiles' emoji markup by name. It is empty until Discord has them all.
    tiles: dict[str, str] = field(default_factory=dict, repr=False)

    @property
    def db(self) -> Connection:
        """For reading outside a transaction."""
        return self.database.reader

    def now(self) -> int:
        return int(self.clock().timestamp())

    def zone_of(self, server: Server) -> ZoneInfo:
        return server.timezone or self.default_zone

    def calendar_of(self, server: Server) -> Calendar:
        return Calendar(self.zone_of(server), server.former_zones)

    def language_of(self, server: Server) -> str:
        return server.language or self.default_language

    def series_of(self, server: Server, in_dm: Player | None = None) -> Series:
        """The server's daily game. A player's DMs play it too, unless they have chosen a language."""
        language = (in_dm and in_dm.language) or self.language_of(server)
        return own_series(
            language, server.daily if language == self.language_of(server) else DailyWords.shared
        )

    def schedule_of(self, server: Server) -> Schedule:
        return Schedule(self.series_of(server), server.former_series, self.calendar_of(server))

    def scope_of(self, server: Server, now: int) -> Scope:
        """All that has counted in the server's daily game."""
        return Scope(server, self.calendar_of(server), self.schedule_of(server), self.series_of(server), now)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        with jobs_to_wake() as jobs:
            async with self.database.transaction() as tx:
                yield tx
        self.wake(*jobs)

    def wake(self, *jobs: str) -> None:
        """Tell background jobs of new work: at once, or inside a transaction when that has committed."""
        for job in jobs:
            if not wake_after_commit(job):
                self.start_job(job)

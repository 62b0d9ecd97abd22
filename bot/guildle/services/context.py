"""What every service is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from guildle.services.workers import Workers
from guildle.storage.database import Database


@dataclass(frozen=True)
class Context:
    """The installation's resources."""

    database: Database
    workers: Workers
    default_zone: ZoneInfo
    clock: Callable[[], datetime]
    random: Random = field(default_factory=SystemRandom)

    def now(self) -> int:
        return int(self.clock().timestamp())


@dataclass(frozen=True)
class Visit:
    """Who is asking, where and when."""

    context: Context
    id: int  # of the interaction
    now: int
    player_id: int
    name: str
    server_id: int | None = None

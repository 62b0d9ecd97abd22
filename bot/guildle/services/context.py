"""What every service is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from guildle.game.errors import Refusal
from guildle.services.workers import Workers
from guildle.storage.database import Database


class Job(Enum):
    UPKEEP = auto()
    RECAPS = auto()
    POSTS = auto()
    REMINDERS = auto()


@dataclass(frozen=True)
class Context:
    """The installation's resources."""

    database: Database
    workers: Workers
    default_zone: ZoneInfo
    clock: Callable[[], datetime]
    random: Random = field(default_factory=SystemRandom)
    #: Wakes the background job that has new work. The work itself is always in the database.
    wake: Callable[[Job], None] = lambda job: None
    backups_kept: int = 0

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
    channel_id: int = 0
    is_admin: bool = False  # has Manage Server

    def server(self) -> int:
        if self.server_id is None:
            raise Refusal("That belongs to a server. Try it in one where you play.")
        return self.server_id

    def managed_server(self) -> int:
        """Checked here as well as by Discord, where a server can open any command to anyone."""
        if not self.is_admin:
            raise Refusal("You need the Manage Server permission for that.")
        return self.server()

"""What the doctor's checks have opened so far."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import TypeVar

import discord

from guildle.client.clock import DiscordClock
from guildle.config import Config
from guildle.hosting.findings import Skipped
from guildle.storage.engine.database import Database

T = TypeVar("T")


@dataclass
class Examination:
    """Early checks fill these fields in. A later check that asks for an unfilled one is skipped."""

    resources: AsyncExitStack
    wrong_settings: set[str] = field(default_factory=set)
    clock: DiscordClock = field(default_factory=lambda: DiscordClock(discord.utils.utcnow))
    loaded_config: Config | None = None
    current_database: Database | None = None
    logged_in_client: discord.Client | None = None

    @property
    def config(self) -> Config:
        return _needed(self.loaded_config, "settings")

    @property
    def database_url(self) -> str:
        return _needed(
            None if "DATABASE_URL" in self.wrong_settings else self.config, "settings"
        ).database_url

    @property
    def database(self) -> Database:
        return _needed(self.current_database, "database")

    @property
    def client(self) -> discord.Client:
        return _needed(self.logged_in_client, "token")

    @property
    def clock_is_right(self) -> bool:
        """False until the doctor has logged in, since the clock is checked against Discord's."""
        return self.logged_in_client is not None and not self.clock.disagreement()


def _needed(value: T | None, check: str) -> T:
    if value is None:
        raise Skipped(f"Mend the {check} first.")
    return value

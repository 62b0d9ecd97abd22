"""The demo's server: its members, its past, and how its days begin."""

import tempfile
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import discord
import simcord

from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.demo.clock import RunningClock
from guildle.demo.habits import Habits
from guildle.demo.history import History
from guildle.demo.tiles import TileImages
from guildle.game.calendar import MINUTE, ONE_DAY, day_at, instant_of
from guildle.game.series import Puzzle
from guildle.services import ratings
from guildle.services.resources import Resources
from guildle.storage import players, servers
from guildle.storage.engine.database import Transaction

PAST_DAYS = 35
_ZONE = ZoneInfo("UTC")
_SET_UP_HOUR, _RECAP_HOUR, _OPENING_HOUR = 8, 9, 10
_VISITOR = "Ada"
_PLAYERS = {
    _VISITOR: Habits(("crane", "slate"), care=0.9, turnout=1, plays_nyt=True),
    "Ben": Habits(("stare",), care=0.95, turnout=1, plays_nyt=True),
    "Cleo": Habits(("audio", "adieu"), care=0.8, turnout=1, hinting=0.25),
    "Dev": Habits(("house", "plant", "train"), care=0.75, turnout=0.8, plays_nyt=True),
    "Emi": Habits(("ocean", "dream", "light", "mango"), care=0.65, turnout=0.65, hinting=0.15),
}
_WELCOME = (
    "Welcome! We and our five weeks of results are **generated**. "
    "Press **Play**, or type `/wordle guess crane` or `/wordle help`."
)


class Showroom:
    def __init__(
        self, env: simcord.Env, resources: Resources, clock: RunningClock, tiles: TileImages
    ) -> None:
        self.env, self.resources, self.clock, self.tiles = env, resources, clock, tiles
        env.backend.bot_user.name = "Guildle"
        self._server = env.create_guild("Guildle demo")
        self.channel = self._server.create_text_channel("wordle", topic="Members and results are generated")
        admins = self._server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        #: By name. A new page is the first one's.
        self.members = {
            name: self._server.add_member(env.create_user(name), roles=[] if name in _PLAYERS else [admins])
            for name in (*_PLAYERS, "Admin")
        }
        self._history = History(replace(resources, random=Random()), env.backend.snowflake)

    @property
    def today(self) -> date:
        return day_at(self.resources.now(), _ZONE)

    async def furnish(self) -> None:
        admin = self.members["Admin"]
        everyone = {self.members[name].id: habits for name, habits in _PLAYERS.items()}
        async with self.resources.transaction() as tx:
            for name in _PLAYERS:
                await players.check_in(tx, self.members[name].id, self._server.id, name, interaction_id=0)
            for ago in range(PAST_DAYS, 0, -1):
                await self._history.add_day(tx, await self._puzzle(tx, self.today - timedelta(ago)), everyone)
        while await ratings.rate_some(self.resources):  # left to the bot, it could outlast simcord's patience
            pass
        await admin.slash(self.channel, "wordle-admin setup", channel=self.channel)
        await self._begin(self.today)
        await admin.send(self.channel, _WELCOME)

    async def next_day(self) -> None:
        await self._begin(self.today + ONE_DAY)

    async def _puzzle(self, tx: Transaction, day: date) -> Puzzle:
        """Admin may have chosen another language, or personal words."""
        return Puzzle(self.resources.series_of(await servers.get(tx, self._server.id)), day)

    async def _begin(self, day: date) -> None:
        """The recap arrives, and then the friends' results, which the bot looks for hourly."""
        await self.clock.skip_to(instant_of(day, _ZONE, _RECAP_HOUR) + MINUTE)
        friends = {self.members[name].id: habits for name, habits in _PLAYERS.items() if name != _VISITOR}
        async with self.resources.transaction() as tx:
            await self._history.add_day(tx, await self._puzzle(tx, day), friends)
        await self.clock.skip_to(instant_of(day, _ZONE, _OPENING_HOUR) + 2 * MINUTE)


@asynccontextmanager
async def open_showroom(day: date) -> AsyncIterator[Showroom]:
    """It opens in that day's morning, whatever the real hour, so that there is a recap to show."""
    with tempfile.TemporaryDirectory(prefix="guildle-demo-") as folder:
        # simcord follows the bot's work into threads, but not into another process.
        async with open_resources(str(Path(folder, "demo.db")), _ZONE, ThreadPoolExecutor) as opened:
            resources = replace(opened, clock=lambda: env.now())
            bot = GuildleBot(resources, read_messages=True, shard_count=1)
            bot.outbox.old_edit_gap = 0  # or simcord would hold every reply back until the pause was over
            env: simcord.Env = simcord.Env(bot, check_errors=False, settle_timeout=30)
            clock = RunningClock(env, instant_of(day, _ZONE, _SET_UP_HOUR))
            tiles = TileImages(env)
            await env.start()
            with env.time_context():
                try:
                    showroom = Showroom(env, resources, clock, tiles)
                    await showroom.furnish()
                    yield showroom
                finally:
                    await env.shutdown()

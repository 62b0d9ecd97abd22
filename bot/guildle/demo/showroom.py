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
from guildle.features.league.weeks import current_week
from guildle.game.calendar import HOUR, MINUTE, ONE_DAY, instant_of
from guildle.game.game import Game
from guildle.game.series import Puzzle
from guildle.people.server import Server
from guildle.services import ratings
from guildle.services.resources import Resources
from guildle.services.workers import NOBODY
from guildle.storage import players, servers

PAST_DAYS = 35
_ZONE = ZoneInfo("UTC")
_SET_UP_HOUR, _USUAL_RECAP_HOUR = 8, 9
_VISITOR = "Ada"
_PLAYERS = {
    _VISITOR: Habits(("crane", "slate"), care=0.9, turnout=1, pastes="nyt connections mini"),
    "Ben": Habits(("stare",), care=0.95, turnout=1, pastes="nyt connections strands"),
    "Cleo": Habits(("audio", "adieu"), care=0.8, turnout=1, hinting=0.25, pastes="connections strands mini"),
    "Dev": Habits(("house", "plant", "train"), care=0.75, turnout=0.8, pastes="nyt mini worldle"),
    "Emi": Habits(("ocean", "dream", "light", "mango"), care=0.65, turnout=0.65, hinting=0.15),
    # Enough for a league.
    "Finn": Habits(("raise",), care=0.9, turnout=0.85, pastes="nyt worldle"),
    "Gia": Habits(("heart", "stone"), care=0.85, turnout=0.75),
    "Hugo": Habits(("about",), care=0.7, turnout=0.7),
    "Ines": Habits(("arise", "cloud"), care=0.9, turnout=0.6),
    "Jun": Habits(("tears",), care=0.8, turnout=0.6),
    "Kofi": Habits(("radio", "money"), care=0.6, turnout=0.55),
    "Lena": Habits(("bread",), care=0.7, turnout=0.5, hinting=0.2),
    "Mo": Habits(("pizza", "party"), care=0.6, turnout=0.5),
    "Noor": Habits(("least",), care=0.85, turnout=0.45),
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
        powers = discord.Permissions(manage_guild=True, manage_roles=True)
        admins = self._server.create_role("Admins", permissions=powers)
        self.role = self._server.create_role("Champion", color=0xF8C83C)
        #: By name. A new page is the first one's.
        self.members = {
            name: self._server.add_member(env.create_user(name), roles=[] if name in _PLAYERS else [admins])
            for name in (*_PLAYERS, "Admin")
        }
        self._history = History(replace(resources, random=Random()), env.backend.snowflake)
        self._friends_played: Puzzle | None = None
        self._days_to_rate: list[list[Game]] = []

    async def today(self) -> date:
        """A move west plays no day again."""
        return self.resources.calendar_of(await self._settings()).latest_day(self.resources.now())

    async def furnish(self) -> None:
        admin, server, today = self.members["Admin"], await self._settings(), await self.today()
        everyone = {self.members[name].id: habits for name, habits in _PLAYERS.items()}
        async with self.resources.transaction() as tx:
            for name in _PLAYERS:
                await players.check_in(tx, self.members[name].id, server.id, name, interaction_id=0)
            # Rating them all would be most of the start, and the recap needs only yesterday's.
            self._days_to_rate = [
                await self._history.add_day(tx, server, today - timedelta(ago), everyone, held=True)
                for ago in range(PAST_DAYS, 1, -1)
            ]
            await self._history.add_day(tx, server, today - ONE_DAY, everyone)
        for ago in range(PAST_DAYS, 0, -7):  # so that the league has a past too
            then = instant_of(today - timedelta(ago), _ZONE, _USUAL_RECAP_HOUR)
            await current_week(self.resources, self.resources.scope_of(await self._settings(), then))
        while await ratings.rate_some(self.resources):  # left to the bot, it could outlast simcord's patience
            pass
        await admin.slash(self.channel, "wordle-admin setup", channel=self.channel, champion_role=self.role)
        await self._begin(today)
        await admin.send(self.channel, _WELCOME)

    async def rate_a_past_day(self) -> bool:
        """The latest that still lacks skill and luck. Returns whether there are more."""
        if self._days_to_rate:
            await ratings.rated(self.resources, NOBODY, self._days_to_rate.pop())
        return bool(self._days_to_rate)

    async def next_day(self) -> None:
        today = await self.today()
        if self._friends_played != await self._puzzle(today):  # an admin has changed the game or the zone
            await self._let_friends_play(today)
        await self._begin(today + ONE_DAY)

    async def _begin(self, day: date) -> None:
        """The recap arrives, and then the friends' results, which the bot looks for hourly."""
        server = await self._settings()
        hour = max(server.recap_hour, _USUAL_RECAP_HOUR)
        recapped = instant_of(day, self.resources.zone_of(server), hour) + MINUTE
        await self.clock.skip_to(recapped)
        await self._let_friends_play(day)
        await self.clock.skip_to(recapped + HOUR + MINUTE)

    async def _let_friends_play(self, day: date) -> None:
        friends = {self.members[name].id: habits for name, habits in _PLAYERS.items() if name != _VISITOR}
        server, self._friends_played = await self._settings(), await self._puzzle(day)
        async with self.resources.transaction() as tx:
            await self._history.add_day(tx, server, day, friends)

    async def _puzzle(self, day: date) -> Puzzle:
        return Puzzle(self.resources.series_of(await self._settings()), day)

    async def _settings(self) -> Server:
        return await servers.get(self.resources.db, self._server.id)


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

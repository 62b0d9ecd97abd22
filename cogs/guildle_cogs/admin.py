"""A server's set-up and boards, and what happens when the bot leaves it."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog, slash
from guildle.game.standings import Source
from guildle.render.admin import removal_card, setup_card
from guildle.render.cards import Card
from guildle.render.exports import export_card
from guildle.services import data, moderation, presence, servers, settings
from guildle.services.context import Visit


class AdminCog(Cog):
    @slash("wordle-admin setup", timezone=settings.suggest_zones)
    async def set_up(
        self,
        visit: Visit,
        channel: discord.TextChannel | None = None,
        timezone: str | None = None,
        recap_hour: app_commands.Range[int, 0, 23] | None = None,
        hints: bool | None = None,
        clear: Literal["channel", "timezone", "recap_hour", "hints"] | None = None,
    ) -> Card:
        """Show or change this server's settings.

        Args:
            channel: Where to post the day's results and the recap
            timezone: Decides when the day turns, such as New York or Europe/Paris
            recap_hour: When to post yesterday's recap, 0 to 23. Default: 9
            hints: Whether results that used hints score points
            clear: A setting to reset
        """
        outcome = await servers.setup(
            visit,
            partial(access_to, self.bot),
            "channel_id" if clear == "channel" else clear,
            channel_id=channel.id if channel else None,
            timezone=timezone,
            recap_hour=recap_hour,
            hints=hints,
        )
        return setup_card(outcome)

    @slash("wordle-admin export")
    async def export(self, visit: Visit) -> Card:
        """Download this server's results as CSV."""
        return export_card(await data.export_server(visit))

    @slash("wordle-admin remove")
    async def remove(
        self,
        visit: Visit,
        player: discord.User,
        date: str | None = None,
        source: Source | None = None,
        undo: bool = False,
    ) -> Card:
        """Leave a player, or one result, off this server's boards.

        Args:
            player: Whose results
            date: Only this day's: today, yesterday or YYYY-MM-DD
            source: Only this series. Default: both, or guildle if you give a date
            undo: Put back what was removed
        """
        return removal_card(await moderation.remove(visit, player.id, date, source, undo=undo))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py does not send this for an outage."""
        await presence.forget(self.bot.context, guild.id)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await presence.remember(self.bot.context, [guild.id])

    @Cog.listener()
    async def on_ready(self) -> None:
        await presence.remember(self.bot.context, [guild.id for guild in self.bot.guilds])
        if self.bot.application_id:
            await presence.forget_departed(self.bot.context, self.bot.application_id, self.bot.has_left)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(AdminCog(bot))

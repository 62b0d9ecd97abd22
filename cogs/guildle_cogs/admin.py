"""A server's set-up and boards."""

from contextlib import suppress
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.channels import ChannelId, access_to
from guildle.client.cog import Cog, slash
from guildle.client.errors import UNDELIVERABLE
from guildle.client.messages import message_fields
from guildle.features.moderation import service as moderation
from guildle.features.privacy import service as data
from guildle.features.privacy.render import export_card
from guildle.features.settings import service as settings
from guildle.features.setup import service as servers
from guildle.features.setup.render import paused_card, removal_card, setup_card
from guildle.game.calendar import DAY
from guildle.game.standings import Source
from guildle.render.cards import Card
from guildle.services.request import Request
from guildle.storage.engine.database import StorageError


class AdminCog(Cog):
    def __init__(self, bot: GuildleBot) -> None:
        super().__init__(bot)
        self._told: dict[tuple[int, int], int] = {}  # when each server's admins last heard of a pause

    @slash("wordle-admin setup", timezone=settings.suggest_zones)
    async def set_up(
        self,
        request: Request,
        channel: ChannelId | None = None,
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
            request,
            partial(access_to, self.bot, request.server()),
            "channel_id" if clear == "channel" else clear,
            channel_id=channel,
            timezone=timezone,
            recap_hour=recap_hour,
            hints=hints,
        )
        if outcome.server.paused:
            self._told[request.server(), request.player_id] = request.now
        return setup_card(outcome)

    @slash("wordle-admin export")
    async def export(self, request: Request) -> Card:
        """Download this server's results as CSV."""
        return export_card(await data.export_server(request))

    @slash("wordle-admin remove")
    async def remove(
        self,
        request: Request,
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
        return removal_card(await moderation.remove(request, player.id, date, source, undo=undo))

    @Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        """The channel is the very place where the bot cannot say that its posts are paused."""
        if not (interaction.guild_id and interaction.permissions.manage_guild):
            return
        admin, now = (interaction.guild_id, interaction.user.id), self.bot.resources.now()
        if abs(now - self._told.get(admin, 0)) < DAY:
            return
        with suppress(StorageError, *UNDELIVERABLE):
            if obstacle := await servers.why_paused(self.bot.resources, interaction.guild_id):
                self._told[admin] = now
                await interaction.followup.send(**message_fields(paused_card(obstacle)), ephemeral=True)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(AdminCog(bot))

"""Leaving a player or a result off a server's boards."""

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, slash
from guildle.client.options import suggest_sources
from guildle.features.moderation import service
from guildle.features.moderation.render import removal_card
from guildle.render.cards import Card
from guildle.services.request import Request


class ModerationCog(Cog):
    @slash("wordle-admin remove", source=suggest_sources)
    async def remove(
        self,
        request: Request,
        player: discord.User,
        date: str | None = None,
        source: str | None = None,
        undo: bool = False,
    ) -> Card:
        """Leave a player, or one result, off this server's boards.

        Args:
            player: Whose results
            date: Only this day's: today, yesterday or YYYY-MM-DD
            source: Only this game. Default: all, or guildle if you give a date
            undo: Put back what was removed
        """
        return removal_card(await service.remove(request, player.id, date, source, undo=undo))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ModerationCog(bot))

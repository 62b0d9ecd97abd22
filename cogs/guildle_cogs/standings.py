"""Standings and statistics."""

from datetime import date

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.standings import service
from guildle.features.standings.render import leaderboard_card, stats_card
from guildle.game.standings import BoardQuery, Period, Source
from guildle.render.cards import Action, Card
from guildle.render.i18n import in_this_language
from guildle.services.request import Request


class StandingsCog(Cog):
    @slash("wordle leaderboard", Visibility.PUBLIC)
    async def leaderboard(
        self,
        request: Request,
        period: Period = Period.today,
        source: Source = Source.guildle,
        hard_only: bool = False,
    ) -> Card:
        """Show this server's standings.

        Args:
            period: Default: today
            source: This bot's puzzle (default) or the New York Times's
            hard_only: Count only games played in hard mode
        """
        return leaderboard_card(await service.leaderboard(request, BoardQuery(period, source, hard_only)))

    @button(Action.STANDINGS)
    async def turn_page(
        self,
        request: Request,
        period: Period,
        source: Source,
        hard_only: bool,
        asked_on: date,
        asker_id: int,
        page: int,
    ) -> Card:
        query = BoardQuery(period, source, hard_only)
        return leaderboard_card(await service.leaderboard(request, query, page, asked_on, asker_id))

    @slash("wordle stats", Visibility.PUBLIC)
    async def stats(
        self, request: Request, player: discord.User | None = None, source: Source = Source.guildle
    ) -> Card:
        """Show games played, win rate, streaks and guess distribution.

        Args:
            player: One of this server's players. Default: you
            source: This bot's puzzle (default) or the New York Times's
        """
        stats = await service.stats(request, player.id if player else None, source)
        return await request.resources.workers.run(in_this_language(stats_card), stats)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(StandingsCog(bot))

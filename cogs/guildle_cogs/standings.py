"""Standings and statistics."""

from datetime import date
from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.standings import running_totals, service
from guildle.features.standings.render import leaderboard_card, stats_card
from guildle.game.languages import ENGLISH
from guildle.game.standings import BoardQuery, Period, RankBy, Source
from guildle.render.cards import Action, Card
from guildle.render.i18n import in_this_language
from guildle.services.request import Request
from guildle.services.resources import Job


class StandingsCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(Job.TOTALS, partial(running_totals.catch_up, self.bot.resources), shared=False)

    @slash("wordle leaderboard", Visibility.PUBLIC)
    async def leaderboard(
        self,
        request: Request,
        period: Period = Period.today,
        source: Source = Source.guildle,
        hard_only: bool = False,
        rank_by: RankBy = RankBy.points,
        date: str | None = None,
    ) -> Card:
        """Show this server's standings.

        Args:
            period: Default: today
            source: This bot's puzzle (default) or the New York Times's
            hard_only: Count only games played in hard mode
            rank_by: Points (default), average guesses, or skill
            date: One past day instead of a period: YYYY-MM-DD
        """
        query = BoardQuery(period, source, hard_only, rank_by)
        return leaderboard_card(
            await (
                service.leaderboard_on(request, query, date) if date else service.leaderboard(request, query)
            )
        )

    @button(Action.DAY_STANDINGS, Visibility.EPHEMERAL)
    async def show_day(self, request: Request, source: Source, day: date, language: str = "") -> Card:
        query = BoardQuery(source=source, language=language)
        return leaderboard_card(await service.leaderboard(request, query, asked_on=day))

    @button(Action.RANKED_STANDINGS)
    async def turn_ranked_page(
        self,
        request: Request,
        rank_by: RankBy,
        period: Period,
        source: Source,
        hard_only: bool,
        asked_on: date,
        asker_id: int,
        language: str,
        page: int,
    ) -> Card:
        query = BoardQuery(period, source, hard_only, rank_by, language)
        return leaderboard_card(await service.leaderboard(request, query, page, asked_on, asker_id))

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
        """On the first release's messages."""
        return await self.turn_ranked_page(
            request, RankBy.points, period, source, hard_only, asked_on, asker_id, ENGLISH, page
        )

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
        return await request.resources.workers.quick.run(
            request.player_id, in_this_language(stats_card), stats
        )


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(StandingsCog(bot))

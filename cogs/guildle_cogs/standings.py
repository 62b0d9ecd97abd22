"""Standings and statistics."""

from datetime import date

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.options import suggest_sources
from guildle.client.reply import Visibility
from guildle.features.champions.render import champions_card
from guildle.features.champions.service import hall
from guildle.features.standings import service, stats
from guildle.features.standings.render import leaderboard_card
from guildle.features.standings.render_stats import stats_card
from guildle.features.standings.service import BoardQuery
from guildle.game.series import GUILDLE, Series
from guildle.game.standings import Period, RankBy
from guildle.render.cards import Card
from guildle.services.request import Request


class StandingsCog(Cog):
    @slash("wordle leaderboard", Visibility.REPORT, source=suggest_sources)
    async def leaderboard(
        self,
        request: Request,
        period: Period = Period.today,
        source: str = GUILDLE,
        hard_only: bool = False,
        rank_by: RankBy = RankBy.points,
        date: str | None = None,
    ) -> Card:
        """Show this server's standings.

        Args:
            period: Default: today
            source: This bot's puzzle (default), a game whose results people paste, or all of them
            hard_only: Count only games played in hard mode
            rank_by: Points (default), average guesses, or skill
            date: A past day, or with week or month, the one that holds it: YYYY-MM-DD
        """
        query = BoardQuery(period, source, hard_only, rank_by)
        if date:
            return leaderboard_card(await service.leaderboard_on(request, query, date))
        return leaderboard_card(await service.leaderboard(request, query))

    @button("day", Visibility.EPHEMERAL)
    async def show_day(self, request: Request, source: str, day: date, own: Series) -> Card:
        query = BoardQuery(source=source, own=own)
        return leaderboard_card(await service.leaderboard(request, query, asked_on=day))

    @button("ranks+")
    async def turn_page(
        self,
        request: Request,
        rank_by: RankBy,
        period: Period,
        source: str,
        hard_only: bool,
        asked_on: date,
        asker_id: int,
        own: Series,
        page: int,
    ) -> Card:
        query = BoardQuery(period, source, hard_only, rank_by, own)
        return leaderboard_card(await service.leaderboard(request, query, page, asked_on, asker_id))

    @button("period")
    async def step(
        self, request: Request, rank_by: RankBy, period: Period, source: str, hard_only: bool, day: date
    ) -> Card:
        query = BoardQuery(period, source, hard_only, rank_by)
        return leaderboard_card(await service.leaderboard(request, query, asked_on=day))

    @slash("wordle stats", Visibility.REPORT, source=suggest_sources)
    async def statistics(
        self, request: Request, player: discord.User | None = None, source: str = GUILDLE
    ) -> Card:
        """Show games played, win rate, streaks and guess distribution.

        Args:
            player: One of this server's players. Default: you
            source: This bot's puzzle (default), a game whose results people paste, or all of them
        """
        return stats_card(await stats.of_player(request, player.id if player else None, source))

    @slash("wordle champions", Visibility.REPORT, source=suggest_sources)
    async def champions(self, request: Request, source: str = GUILDLE) -> Card:
        """Show the winners of past weeks and months.

        Args:
            source: This bot's puzzle (default), a game whose results people paste, or all of them
        """
        return champions_card(await hall(request, source))

    @button("champions+")
    async def turn_champions(self, request: Request, source: str, page: int) -> Card:
        return champions_card(await hall(request, source, page))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(StandingsCog(bot))

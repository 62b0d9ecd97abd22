"""Standings."""

from datetime import date

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Shown
from guildle.game.standings import Period
from guildle.render.cards import Action, Card
from guildle.render.leaderboard import leaderboard_card
from guildle.services import standings
from guildle.services.context import Visit


class LeaderboardCog(Cog):
    @slash("wordle leaderboard", Shown.PUBLICLY)
    async def leaderboard(self, visit: Visit, period: Period = Period.today) -> Card:
        """Show this server's standings.

        Args:
            period: Default: today
        """
        return leaderboard_card(await standings.leaderboard(visit, period))

    @button(Action.STANDINGS)
    async def turn_page(self, visit: Visit, period: Period, asked_on: date, page: int) -> Card:
        return leaderboard_card(await standings.leaderboard(visit, period, page, asked_on))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(LeaderboardCog(bot))

"""The league."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.league import service
from guildle.features.league.render import league_card
from guildle.render.cards import Card
from guildle.services.request import Request


class LeagueCog(Cog):
    @slash("wordle league", Visibility.REPORT)
    async def league(self, request: Request) -> Card:
        """Show this week's table of your division."""
        return league_card(await service.table(request))

    @button("league", Visibility.EPHEMERAL)
    async def show_own(self, request: Request) -> Card:
        return await self.league(request)

    @button("league+")
    async def show_division(self, request: Request, number: int) -> Card:
        return league_card(await service.table(request, number))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(LeagueCog(bot))

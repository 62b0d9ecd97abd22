"""Looking back over many games."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.coach.render import coach_card
from guildle.features.coach.service import find_habits
from guildle.features.history.render import history_card
from guildle.features.history.service import page_of
from guildle.render.cards import Card
from guildle.services.request import Request


class HistoryCog(Cog):
    @slash("wordle history")
    async def history(self, request: Request) -> Card:
        """List your finished games, and open any board or review."""
        return history_card(await page_of(request))

    @button("history", Visibility.EPHEMERAL)
    async def open_history(self, request: Request) -> Card:
        return history_card(await page_of(request))

    @button("history+")
    async def turn_page(self, request: Request, page: int) -> Card:
        return history_card(await page_of(request, page))

    @button("coach", Visibility.EPHEMERAL)
    async def coach(self, request: Request) -> Card:
        return coach_card(await find_habits(request))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(HistoryCog(bot))

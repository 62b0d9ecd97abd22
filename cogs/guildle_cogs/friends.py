"""Comparing a finished game with others'."""

from datetime import date

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button
from guildle.client.reply import Visibility
from guildle.features.friends import service
from guildle.features.friends.render import friends_card
from guildle.game.series import Puzzle, Series
from guildle.render.cards import Card
from guildle.services.request import Request


class FriendsCog(Cog):
    @button("friends", Visibility.EPHEMERAL)
    async def compare(self, request: Request, game_id: int) -> Card:
        return friends_card(await service.compare(request, game_id))

    @button("friends@", Visibility.EPHEMERAL)
    async def compare_on(self, request: Request, day: date, series: Series) -> Card:
        return friends_card(
            await service.compare(request, await service.game_on(request, Puzzle(series, day)))
        )

    @button("friends+")
    async def turn_page(self, request: Request, game_id: int, page: int) -> Card:
        return friends_card(await service.compare(request, game_id, page))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(FriendsCog(bot))

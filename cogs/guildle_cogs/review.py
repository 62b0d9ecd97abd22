"""Looking back at a finished game."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.friends import service as friends
from guildle.features.friends.render import friends_card
from guildle.features.reviews import service as reviews
from guildle.features.reviews.render import review_card
from guildle.render.cards import Action, Card
from guildle.services.request import Request


class ReviewCog(Cog):
    @slash("wordle review")
    async def review_last(self, request: Request) -> Card:
        """Go through your last finished game turn by turn."""
        return review_card(await reviews.review_game(request))

    @button(Action.REVIEW, Visibility.EPHEMERAL)
    async def review(self, request: Request, game_id: int) -> Card:
        return review_card(await reviews.review_game(request, game_id))

    @button(Action.FRIENDS, Visibility.EPHEMERAL)
    async def compare(self, request: Request, game_id: int) -> Card:
        return friends_card(await friends.compare(request, game_id))

    @button(Action.FRIENDS_PAGE)
    async def turn_page(self, request: Request, game_id: int, page: int) -> Card:
        return friends_card(await friends.compare(request, game_id, page))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ReviewCog(bot))

"""Looking back at a finished game."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Shown
from guildle.render.cards import Action, Card
from guildle.render.friends import friends_card
from guildle.render.review import review_card
from guildle.services import friends, reviews
from guildle.services.context import Visit


class ReviewCog(Cog):
    @slash("wordle review")
    async def review_last(self, visit: Visit) -> Card:
        """Go through your last finished game turn by turn."""
        return review_card(await reviews.review_game(visit))

    @button(Action.REVIEW, Shown.PRIVATELY)
    async def review(self, visit: Visit, game_id: int) -> Card:
        return review_card(await reviews.review_game(visit, game_id))

    @button(Action.FRIENDS, Shown.PRIVATELY)
    async def compare(self, visit: Visit, game_id: int) -> Card:
        return friends_card(await friends.compare(visit, game_id))

    @button(Action.FRIENDS_PAGE)
    async def turn_page(self, visit: Visit, game_id: int, page: int) -> Card:
        return friends_card(await friends.compare(visit, game_id, page))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ReviewCog(bot))

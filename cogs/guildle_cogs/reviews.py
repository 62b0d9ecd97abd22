"""Looking back at a finished game."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import Answers, then
from guildle.client.reply import Visibility
from guildle.features.play.service import note_pressed
from guildle.features.reviews import service
from guildle.features.reviews.render import review_card
from guildle.render.cards import Action, Card
from guildle.services.request import Request


class ReviewsCog(Cog):
    @slash("wordle review")
    async def review_last(self, request: Request) -> Card:
        """Go through your last finished game turn by turn."""
        return review_card(await service.review_game(request))

    @button(Action.REVIEW, Visibility.EPHEMERAL)
    async def review(self, request: Request, game_id: int) -> Answers:
        card = review_card(await service.review_game(request, game_id))
        return then(card, partial(note_pressed, request, game_id))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ReviewsCog(bot))

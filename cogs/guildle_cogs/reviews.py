"""Looking back at a finished game."""

from datetime import date
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import Answers, then
from guildle.client.reply import Visibility
from guildle.features.hints.results import Price
from guildle.features.play.service import note_pressed
from guildle.features.reviews import ratings, service
from guildle.features.reviews.render import review_card, words_form
from guildle.features.reviews.results import SharedResult
from guildle.game.languages import ENGLISH
from guildle.game.retelling import retell
from guildle.render.cards import Action, Card, Form
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.services.session import word_language


class ReviewsCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(Job.RATINGS, partial(ratings.rate_some, self.bot.resources))

    @slash("wordle review")
    async def review_last(
        self, request: Request, words: str | None = None, answer: str | None = None
    ) -> Card:
        """Go through your last finished game, or one played elsewhere.

        Args:
            words: The guesses of a game played elsewhere, in order, such as crane moist float
            answer: Its word, if you lost
        """
        if words or answer:
            return review_card(
                await service.review_words(request, retell(words or "", answer, await word_language(request)))
            )
        return review_card(await service.review_game(request))

    @button(Action.REVIEW, Visibility.EPHEMERAL)
    async def review(self, request: Request, game_id: int) -> Answers:
        card = review_card(await service.review_game(request, game_id))
        return then(card, partial(note_pressed, request, game_id))

    @button(Action.REVIEW_CONFIRMED)
    async def confirm_words(
        self,
        request: Request,
        words: str,
        answer: str,
        agreed: Price = Price.POINT,
        hard: bool = False,
        language: str = ENGLISH,
    ) -> Card:
        return review_card(
            await service.review_words(request, retell(words, answer, language), hard=hard, agreed=agreed)
        )

    @button(Action.ASK_FOR_WORDS)
    async def ask_for_words(
        self, request: Request, day: date, turns: int, hard: bool, grid: int, draft: str = ""
    ) -> Form:
        return words_form(SharedResult(day, turns, hard, grid), draft)

    @button(Action.REVIEW_RESULT, Visibility.EPHEMERAL)
    async def review_result(
        self, request: Request, day: date, turns: int, hard: bool, grid: int, words: str
    ) -> Card:
        return review_card(await service.review_result(request, SharedResult(day, turns, hard, grid), words))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ReviewsCog(bot))

"""Looking back at a finished game."""

from datetime import date
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.reviews import service
from guildle.features.reviews.render import review_card, words_form
from guildle.features.reviews.service import SharedResult
from guildle.game.rules import Price
from guildle.parsing.retelling import retell
from guildle.render.cards import Card
from guildle.render.forms import Form
from guildle.services import ratings
from guildle.services.request import Request
from guildle.services.session import look_up


class ReviewsCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(ratings.JOB, partial(ratings.rate_some, self.bot.resources), timed=False)

    @slash("wordle review")
    async def review_last(
        self, request: Request, words: str | None = None, answer: str | None = None, hard_mode: bool = False
    ) -> Card:
        """Go through your last finished game, or one played elsewhere.

        Args:
            words: The guesses of a game played elsewhere, in order, such as crane moist float
            answer: Its word, if you lost
            hard_mode: With words: that game was in hard mode
        """
        if words or answer:
            game = retell(words or "", answer, (await look_up(request)).series.language, hard=hard_mode)
            return review_card(await service.review_typed(request, game))
        return review_card(await service.review_latest(request))

    @button("review", Visibility.EPHEMERAL)
    async def review(self, request: Request, game_id: int) -> Card:
        return review_card(await service.review_game(request, game_id))

    @button("review!")
    async def confirm_words(
        self,
        request: Request,
        words: str,
        answer: str,
        agreed: Price,
        hard: bool,
        language: str,
        day: date | None = None,
    ) -> Card:
        game = retell(words, answer, language, hard=hard)
        return review_card(await service.review_words(request, game, day, agreed))

    @button("retell")
    async def ask_for_words(
        self, request: Request, day: date, turns: int, hard: bool, grid: int, draft: str = ""
    ) -> Form:
        return words_form(SharedResult(day, turns, hard, grid), draft)

    @button("retell+", Visibility.EPHEMERAL)
    async def review_result(
        self, request: Request, day: date, turns: int, hard: bool, grid: int, words: str
    ) -> Card:
        return review_card(await service.review_result(request, SharedResult(day, turns, hard, grid), words))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ReviewsCog(bot))

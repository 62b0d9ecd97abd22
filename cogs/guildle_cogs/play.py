"""Playing: guessing, the board and its buttons."""

from dataclasses import replace
from datetime import date
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import Answers, then
from guildle.client.lookups import message_exists
from guildle.client.options import Boards, WordLength, suggest_languages
from guildle.client.reply import Tracked, Visibility
from guildle.features.play import choosing, practice, service, sharing
from guildle.features.play.boards import OwnBoard, SharedBoard, completed
from guildle.features.play.choosing import WhichGame
from guildle.features.play.render import board_card, cancelled_card, more_games_card, share_card
from guildle.features.play.render_choices import move_card, open_games_card
from guildle.features.play.render_guessing import guess_form
from guildle.features.play.service import GiveUpWarning
from guildle.game.rules import Variant
from guildle.game.series import Series
from guildle.game.words import DAILY_LENGTH, find_language
from guildle.render.cards import Card
from guildle.services.request import Request
from guildle.services.session import note_pressed


class PlayCog(Cog):
    @slash("wordle guess")
    async def guess(self, request: Request, word: str) -> Card:
        """Play a word. Only you see it.

        Args:
            word: Your guess
        """
        return await _card(request, await service.guess(request, word))

    @slash("wordle play")
    async def open_daily(self, request: Request) -> Card:
        """Show today's board."""
        return await _card(request, await service.open_daily(request))

    @slash("wordle practice", language=suggest_languages)
    async def practise(
        self,
        request: Request,
        length: WordLength | None = None,
        date: str | None = None,
        language: str | None = None,
        boards: Boards | None = None,
        adversary: bool | None = None,
    ) -> Card:
        """Play an unranked game, or go back to your unfinished one.

        Args:
            length: 4 to 7 letters. Default: 5
            date: Replay the daily puzzle of a past day: yesterday, or YYYY-MM-DD
            language: The language of the word
            boards: Find 2, 4 or 8 words at once, with the same guesses
            adversary: Play against a word that dodges your guesses
        """
        code = find_language(language) if language else None
        variant = None if boards is adversary is None else Variant(boards or 1, bool(adversary))
        return board_card(await practice.practise(request, length, date, code, variant))

    @slash("wordle games")
    async def list_open(self, request: Request) -> Card:
        """List your open games, and go back to any of them."""
        return open_games_card(await choosing.list_open(request))

    @slash("wordle giveup")
    async def give_up(self, request: Request) -> Card:
        """End your current game as a loss and see the word."""
        return await _card(request, await service.give_up(request))

    @button("daily", Visibility.EPHEMERAL)
    async def open_posted_daily(
        self, request: Request, day: date | None = None, series: Series | None = None
    ) -> Card:
        return await _card(request, await service.open_daily(request, day, series))

    @button("practice", Visibility.EPHEMERAL)
    async def practise_again(
        self,
        request: Request,
        length: int = DAILY_LENGTH,
        language: str | None = None,
        boards: int = 1,
        adversary: bool = False,
    ) -> Card:
        variant = Variant(boards, adversary)
        return board_card(
            await practice.practise(request, language=language, usual_length=length, usual_variant=variant)
        )

    @button("variants", Visibility.EPHEMERAL)
    async def offer_variants(self, request: Request) -> Card:
        return more_games_card()

    @button("variant", Visibility.EPHEMERAL)
    async def practise_variant(self, request: Request, boards: int, adversary: bool) -> Card:
        return board_card(await practice.practise(request, variant=Variant(boards, adversary)))

    @button("position", Visibility.EPHEMERAL)
    async def practise_position(self, request: Request, game_id: int, rows: int) -> Card:
        return board_card(await practice.practise_position(request, game_id, rows))

    @button("guess")
    async def ask_for_word(self, request: Request, game_id: int, draft: str = "") -> Answers:
        game, look = await service.peek(request, game_id)
        if not game.live:
            return await _card(request, await service.show(request, game_id))
        return then(guess_form(game, look, draft), partial(note_pressed, request, game_id))

    @button("word")
    async def play_word(self, request: Request, game_id: int, word: str) -> Card:
        return await _card(request, await service.guess(request, word, game_id))

    @button("board")
    async def show_board(self, request: Request, game_id: int) -> Card:
        return await _card(request, await service.show(request, game_id))

    @button("past", Visibility.EPHEMERAL)
    async def show_past_board(self, request: Request, game_id: int) -> Card:
        return replace(await _card(request, await service.look_back(request, game_id)), is_board=False)

    @button("giveup")
    async def give_up_game(self, request: Request, game_id: int) -> Card:
        return await _card(request, await service.give_up(request, game_id))

    @button("coop-", Visibility.EPHEMERAL)
    async def give_up_together(self, request: Request, game_id: int) -> Card:
        """Give up on a co-op board. It asks in private, so as not to replace the channel's board."""
        await note_pressed(request, game_id)  # even if it is not theirs to give up
        return await self.give_up_game(request, game_id)

    @button("giveup!")
    async def really_give_up(self, request: Request, game_id: int) -> Card:
        return await _card(request, await service.give_up(request, game_id, confirmed=True))

    @button("share", Visibility.PUBLIC)
    async def share(self, request: Request, game_id: int) -> Tracked:
        is_there = partial(message_exists, self.bot, request)
        with self.bot.game_posts.spending(request):
            card = share_card(await sharing.share(request, game_id, is_there))
        return Tracked(card, partial(sharing.record_share, request, game_id))

    @button("cancel")
    async def cancel(self, request: Request) -> Card:
        return cancelled_card()


async def _card(request: Request, result: OwnBoard | SharedBoard | WhichGame | GiveUpWarning) -> Card:
    return move_card(await completed(request, result))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(PlayCog(bot))

"""Playing: guessing, the board and its buttons."""

from datetime import date

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, WordLength, button, slash
from guildle.client.reply import Visibility
from guildle.features.coop.render import coop_card
from guildle.features.coop.results import CoopBoard
from guildle.features.play import service
from guildle.features.play.render import (
    board_card,
    cancelled_card,
    given_up_card,
    guess_form,
    played_card,
    share_card,
)
from guildle.features.play.results import BoardState, GiveUpWarning, WhichGame
from guildle.render.cards import Action, Card, Form
from guildle.services.request import Request


class PlayCog(Cog):
    @slash("wordle guess")
    async def guess(self, request: Request, word: str) -> Card:
        """Play a word. Only you see it.

        Args:
            word: Your guess
        """
        return played_card(await service.guess(request, word))

    @slash("wordle play")
    async def open_daily(self, request: Request) -> Card:
        """Show today's board."""
        return board_card(await service.open_daily(request))

    @slash("wordle practice")
    async def practise(self, request: Request, length: WordLength | None = None) -> Card:
        """Play an unranked game, or go back to your unfinished one.

        Args:
            length: 4 to 7 letters. Default: 5
        """
        return board_card(await service.practise(request, length))

    @slash("wordle giveup")
    async def give_up(self, request: Request) -> Card:
        """End your current game as a loss and see the word."""
        return _given_up(await service.give_up(request))

    @button(Action.DAILY, Visibility.EPHEMERAL)
    async def open_posted_daily(self, request: Request, day: date) -> Card:
        return board_card(await service.open_daily(request, day))

    @button(Action.PRACTICE, Visibility.EPHEMERAL)
    async def practise_again(self, request: Request, length: int) -> Card:
        return board_card(await service.practise(request, usual=length))

    @button(Action.GUESS)
    async def ask_for_word(self, request: Request, game_id: int) -> Card | Form:
        game = await service.peek(request, game_id)
        return guess_form(game) if game.live else board_card(await service.show(request, game_id))

    @button(Action.PLAY_WORD)
    async def play_word(self, request: Request, game_id: int, word: str) -> Card:
        return played_card(await service.guess(request, word, game_id))

    @button(Action.BOARD)
    async def show_board(self, request: Request, game_id: int) -> Card:
        return board_card(await service.show(request, game_id))

    @button(Action.GIVE_UP)
    async def give_up_game(self, request: Request, game_id: int) -> Card:
        return _given_up(await service.give_up(request, game_id))

    @button(Action.COOP_GIVE_UP, Visibility.EPHEMERAL)
    async def give_up_together(self, request: Request, game_id: int) -> Card:
        """The same, but asked in private rather than in place of the channel's board."""
        return await self.give_up_game(request, game_id)

    @button(Action.GIVE_UP_CONFIRMED)
    async def really_give_up(self, request: Request, game_id: int) -> Card:
        return _given_up(await service.give_up(request, game_id, confirmed=True))

    @button(Action.SHARE, Visibility.PUBLIC)
    async def share(self, request: Request, game_id: int) -> Card:
        return share_card(await service.share(request, game_id))

    @button(Action.CANCEL)
    async def cancel(self, request: Request) -> Card:
        return cancelled_card()


def _given_up(result: BoardState | CoopBoard | WhichGame | GiveUpWarning) -> Card:
    return coop_card(result) if isinstance(result, CoopBoard) else given_up_card(result)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(PlayCog(bot))

"""Playing: guessing, the board and its buttons."""

from datetime import date

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, WordLength, button, slash
from guildle.client.reply import Shown
from guildle.render.board import (
    board_card,
    give_up_card,
    guess_form,
    share_card,
    where_to_play_card,
    which_game_card,
)
from guildle.render.cards import Action, Card, Form
from guildle.render.together import coop_card
from guildle.render.views import Board, CoopBoard, GiveUpWarning, WhichGame
from guildle.services import play
from guildle.services.context import Visit


class GameCog(Cog):
    @slash("wordle guess")
    async def guess(self, visit: Visit, word: str) -> Card:
        """Play a word. Only you see it.

        Args:
            word: Your guess
        """
        return _played(await play.guess(visit, word))

    @slash("wordle play")
    async def open_daily(self, visit: Visit) -> Card:
        """Show today's board."""
        return board_card(await play.open_daily(visit))

    @slash("wordle practice")
    async def practise(self, visit: Visit, length: WordLength | None = None) -> Card:
        """Play an unranked game, or go back to your unfinished one.

        Args:
            length: 4 to 7 letters. Default: 5
        """
        return board_card(await play.practise(visit, length))

    @slash("wordle giveup")
    async def give_up(self, visit: Visit) -> Card:
        """End your current game as a loss and see the word."""
        return _given_up(await play.give_up(visit))

    @button(Action.DAILY, Shown.PRIVATELY)
    async def open_posted_daily(self, visit: Visit, day: date) -> Card:
        return board_card(await play.open_daily(visit, day))

    @button(Action.PRACTICE, Shown.PRIVATELY)
    async def practise_again(self, visit: Visit, length: int) -> Card:
        return board_card(await play.practise(visit, usual=length))

    @button(Action.GUESS)
    async def ask_for_word(self, visit: Visit, game_id: int) -> Card | Form:
        game = await play.peek(visit, game_id)
        return guess_form(game) if game.live else board_card(await play.show(visit, game_id))

    @button(Action.PLAY_WORD)
    async def play_word(self, visit: Visit, game_id: int, word: str) -> Card:
        return _played(await play.guess(visit, word, game_id))

    @button(Action.BOARD)
    async def show_board(self, visit: Visit, game_id: int) -> Card:
        return board_card(await play.show(visit, game_id))

    @button(Action.GIVE_UP)
    async def give_up_game(self, visit: Visit, game_id: int) -> Card:
        return _given_up(await play.give_up(visit, game_id))

    @button(Action.COOP_GIVE_UP, Shown.PRIVATELY)
    async def give_up_together(self, visit: Visit, game_id: int) -> Card:
        """The same, but asked in private rather than in place of the channel's board."""
        return await self.give_up_game(visit, game_id)

    @button(Action.GIVE_UP_CONFIRMED)
    async def really_give_up(self, visit: Visit, game_id: int) -> Card:
        return _given_up(await play.give_up(visit, game_id, confirmed=True))

    @button(Action.SHARE, Shown.PUBLICLY)
    async def share(self, visit: Visit, game_id: int) -> Card:
        return share_card(await play.share(visit, game_id))

    @button(Action.CANCEL)
    async def cancel(self, visit: Visit) -> Card:
        return Card("Cancelled. Nothing has changed.")


def _played(result: Board | WhichGame) -> Card:
    if isinstance(result, Board):
        return board_card(result)
    return where_to_play_card(result)


def _given_up(result: Board | CoopBoard | WhichGame | GiveUpWarning) -> Card:
    if isinstance(result, CoopBoard):
        return coop_card(result)
    if isinstance(result, WhichGame):
        return which_game_card(result, "Which game do you want to give up?", Action.GIVE_UP)
    return board_card(result) if isinstance(result, Board) else give_up_card(result)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(GameCog(bot))

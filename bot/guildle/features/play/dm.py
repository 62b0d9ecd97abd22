"""Playing by typing words in a DM with the bot."""

from dataclasses import dataclass

from guildle.features.play.boards import OwnBoard, SharedBoard
from guildle.features.play.choosing import IDLE, WhichGame, choose_or_ask
from guildle.features.play.service import holding_word, play_in
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.languages import every_letter
from guildle.game.words import LENGTHS, fold, is_letters
from guildle.services.draw import deal_daily
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.storage import games, players, servers


@dataclass(frozen=True)
class FirstWord:
    """From someone who may not know that what they type is played."""

    game: Game
    word: str


def word_in(message: str) -> str | None:
    """The message, if it is one word. It may have spoiler bars, or the full stop that a phone adds."""
    word = fold(message.strip().strip("|").removesuffix("."), every_letter())
    return word if len(word) in LENGTHS and is_letters(word, every_letter()) else None


async def locale_of(request: Request) -> str:
    """That of their Discord when they last played, or else the language of their words."""
    resources = request.resources
    if (player := await players.get(request.db, request.player_id)) is None:
        return resources.default_language
    return (
        player.locale
        or resources.series_of(await servers.get(resources.db, player.home_id or 0), player).language
    )


async def play(request: Request, word: str) -> OwnBoard | SharedBoard | WhichGame | FirstWord | None:
    """None if the message has been dealt with before. A refusal is raised when no board is under way."""
    async with open_session(request) as session:
        player = session.player
        if request.id <= player.last_move_id:
            return None
        game = await _reminded_of(session) or await choose_or_ask(session, None)
        if isinstance(game, WhichGame):
            if all(choice.game.rules.length != len(word) for choice in game.choices):
                raise Refusal("{word} does not fit any of your games.", word=word.upper())
            return holding_word(game, word)
        if not game.live:
            raise Refusal("You have finished today's puzzle.")
        if not game.started and game.id != player.current_game_id:
            game.play(word, player.id, request.now)  # only to see whether it is refused
            if not (player.dm_board_id or player.reminded_at):
                return FirstWord(await session.make_current(game), word)
        return await play_in(session, game, word)


async def _reminded_of(session: Session) -> Game | None:
    """The daily game, if the word answers today's reminder, which found the player in no other game."""
    player = session.player
    if (
        player.reminded_at < player.last_move_at + IDLE
        or player.today(player.reminded_at, session.zone) != session.today
    ):
        return None
    game = await games.on(session.tx, player.id, session.today)
    return game.as_of(session.request.now) if game and game.started else await deal_daily(session)

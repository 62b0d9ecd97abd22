"""Playing by typing words in a DM with the bot."""

from dataclasses import dataclass

from guildle.features.play.boards import OwnBoard, SharedBoard
from guildle.features.play.choosing import WhichGame, choose_or_ask, is_at_hand, which_game
from guildle.features.play.service import holding_word, play_in
from guildle.game.calendar import day_at
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.languages import any_alphabet
from guildle.game.words import LENGTHS, fold, is_letters
from guildle.services.draw import deal_daily
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.storage import games, players, servers


@dataclass(frozen=True)
class FirstWord:
    """A first word in a DM, which waits for confirmation: its writer may only be saying hello."""

    game: Game
    word: str


def word_in(message: str) -> str | None:
    """The message, if it is one word. It may have spoiler bars, or end as a sentence does."""
    word = fold(message.strip().strip("|").rstrip(".!"), any_alphabet())
    return word if len(word) in LENGTHS and is_letters(word, any_alphabet()) else None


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
        player, reminded = session.player, _was_just_reminded(session)
        if request.id <= player.dm_word_id:
            return None
        await session.update(dm_word_id=request.id)
        game = await (_after_reminder(session) if reminded else choose_or_ask(session, None))
        if isinstance(game, WhichGame):
            if not any(choice.game.rules.has_room_for(word) for choice in game.choices):
                raise Refusal("{word} does not fit any of your games.", word=word.upper())
            return holding_word(game, word)
        if not game.live:
            raise Refusal("You have finished today's puzzle.")
        if not is_at_hand(session, game):
            game.play(word, player.id, request.now)  # only to see whether it is refused
            if not (player.dm_word_id or player.dm_board_id or reminded):
                return FirstWord(await session.make_current(game), word)
        return await play_in(session, game, word)


def _was_just_reminded(session: Session) -> bool:
    player = session.player
    return (
        player.reminded_at > player.last_move_at and day_at(player.reminded_at, session.zone) == session.today
    )


async def _after_reminder(session: Session) -> Game | WhichGame:
    """The daily game that the reminder was about, unless the word may well be for another."""
    begun = await games.on(session.tx, session.player.id, session.today)
    daily = begun.as_of(session.request.now) if begun and begun.started else None
    other = session.current
    if other and other.live and not other.puzzle and (other.scored or is_at_hand(session, other)):
        return await which_game(session) or other
    return daily or await deal_daily(session)

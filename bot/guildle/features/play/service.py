"""Opening a board, guessing and giving up, in any kind of game."""

from dataclasses import dataclass, replace
from datetime import date

from guildle.features.play import boards
from guildle.features.play.boards import OvertakenRefusal, OwnBoard, SharedBoard
from guildle.features.play.choosing import WhichGame, choose_or_ask, is_played_here, named_game
from guildle.game.errors import Refusal, quoted
from guildle.game.game import Game, of_kind
from guildle.game.kinds import Daily
from guildle.game.languages import any_alphabet
from guildle.game.phrase import Phrase
from guildle.game.series import Series
from guildle.game.words import LENGTHS, spelled
from guildle.render.look import Look
from guildle.services.draw import deal_daily
from guildle.services.guards import check_not_removed, check_public_word
from guildle.services.request import Request
from guildle.services.session import Session, look_of, open_session, own_game
from guildle.storage import games
from guildle.storage.rows import first

_SECONDS_TO_TYPE = 30


@dataclass(frozen=True)
class GiveUpWarning:
    game: Game
    cost: Phrase


async def open_daily(
    request: Request, day: date | None = None, series: Series | None = None
) -> OwnBoard | SharedBoard:
    """Today's board. The button on an earlier day's post opens that day's game while it is live."""
    async with open_session(request) as session:
        if series and any(
            game.series == series and game.started for game in of_kind(Daily, session.live_games)
        ):
            await session.switch_to(series)
        that_day = (game for game in of_kind(Daily, session.live_games) if game.day == day)
        game = first(game for game in that_day if is_played_here(session, game.puzzle))
        return await boards.show(session, game or await deal_daily(session))


async def show(request: Request, game_id: int) -> OwnBoard | SharedBoard:
    async with open_session(request) as session:
        return await boards.show(session, await named_game(session, game_id))


async def look_back(request: Request, game_id: int) -> OwnBoard | SharedBoard:
    """It leaves the current game as it is."""
    async with open_session(request) as session:
        return await boards.view(session, await own_game(session.tx, request, game_id))


async def peek(request: Request, game_id: int) -> tuple[Game, Look]:
    """Read a game without waiting for any writer, for a form, which cannot be deferred."""
    return await own_game(request.db, request, game_id), await look_of(request)


async def guess(
    request: Request, text: str, game_id: int | None = None, rows_seen: int | None = None
) -> OwnBoard | SharedBoard | WhichGame:
    """Play a word. A refused one costs no turn, and comes back with the board and the reason.

    ``rows_seen`` is how many rows a shared board had when the player chose their word.
    """
    async with open_session(request) as session:
        if session.repeated:
            return await _after_guess(session, session.repeated)
        chosen = await choose_or_ask(session, game_id, text)
        if isinstance(chosen, WhichGame):
            return holding_word(chosen, text)
        return await play_in(session, chosen, text, rows_seen)


async def play_in(
    session: Session, game: Game, text: str, rows_seen: int | None = None
) -> OwnBoard | SharedBoard:
    request, game = session.request, await session.hold(game)
    try:
        if game.shared:
            await check_not_removed(session.tx, request)
            await check_public_word(session, spelled(text, game.rules.alphabet), game.rules.language)
            if await _is_overtaken(session, game, rows_seen):
                raise OvertakenRefusal("The board has moved on, so your word has not been played.")
        game = game.play(text, request.player_id, request.now)
    except Refusal as refusal:
        return await boards.show(session, game, refusal, text)
    await session.store_move(game)
    await games.add_last_guess(session.tx, game, request.id)
    return await _after_guess(session, game)


async def give_up(
    request: Request, game_id: int | None = None, *, confirmed: bool = False
) -> OwnBoard | SharedBoard | WhichGame | GiveUpWarning:
    async with open_session(request) as session:
        chosen = await choose_or_ask(session, game_id)
        if isinstance(chosen, WhichGame):
            return chosen
        game = await session.hold(chosen)
        if game.shared:
            await check_not_removed(session.tx, request)
        try:
            ended = game.give_up(request.player_id, request.now, is_admin=request.is_admin)
        except Refusal as refusal:
            if game.shared:
                raise
            return await boards.show(session, game, refusal)
        if game.cost_of_giving_up and not confirmed:
            return GiveUpWarning(await session.make_current(game), game.cost_of_giving_up)
        await session.store_move(ended)
        return await boards.view(session, ended)


async def _is_overtaken(session: Session, game: Game, rows_seen: int | None) -> bool:
    """Whether a shared board has a row that the player did not see.

    A button says how many they saw. A command does not, so a very recent row is taken to be unseen.
    """
    if rows_seen is not None:
        return game.turns != rows_seen
    recent = session.request.now - game.touched_at < _SECONDS_TO_TYPE
    return recent and await games.last_guess_id(session.tx, game.id) > session.player.last_move_id


async def _after_guess(session: Session, game: Game) -> OwnBoard | SharedBoard:
    """A guess from a public board's own button redraws that board."""
    if session.request.on_public_message and game.shared:
        return await boards.public_board(session.request.resources, session.tx, game)
    return await boards.view(session, game)


def holding_word(question: WhichGame, text: str) -> WhichGame:
    """The question, narrowed to the games that the word could be for."""
    word = spelled(text, any_alphabet())
    if len(word) < LENGTHS[0]:
        raise Refusal("{word} is too short. No turn used.", word=quoted(word.upper()))
    if len(word) > LENGTHS[-1]:
        raise Refusal("{word} is too long. No turn used.", word=quoted(word.upper()))
    fitting = tuple(choice for choice in question.choices if choice.game.rules.has_room_for(word))
    return replace(question, choices=fitting or question.choices, word=word)

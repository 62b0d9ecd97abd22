"""Playing a private board."""

from datetime import date

from guildle.features.coop import service as coop
from guildle.features.coop.results import CoopBoard
from guildle.features.play.results import BoardState, GiveUpWarning, Share, WhichGame
from guildle.game.errors import Refusal, quoted
from guildle.game.game import Game, Kind, spelled
from guildle.game.words import DAILY_LENGTH, LENGTHS
from guildle.services import draw, guards
from guildle.services.request import Request
from guildle.services.session import open_session, own_game
from guildle.storage import games


async def open_daily(request: Request, day: date | None = None) -> BoardState:
    """Today's board. The button on an earlier day's post opens that day's game while it is live."""
    async with open_session(request) as session:
        game = next((game for game in session.live_games if day and game.day == day and game.guesses), None)
        return await session.board(await session.open(game or await session.daily()))


async def practise(request: Request, length: int | None = None, usual: int = DAILY_LENGTH) -> BoardState:
    """Start a practice game, or reopen the unfinished one unless another length is asked for."""
    async with open_session(request) as session:
        game = next((game for game in session.live_games if game.kind is Kind.PRACTICE), None)
        if game and length not in (None, game.length):
            if game.started:
                return await session.board(
                    await session.open(game), "Finish this game first, or use /wordle giveup."
                )
            await games.delete(session.tx, game.id)
            game = None
        if game is None:
            await guards.check_pace(session)
            word = await draw.random_word(session.tx, length or usual, request.now, request.resources.random)
            game = session.new_game(Kind.PRACTICE, word)
        return await session.board(await session.open(game))


async def show(request: Request, game_id: int) -> BoardState:
    async with open_session(request) as session:
        game = await session.own_game(game_id)
        return await session.board(await session.open(game) if game.live else game)


async def peek(request: Request, game_id: int) -> Game:
    """Read a game without waiting for any writer, for a reply that cannot be deferred."""
    return await own_game(request.resources.database.reader, request, game_id)


async def guess(request: Request, text: str, game_id: int | None = None) -> BoardState | WhichGame:
    """Play a word. A refused one costs no turn, and comes back with the board and the reason."""
    async with open_session(request) as session:
        if session.repeated:
            return await session.board(session.repeated)
        game = await session.game(game_id)
        if isinstance(game, WhichGame):
            word = _plausible(text)
            fitting = tuple(choice for choice in game.games if choice.length == len(word))
            return WhichGame(fitting or game.games, game.missed, word)
        try:
            game = game.play(text, request.now)
        except Refusal as refusal:
            return await session.board(await session.open(game) if game.live else game, str(refusal))
        await session.open(game)
        await games.add_last_guess(session.tx, game, request.id)
        if not game.live:
            await session.publish(game)
        return await session.board(game)


async def give_up(
    request: Request, game_id: int | None = None, *, confirmed: bool = False
) -> BoardState | CoopBoard | WhichGame | GiveUpWarning:
    async with open_session(request) as session:
        # With no game of their own, whoever may end the channel's board means that one.
        has_own = session.current or (session.todays and session.todays.live and session.todays.started)
        shared = None if game_id or has_own else await coop.live_board(session)
        game = shared if shared and coop.may_give_up(request, shared) else await session.game(game_id)
        if isinstance(game, WhichGame):
            return game
        if game.kind is Kind.COOP:
            return await coop.give_up(session, game, confirmed=confirmed)
        if not game.live:
            return await session.board(game, "This game is already over.")
        if game.scored and not confirmed:
            return GiveUpWarning(await session.open(game))
        game = await session.open(game.give_up(request.now))
        await session.publish(game)
        return await session.board(game)


async def share(request: Request, game_id: int) -> Share:
    async with open_session(request) as session:
        game = await session.own_game(game_id)
        if game.live:
            raise Refusal("Finish the game first.")
        return Share(game, request.name, session.player.high_contrast)


def _plausible(text: str) -> str:
    """A guess that is worth keeping while the player chooses a game."""
    word = spelled(text)
    if len(word) not in LENGTHS:
        fault = "short" if len(word) < LENGTHS[0] else "long"
        raise Refusal(f"{quoted(word.upper())} is too {fault}. No turn used.")
    return word

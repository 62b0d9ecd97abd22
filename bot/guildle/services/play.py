"""Playing a private board."""

from datetime import date

from guildle.game.errors import Refusal, quoted
from guildle.game.game import Game, Kind, spelled
from guildle.game.words import DAILY_LENGTH, LENGTHS
from guildle.render.views import Board, CoopBoard, GiveUpWarning, Share, WhichGame
from guildle.services import coop, draw, guards
from guildle.services.context import Visit
from guildle.services.seat import own_game, seated
from guildle.storage import games


async def open_daily(visit: Visit, day: date | None = None) -> Board:
    """Today's board. The button on an earlier day's post opens that day's game while it is live."""
    async with seated(visit) as seat:
        game = next((game for game in seat.live_games if day and game.day == day and game.guesses), None)
        return await seat.board(await seat.open(game or await seat.daily()))


async def practise(visit: Visit, length: int | None = None, usual: int = DAILY_LENGTH) -> Board:
    """Start a practice game, or reopen the unfinished one unless another length is asked for."""
    async with seated(visit) as seat:
        game = next((game for game in seat.live_games if game.kind is Kind.PRACTICE), None)
        if game and length not in (None, game.length):
            if game.started:
                return await seat.board(
                    await seat.open(game), "Finish this game first, or use /wordle giveup."
                )
            await games.delete(seat.tx, game.id)
            game = None
        if game is None:
            await guards.check_pace(seat)
            word = await draw.random_word(seat.tx, length or usual, visit.now, visit.context.random)
            game = seat.new_game(Kind.PRACTICE, word)
        return await seat.board(await seat.open(game))


async def show(visit: Visit, game_id: int) -> Board:
    async with seated(visit) as seat:
        game = await seat.own_game(game_id)
        return await seat.board(await seat.open(game) if game.live else game)


async def peek(visit: Visit, game_id: int) -> Game:
    """Read a game without waiting for any writer, for a reply that cannot be deferred."""
    return await own_game(visit.context.database.reader, visit, game_id)


async def guess(visit: Visit, text: str, game_id: int | None = None) -> Board | WhichGame:
    """Play a word. A refused one costs no turn, and comes back with the board and the reason."""
    async with seated(visit) as seat:
        if seat.repeated:
            return await seat.board(seat.repeated)
        game = await seat.game(game_id)
        if isinstance(game, WhichGame):
            word = _plausible(text)
            fitting = tuple(choice for choice in game.games if choice.length == len(word))
            return WhichGame(fitting or game.games, game.missed, word)
        try:
            game = game.play(text, visit.now)
        except Refusal as refusal:
            return await seat.board(await seat.open(game) if game.live else game, str(refusal))
        await seat.open(game)
        await games.add_last_guess(seat.tx, game, visit.id)
        if not game.live:
            await seat.publish(game)
        return await seat.board(game)


async def give_up(
    visit: Visit, game_id: int | None = None, *, confirmed: bool = False
) -> Board | CoopBoard | WhichGame | GiveUpWarning:
    async with seated(visit) as seat:
        # With no game of their own, whoever may end the channel's board means that one.
        has_own = seat.current or (seat.todays and seat.todays.live and seat.todays.started)
        shared = None if game_id or has_own else await coop.live_board(seat)
        game = shared if shared and coop.may_give_up(visit, shared) else await seat.game(game_id)
        if isinstance(game, WhichGame):
            return game
        if game.kind is Kind.COOP:
            return await coop.give_up(seat, game, confirmed=confirmed)
        if not game.live:
            return await seat.board(game, "This game is already over.")
        if game.scored and not confirmed:
            return GiveUpWarning(await seat.open(game))
        game = await seat.open(game.give_up(visit.now))
        await seat.publish(game)
        return await seat.board(game)


async def share(visit: Visit, game_id: int) -> Share:
    async with seated(visit) as seat:
        game = await seat.own_game(game_id)
        if game.live:
            raise Refusal("Finish the game first.")
        return Share(game, visit.name, seat.player.high_contrast)


def _plausible(text: str) -> str:
    """A guess that is worth keeping while the player chooses a game."""
    word = spelled(text)
    if len(word) not in LENGTHS:
        fault = "short" if len(word) < LENGTHS[0] else "long"
        raise Refusal(f"{quoted(word.upper())} is too {fault}. No turn used.")
    return word

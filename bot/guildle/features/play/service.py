"""Playing a private board."""

from datetime import date
from math import ceil

from guildle.features.coop import service as coop
from guildle.features.coop.results import CoopBoard
from guildle.features.play import boards
from guildle.features.play.results import BoardState, GiveUpWarning, OpenGames, WhichGame
from guildle.game.calendar import HOUR, over_at, read_day
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game, spelled
from guildle.game.kinds import Coop, Practice
from guildle.game.languages import every_letter
from guildle.game.look import Look
from guildle.game.words import DAILY_LENGTH, LENGTHS
from guildle.services import draw, guards
from guildle.services.request import Request
from guildle.services.session import Session, look_of, look_up, open_session, own_game
from guildle.storage import games, puzzles


async def open_daily(request: Request, day: date | None = None, language: str = "") -> BoardState:
    """Today's board. The button on an earlier day's post opens that day's game while it is live."""
    async with open_session(request) as session:
        if language:
            await session.switch_to(language)
        begun = (game for game in session.live_games if day and game.is_daily(day) and game.guesses)
        game = next((game for game in begun if boards.is_played_here(session, game)), None)
        game = await session.make_current(game or await boards.deal_daily(session))
        return await boards.state_of(session, game)


async def practise(
    request: Request,
    length: int | None = None,
    usual: int = DAILY_LENGTH,
    when: str | None = None,
    language: str | None = None,
) -> BoardState:
    """Start a practice game, or reopen the unfinished one unless a different one is asked for."""
    async with open_session(request) as session:
        day = read_day(when, session.today) if when else None
        wanted = language or (None if day else session.player.language) or session.language
        past_word = await _past_word(session, day, length, wanted) if day else None
        game = next((game for game in session.live_games if isinstance(game, Practice)), None)
        if game and (
            length not in (None, game.length)
            or day not in (None, game.replay_of)
            or language not in (None, game.language)
        ):
            if game.started:
                return await boards.show(session, game, Refusal(Reason.PRACTICE_UNFINISHED))
            await games.delete(session.tx, game.id)
            game = None
        if game is None:
            await guards.check_pace(session)
            random = request.resources.random
            word = past_word or await draw.random_word(
                session.tx, length or usual, request.now, random, wanted
            )
            game = session.new_game(Practice, word, wanted, replay_of=day)
        return await boards.show(session, game)


async def show(request: Request, game_id: int) -> BoardState | CoopBoard:
    async with open_session(request) as session:
        game = await session.own_game(game_id)
        return await (coop.show(session, game) if isinstance(game, Coop) else boards.show(session, game))


async def peek(request: Request, game_id: int) -> tuple[Game, Look]:
    """Read a game without waiting for any writer, for a reply that cannot be deferred."""
    return await own_game(request.resources.database.reader, request, game_id), await look_of(request)


async def note_pressed(request: Request, game_id: int) -> None:
    """For a button that only showed or refused something: its game is still the one last dealt with."""
    async with open_session(request) as session:
        if request.id > session.player.last_move_id:  # or its form has been sent meanwhile
            await session.note_move(game_id)


async def list_open(request: Request) -> OpenGames:
    viewer, db = await look_up(request), request.resources.database.reader
    loaded, _ = await games.in_play(db, request.player_id, viewer.today, request.id)
    todays = next((game for game in loaded if viewer.is_todays(game) and game.started), None)
    own = [game for game in loaded if not game.shared and (game.started or not game.is_daily(viewer.today))]
    board = await boards.channels_board(db, request)
    live = [game for game in (*own, board) if game and game.as_of(request.now).live]
    coops = await games.coops_of(db, request.player_id)
    return OpenGames(
        await boards.named(db, sorted(live, key=lambda game: -game.touched_at)),
        tuple(
            game for game in coops if game.channel_id != request.channel_id and game.as_of(request.now).live
        ),
        None if todays else viewer.today,
    )


async def guess(
    request: Request, text: str, game_id: int | None = None
) -> BoardState | CoopBoard | WhichGame:
    """Play a word. A refused one costs no turn, and comes back with the board and the reason."""
    async with open_session(request) as session:
        if repeated := session.repeated:
            return await (
                coop.show(session, repeated)
                if isinstance(repeated, Coop)
                else boards.state_of(session, repeated)
            )
        game = await boards.choose_or_ask(session, game_id)
        if isinstance(game, WhichGame):
            word = _plausible(text)
            fitting = tuple(choice for choice in game.choices if choice.game.length == len(word))
            return WhichGame(fitting or game.choices, game.missed, word)
        if isinstance(game, Coop):
            return await coop.play(session, game.id, game.turns, text)
        try:
            game = game.play(text, request.now)
        except Refusal as refusal:
            return await boards.show(session, game, refusal, text)
        await session.make_current(game)
        await games.add_last_guess(session.tx, game, request.id)
        if not game.live:
            await session.publish(game)
        return await boards.state_of(session, game)


async def give_up(
    request: Request, game_id: int | None = None, *, confirmed: bool = False
) -> BoardState | CoopBoard | WhichGame | GiveUpWarning:
    async with open_session(request) as session:
        game = await boards.choose_or_ask(session, game_id)
        if isinstance(game, WhichGame):
            return game
        if isinstance(game, Coop):
            return await coop.give_up(session, game.id, confirmed=confirmed)
        if not game.live:
            return await boards.show(session, game, Refusal(Reason.ALREADY_OVER))
        if game.scored and not confirmed:
            return GiveUpWarning(await session.make_current(game))
        game = await session.make_current(game.give_up(request.now))
        await session.publish(game)
        return await boards.state_of(session, game)


async def _past_word(session: Session, day: date, length: int | None, language: str) -> str:
    if length not in (None, DAILY_LENGTH):
        raise Refusal(Reason.REPLAY_LENGTH)
    if (wait := over_at(day) - session.request.now) > 0:
        raise Refusal(Reason.PUZZLE_NOT_OVER, day=day, hours=ceil(wait / HOUR))
    if (word := await puzzles.word_on(session.tx, day, language)) is None:
        raise Refusal(Reason.NO_PUZZLE_THAT_DAY, day=day)
    return word


def _plausible(text: str) -> str:
    """A guess that is worth keeping while the player chooses a game."""
    word = spelled(text, every_letter())
    if len(word) < LENGTHS[0]:
        raise Refusal(Reason.TOO_SHORT, word=word)
    if len(word) > LENGTHS[-1]:
        raise Refusal(Reason.TOO_LONG, word=word)
    return word

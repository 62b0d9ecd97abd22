"""Opening a private board, and deciding which one a command means."""

from contextlib import suppress
from dataclasses import replace

from guildle.features.play.results import BoardState, WhichGame
from guildle.game import calendar
from guildle.game.current import Undecided, current_game, is_playing
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game
from guildle.game.kinds import Daily
from guildle.services import draw
from guildle.services.session import Session
from guildle.storage import erasures, games


async def show(session: Session, game: Game, refusal: Refusal | None = None) -> BoardState:
    """A live game becomes the current one."""
    return await state_of(session, await session.make_current(game) if game.live else game, refusal)


async def state_of(session: Session, game: Game, refusal: Refusal | None = None) -> BoardState:
    missed = tuple(other for other in await _settle_missed(session) if other.id != game.id)
    today = session.today
    next_puzzle_at = calendar.instant_of(today + calendar.ONE_DAY, session.zone)
    return BoardState(game, session.player.high_contrast, today, next_puzzle_at, missed, refusal)


def current(session: Session) -> Game | Undecided | None:
    return current_game(session.unsettled, session.player.current_game_id, session.today, session.request.now)


async def choose_or_ask(session: Session, game_id: int | None) -> Game | WhichGame:
    """The game that a button names, or else the current one. Asking stores today's, for its button."""
    meant = current(session) if game_id is None else await session.own_game(game_id)
    if isinstance(meant, Game):
        return await deal_daily(session) if meant.is_daily(session.today) else meant
    choices = list(meant.games) if meant else []
    board = await games.in_channel(session.tx, session.request.channel_id)
    if board and is_playing(board, session.player.id, session.request.now):
        choices.insert(0, board)
    if not choices:
        return await deal_daily(session)
    with suppress(Refusal):  # today's may be barred
        choices.append(await deal_daily(session))
        await games.save(session.tx, choices[-1])
    live = tuple(game for game in choices if game.live)
    return WhichGame(live, await _settle_missed(session)) if live else choices[-1]


async def deal_daily(session: Session) -> Daily:
    """Today's game, drawing its word if nobody has yet. A new one is not stored until it is opened."""
    request, today, todays = session.request, session.today, session.todays
    if todays and todays.started:
        return todays
    deadline = calendar.deadline(today, session.zone)
    if todays:  # only a guess starts the game and fixes its deadline; looking at the board does not
        session.unsettled = [game for game in session.unsettled if game.id != todays.id]
        return replace(
            todays, deadline=deadline, hard=session.player.hard_mode, outcome=None, finished_at=None
        )
    if (erasure := await erasures.find(session.tx, request.player_id)) and erasure.bars(today):
        raise Refusal(Reason.PLAYED_BEFORE_DELETION)
    word = await draw.daily_word(session.tx, today, request.now, request.resources.random)
    return session.new_game(Daily, word, deadline=deadline, day=today)


async def _settle_missed(session: Session) -> tuple[Game, ...]:
    """Close the games that ran out of time. The caller must tell the player about them."""
    expired = [game for game in session.unsettled if not game.live]
    for game in expired:
        await (games.delete(session.tx, game.id) if game.lapsed else games.save(session.tx, game))
    session.unsettled = session.live_games
    return tuple(game for game in expired if not game.lapsed)

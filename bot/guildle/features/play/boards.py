"""Opening a private board, and deciding which one a command means."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from guildle.features.play.results import BoardState, Choice, Uncounted, WhichGame
from guildle.game import calendar
from guildle.game.current import Meant, game_meant
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game
from guildle.game.kinds import Attempt, Coop, Daily
from guildle.game.standings import Source
from guildle.game.zones import likely_zone
from guildle.services import draw, scopes
from guildle.services.request import Request
from guildle.services.session import Session
from guildle.storage import challenges, erasures, games, members, servers
from guildle.storage.engine.database import Connection


async def show(session: Session, game: Game, refusal: Refusal | None = None, typed: str = "") -> BoardState:
    """The game becomes the current one."""
    if game.live:
        game = await session.make_current(game)
    else:
        await session.note_move(game.id)
    return replace(await state_of(session, game), refusal=refusal, typed=typed)


async def state_of(session: Session, game: Game) -> BoardState:
    missed = tuple(other for other in await _settle_missed(session) if other.id != game.id)
    if bounced := session.player.reminders_bounced:  # they are told once
        await session.update(replace(session.player, reminders_bounced=False))
    today = session.today
    earlier = (
        other
        for other in session.live_games
        if isinstance(other, Daily) and other.day < today and other.language == game.language
    )
    return BoardState(
        game,
        session.look,
        today,
        next_puzzle_at=calendar.instant_of(today + calendar.ONE_DAY, session.zone),
        hints_allowed=await _hints_allowed(session, game),
        in_server=session.request.server_id is not None,
        uncounted=await _why_uncounted(session, game) if isinstance(game, Daily) else None,
        offer_zone=game.is_daily() and not game.live and session.player.timezone is None,
        likely_zone=likely_zone(session.request.locale),
        missed=missed,
        reminders_bounced=bounced,
        still_open=next((other for other in earlier if other.started and game.is_daily(today)), None),
    )


async def choose_or_ask(session: Session, game_id: int | None) -> Game | WhichGame:
    """The game that a button names, or that a typed command means. Asking stores today's, for its button."""
    request = session.request
    if game_id is not None:
        game = await session.own_game(game_id)
        return await deal_daily(session) if session.is_todays(game) else game
    board = await games.latest_in_channel(session.tx, request.channel_id)
    board = board and board.as_of(request.now)
    current = session.current
    stranded = False
    if current and current.is_daily() and not is_played_here(session, current):
        stranded, current = await _is_stranded(session, current), None
    meant = game_meant(
        session.player, current, board, request.channel_id, session.today, session.language, request.now
    )
    if meant is Meant.TODAYS and not stranded:
        return await deal_daily(session)
    if meant is Meant.CURRENT and current and not _could_spoil(session, current):
        return current
    choices = [
        game for game in (board, *session.live_games) if game and game.live and not session.is_todays(game)
    ]
    choices.sort(key=lambda game: (game.id != session.player.current_game_id, -game.touched_at))
    with suppress(Refusal):  # today's may be barred
        if (todays := await deal_daily(session)).live:
            await games.save(session.tx, todays)
            choices.append(todays)
    if choices:
        return WhichGame(await named(session.tx, choices), await _settle_missed(session))
    return current if current and current.started and not current.shared else await deal_daily(session)


def is_played_here(session: Session, daily: Game) -> bool:
    """A server has one language, but a game from anywhere can be carried on in a DM."""
    return daily.language == session.language or session.request.server_id is None


async def _is_stranded(session: Session, daily: Game) -> bool:
    """Unfinished, and in a language that none of their servers plays: it may have been begun right here."""
    if not (daily.live and daily.started):
        return False
    homes = await servers.of_player(session.tx, session.player.id)
    return all(session.request.resources.language_of(home) != daily.language for home in homes)


async def channels_board(db: Connection, request: Request) -> Coop | None:
    board = await games.in_channel(db, request.channel_id)
    return board if board and board.as_of(request.now).live else None


async def named(db: Connection, open_games: Sequence[Game]) -> tuple[Choice, ...]:
    return tuple([Choice(game, await _setters_name(db, game)) for game in open_games])


async def deal_daily(session: Session) -> Daily:
    """Today's game, drawing its word if nobody has yet. A new one is not stored until it is opened."""
    request, today, todays = session.request, session.today, session.todays
    if todays and todays.started:
        return todays
    deadline, own_clock = calendar.deadline(today, session.zone), session.player.timezone is not None
    if todays:  # only a guess starts the game and fixes its deadline; looking at the board does not
        session.unsettled = [game for game in session.unsettled if game.id != todays.id]
        return replace(
            todays,
            deadline=deadline,
            own_clock=own_clock,
            hard=session.player.hard_mode,
            outcome=None,
            finished_at=None,
        )
    if (erasure := await erasures.find(session.tx, request.player_id)) and erasure.bars(today):
        raise Refusal(Reason.PLAYED_BEFORE_DELETION)
    word = await draw.daily_word(session.tx, today, request.now, request.resources.random, session.language)
    return session.new_game(Daily, word, session.language, deadline=deadline, day=today, own_clock=own_clock)


def _could_spoil(session: Session, game: Game) -> bool:
    """Someone in the middle of their daily, who has only looked at a public board, may be typing its word."""
    onlooker = isinstance(game, Coop) and session.player.id not in (game.player_id, *game.authors)
    return onlooker and bool(session.todays and session.todays.live and session.todays.started)


async def _setters_name(db: Connection, game: Game) -> str | None:
    if isinstance(game, Coop):
        return await members.name(db, game.server_id, game.player_id)
    if isinstance(game, Attempt) and (challenge := await challenges.get(db, game.challenge_id)):
        return await members.name(db, challenge.server_id, challenge.setter_id or 0)
    return None


async def _why_uncounted(session: Session, game: Daily) -> Uncounted | None:
    """In this server; or from a DM, in every one of theirs."""
    tx, request = session.tx, session.request
    if request.server_id and await members.is_removed(
        tx, request.server_id, game.player_id, Source.guildle, game.day
    ):
        return Uncounted.REMOVED
    if game.own_clock:
        return None
    closings = [each.closes(game.day) for each in await _calendars(session)]
    return Uncounted.LATE if closings and (game.finished_at or request.now) > max(closings) else None


async def _calendars(session: Session) -> list[calendar.Calendar]:
    tx, request = session.tx, session.request
    if request.server_id:
        return [calendar.Calendar(session.server_zone, await servers.former_zones(tx, request.server_id))]
    homes = await servers.of_player(tx, request.player_id)
    return [await scopes.calendar_of(tx, request.resources, home) for home in homes]


async def _hints_allowed(session: Session, game: Game) -> bool:
    """Where the result counts: a challenge's own server, or else this one."""
    if isinstance(game, Attempt) and (challenge := await challenges.get(session.tx, game.challenge_id)):
        return (await servers.get(session.tx, challenge.server_id)).hints
    return session.hints_allowed


async def _settle_missed(session: Session) -> tuple[Game, ...]:
    """Close the games that ran out of time. The caller must tell the player about them."""
    expired = [game for game in session.unsettled if not game.live]
    for game in expired:
        if not game.lapsed:
            await games.save(session.tx, game)
        elif game.id != session.player.current_game_id:  # whose end may still be a reason to ask
            await games.delete(session.tx, game.id)
    session.unsettled = session.live_games
    return tuple(game for game in expired if not game.lapsed)

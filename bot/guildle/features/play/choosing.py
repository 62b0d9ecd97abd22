"""Which game a typed command means. A scored turn is never spent on a guess that may be another game's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.series import Puzzle
from guildle.services.attempts import attempt_at, unjoined
from guildle.services.draw import deal_daily
from guildle.services.request import Request
from guildle.services.session import Session, look_up, own_game
from guildle.storage import challenges, games, members, servers
from guildle.storage.engine.database import Connection

_IDLE = HOUR
_JUST_NOW = 10 * MINUTE


class Choice(NamedTuple):
    game: Game
    setter: str | None  # whoever set or started it, if a channel's post shows it


@dataclass(frozen=True)
class WhichGame:
    """The question for a player whose command could mean several games."""

    choices: tuple[Choice, ...]
    missed: tuple[Game, ...]  # they ran out of time while the player was away
    word: str = ""  # the guess that waits for the answer


@dataclass(frozen=True)
class OpenGames:
    choices: tuple[Choice, ...]
    elsewhere: tuple[Game, ...]  # shared boards in other channels
    unplayed: Puzzle | None  # today's, if it is yet to be started


async def choose_or_ask(session: Session, game_id: int | None, word: str = "") -> Game | WhichGame:
    """The game that a button names, or that a typed command means."""
    if game_id is not None:
        return await named_game(session, game_id)
    current, stranded = session.current, False
    if current and current.puzzle and not is_played_here(session, current.puzzle):
        stranded, current = await _is_stranded(session, current, current.puzzle), None
    posted = [game for game in await _just_posted(session) if not word or game.rules.has_room_for(word)]
    doubtful = posted or stranded or (current and _is_unclear(session, current))
    if doubtful and (question := await which_game(session, posted)):
        return question
    if current is None or current.puzzle == session.puzzle:
        return await deal_daily(session)
    if doubtful:  # there is nothing left to play, so they see the game that has just ended
        return current if current.started and not current.shared else await deal_daily(session)
    return current if current.live else await deal_daily(session)


async def which_game(session: Session, posted: Sequence[Game] = ()) -> WhichGame | None:
    """None if there is nothing to play."""
    choices = await _candidates(session, posted)
    return WhichGame(await _named(session.tx, choices), await session.settle_missed()) if choices else None


def is_at_hand(session: Session, game: Game) -> bool:
    """Whether it is the player's current game, last touched within the hour, and playable here."""
    player, request = session.player, session.request
    recent = game.id == player.current_game_id and request.now - player.last_move_at < _IDLE
    return recent and game.is_open_to(player.id, request.channel_id)


async def named_game(session: Session, game_id: int) -> Game:
    """A button names a game, or a challenge that the player had not joined when it was shown."""
    try:
        game = await own_game(session.tx, session.request, game_id)
    except Refusal:
        if challenge := await challenges.get(session.tx, game_id):
            return await attempt_at(session, challenge)
        raise
    return await deal_daily(session) if game.puzzle == session.puzzle else game


def is_played_here(session: Session, puzzle: Puzzle) -> bool:
    """A server plays one series, but a game from anywhere can be carried on in a DM."""
    return puzzle.series == session.series or session.request.server_id is None


async def list_open(request: Request) -> OpenGames:
    viewer, db = await look_up(request), request.db
    loaded, _repeated = await games.in_play(
        db, request.player_id, viewer.today, request.id, request.channel_id
    )
    begun = any(game.puzzle == viewer.puzzle and game.started for game in loaded)
    live = [
        game
        for game in loaded
        if game.as_of(request.now).live
        and game.is_open_to(request.player_id, request.channel_id)
        and (game.started or not game.puzzle or game.puzzle.day != viewer.today)
    ]
    shared = await games.shared_with(db, request.player_id)
    return OpenGames(
        await _named(db, [*sorted(live, key=lambda game: -game.touched_at), *await unjoined(db, viewer)]),
        tuple(
            game for game in shared if game.channel_id != request.channel_id and game.as_of(request.now).live
        ),
        None if begun else viewer.puzzle,
    )


async def _just_posted(session: Session) -> list[Game]:
    """The channel's live board and its fresh challenges, if they came after the player's last move."""
    now, board = session.request.now, session.channels_board
    fresh = [game for game in await unjoined(session.tx, session) if now - game.started_at <= _JUST_NOW]
    # Discord's ids rise with time.
    return [game for game in (board, *fresh) if game and game.live and game.id > session.player.last_move_id]


def _is_unclear(session: Session, current: Game) -> bool:
    """Whether to ask before using the current game. docs/playing.md lists the cases."""
    if current.puzzle == session.puzzle or (current.puzzle and current.lapsed):
        return False
    if current.finished_at:
        return session.request.now - current.finished_at <= _JUST_NOW
    return not is_at_hand(session, current) or _could_spoil(session, current)


def _could_spoil(session: Session, game: Game) -> bool:
    """Someone in the middle of their daily, who has only looked at a public board, may be typing its word."""
    onlooker = game.shared and session.player.id not in (game.player_id, *game.authors)
    return onlooker and bool(session.todays and session.todays.live and session.todays.started)


async def _is_stranded(session: Session, game: Game, puzzle: Puzzle) -> bool:
    """Whether it is unfinished, and its server has since changed to another series."""
    if not (game.live and game.started):
        return False
    homes = await servers.of_player(session.tx, session.player.id)
    return all(session.request.resources.series_of(home) != puzzle.series for home in homes)


async def _candidates(session: Session, posted: Sequence[Game]) -> list[Game]:
    """The current game first and today's daily last. That one is stored, so that a button can name it."""
    others = {game.id: game for game in (*posted, session.channels_board, *session.live_games) if game}
    choices = [game for game in others.values() if game.live and game.puzzle != session.puzzle]
    choices.sort(key=lambda game: (game.id != session.player.current_game_id, -game.touched_at))
    with suppress(Refusal):  # they may have played today's before deleting their data
        if (todays := await deal_daily(session)).live:
            await games.save(session.tx, todays)
            choices.append(todays)
    return choices


async def _named(db: Connection, open_games: Sequence[Game]) -> tuple[Choice, ...]:
    return tuple([Choice(game, await _setters_name(db, game)) for game in open_games])


async def _setters_name(db: Connection, game: Game) -> str | None:
    if not (game.server_id and game.post_subject):
        return None
    challenge = await challenges.get(db, game.post_subject)
    return await members.name(db, game.server_id, challenge.setter_id if challenge else game.player_id)

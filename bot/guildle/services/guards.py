"""Checks that the games beyond the daily one share."""

from guildle.game.calendar import HOUR
from guildle.game.errors import Refusal
from guildle.game.series import series_named
from guildle.game.words import is_rude
from guildle.people.access import Blocked, ChannelAccess
from guildle.services.request import Request
from guildle.services.session import Session
from guildle.storage import erasures, games, members, puzzles
from guildle.storage.engine.database import Connection

GAMES_AN_HOUR = 30


async def check_pace(session: Session) -> None:
    started = await games.extra_games_since(session.tx, session.player.id, session.request.now - HOUR)
    if started >= GAMES_AN_HOUR:
        raise Refusal(
            "That makes {limit} games in an hour, which is the limit. Take a short break!",
            limit=GAMES_AN_HOUR,
        )


async def check_not_removed(db: Connection, request: Request) -> None:
    """For whatever would make the bot post in the server."""
    if request.server_id and await members.is_removed(db, request.server_id, request.player_id):
        raise Refusal("An admin has left you off this server's boards, so you can play here only in private.")


def check_channel(request: Request, access: ChannelAccess) -> int:
    """The id of the server, if the bot can post where the request came from."""
    server_id = request.server()
    if access.obstacle:
        raise Blocked(access.obstacle)
    return server_id


async def check_public_word(session: Session, word: str, language: str) -> None:
    """Others will see this word.

    A live daily word is refused only to someone who knows it: to anyone else, that would reveal it.
    """
    if is_rude(word, language):
        raise Refusal("I will not show that word to others. Please pick another.")
    series, now = series_named(language), session.request.now
    if day := (await puzzles.live_words(session.tx, series, now)).get(word):
        game = await games.on(session.tx, session.player.id, day, series)
        erasure = await erasures.find(session.tx, session.player.id)
        if (game and game.is_finished_by(now)) or (erasure and erasure.bars(day)):
            raise Refusal("Others can still play that as their daily word. Please pick another.")

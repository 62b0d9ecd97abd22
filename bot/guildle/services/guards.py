"""Checks that the games beyond the daily one share."""

from guildle.game.access import Blocked, ChannelAccess
from guildle.game.calendar import HOUR, oldest_live_day
from guildle.game.errors import Reason, Refusal
from guildle.game.words import is_rude
from guildle.services.request import Request
from guildle.services.session import Session
from guildle.storage import erasures, games, puzzles

GAMES_AN_HOUR = 30


async def check_pace(session: Session) -> None:
    if (
        await games.extra_games_since(session.tx, session.player.id, session.request.now - HOUR)
        >= GAMES_AN_HOUR
    ):
        raise Refusal(Reason.TOO_MANY_GAMES, limit=GAMES_AN_HOUR)


def check_channel(request: Request, access: ChannelAccess) -> int:
    """The id of the server, if the bot can post where the visitor is."""
    server_id = request.server()
    if access.obstacle:
        raise Blocked(access.obstacle)
    return server_id


async def check_public_word(session: Session, word: str, language: str) -> None:
    """Others will see this word.

    A live daily word is refused only to someone who knows it: to anyone else, that would reveal it.
    """
    if is_rude(word, language):
        raise Refusal(Reason.NOT_FOR_PUBLIC)
    for day, daily_word in (
        await puzzles.since(session.tx, oldest_live_day(session.request.now), language)
    ).items():
        if daily_word == word:
            game = await games.on(session.tx, session.player.id, day, language)
            erasure = await erasures.find(session.tx, session.player.id)
            if (game and game.started and not game.as_of(session.request.now).live) or (
                erasure and erasure.bars(day)
            ):
                raise Refusal(Reason.LIVE_DAILY_WORD)

"""Checks that the games beyond the daily one share."""

from guildle.game.access import Blocked, ChannelAccess
from guildle.game.calendar import HOUR, oldest_live_day
from guildle.game.errors import Refusal
from guildle.game.words import LENGTHS, is_slur
from guildle.services.context import Visit
from guildle.services.seat import Seat
from guildle.storage import erasures, games, puzzles

GAMES_AN_HOUR = 30


async def check_pace(seat: Seat) -> None:
    if await games.extra_games_since(seat.tx, seat.player.id, seat.visit.now - HOUR) >= GAMES_AN_HOUR:
        raise Refusal(f"That makes {GAMES_AN_HOUR} games in an hour, which is the limit. Take a short break!")


def check_channel(visit: Visit, access: ChannelAccess) -> int:
    """The id of the server, if the bot can post where the visitor is."""
    server_id = visit.server()
    if access.obstacle:
        raise Blocked(access.obstacle)
    return server_id


async def check_public_word(seat: Seat, word: str) -> None:
    """Others will see this word.

    A live daily word is refused only to someone who knows it: to anyone else, that would reveal it.
    """
    if len(word) in LENGTHS and is_slur(word):
        raise Refusal("I will not show that word to others. Please pick another.")
    for day, daily_word in (await puzzles.since(seat.tx, oldest_live_day(seat.visit.now))).items():
        if daily_word == word:
            game = await games.on(seat.tx, seat.player.id, day)
            erasure = await erasures.find(seat.tx, seat.player.id)
            if (game and game.started and not game.as_of(seat.visit.now).live) or (
                erasure and erasure.bars(day)
            ):
                raise Refusal("Others can still play that as their daily word. Please pick another.")

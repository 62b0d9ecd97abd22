"""Which game a typed command means. A scored turn is never spent on a guess that may be another game's."""

from datetime import date
from enum import Enum, auto

from guildle.game.calendar import HOUR, MINUTE
from guildle.game.game import Game
from guildle.game.kinds import Coop
from guildle.game.people import Player

IDLE = HOUR
JUST_ENDED = 10 * MINUTE


class Meant(Enum):
    TODAYS = auto()
    CURRENT = auto()
    UNCLEAR = auto()  # so the player is asked


def game_meant(
    player: Player,
    current: Game | None,
    channels_board: Coop | None,
    channel_id: int,
    today: date,
    language: str,
    now: int,
) -> Meant:
    """``current`` is the game that the player last dealt with, and ``channels_board`` the latest here."""
    # Discord's ids rise with time.
    if channels_board and channels_board.id > player.last_move_id and _is_fresh(channels_board, now):
        return Meant.UNCLEAR
    if current is None or current.is_daily(today, language) or (current.is_daily() and current.lapsed):
        return Meant.TODAYS
    if current.live:
        at_hand = 0 <= now - player.last_move_at < IDLE and current.is_open_to(player.id, channel_id)
        return Meant.CURRENT if at_hand else Meant.UNCLEAR
    return Meant.UNCLEAR if _is_fresh(current, now) else Meant.TODAYS


def _is_fresh(game: Game, now: int) -> bool:
    return game.finished_at is None or now - game.finished_at <= JUST_ENDED

"""Which game a command means when it names none."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from guildle.game.calendar import HOUR
from guildle.game.game import Game
from guildle.game.kinds import Coop

FRESH = HOUR
RECENT = 6 * HOUR


@dataclass(frozen=True)
class Undecided:
    """The player must say which game they mean."""

    games: tuple[Game, ...]


def current_game(
    games: Sequence[Game], last_opened: int | None, today: date, now: int
) -> Game | Undecided | None:
    """The game meant among a player's unsettled ones. None means today's daily.

    A game that ran out of time since the player last saw it raises the question too: their next
    guess was probably meant for it.
    """
    for game in games:
        if game.id == last_opened and game.live and now - game.touched_at <= FRESH:
            return game
    others = [game for game in games if not game.is_daily(today) and now - game.touched_at <= RECENT]
    if others := [game for game in others if not (game.is_daily() and game.lapsed)]:
        return Undecided(tuple(sorted(others, key=lambda game: -game.touched_at)))
    return None


def is_playing(board: Coop, player_id: int, now: int) -> bool:
    """Whether a command from this player, in the board's channel, might be meant for it."""
    return player_id in (board.player_id, *board.authors) and now - board.touched_at <= FRESH

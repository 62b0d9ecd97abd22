"""The rules that sharing one board adds."""

from dataclasses import replace

from guildle.game.calendar import HOUR, MINUTE
from guildle.game.current import FRESH
from guildle.game.errors import Refusal
from guildle.game.game import Game

IDLE_LIMIT = 2 * HOUR
WAIT_BETWEEN_OWN_ROWS = 2 * MINUTE


def check_turn(game: Game, player_id: int, now: int) -> None:
    """Whoever played the last row leaves the next one to the others for a while."""
    game.require_live()
    wait = game.touched_at + WAIT_BETWEEN_OWN_ROWS - now
    if game.authors and game.authors[-1] == player_id and wait > 0:
        raise Refusal(f"You played the last row. Let someone else go, or try again in {wait} seconds.")


def play(game: Game, text: str, player_id: int, now: int) -> Game:
    check_turn(game, player_id, now)
    return replace(game.play(text, now), authors=(*game.authors, player_id), deadline=now + IDLE_LIMIT)


def is_playing(game: Game, player_id: int, now: int) -> bool:
    """Whether a command from this player, in the board's channel, might be meant for it."""
    return player_id in (game.player_id, *game.authors) and now - game.touched_at <= FRESH

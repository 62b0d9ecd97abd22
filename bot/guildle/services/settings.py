"""A player's own settings."""

from dataclasses import replace
from typing import Any

from guildle.game.errors import Refusal
from guildle.game.people import Player
from guildle.game.zones import find_zone
from guildle.render.views import Settings
from guildle.services.context import Visit
from guildle.services.seat import seated
from guildle.storage import games


async def change(visit: Visit, clear: str | None = None, **chosen: object) -> Settings:
    """Apply the choices that are not None, and reset the one named by ``clear``."""
    changes = changed_fields(Player(visit.player_id), chosen, clear)
    async with seated(visit) as seat:
        if changes:
            await seat.update(replace(seat.player, **changes))
        live = seat.live_games
        if "hard_mode" in changes:
            live = [game.with_hard_mode(seat.player.hard_mode) for game in live]
            for game in live:
                await games.save(seat.tx, game)
        waiting = seat.player.hard_mode and not all(game.hard for game in live)
        return Settings(seat.player, visit.context.default_zone, bool(changes), hard_mode_waits=waiting)


def changed_fields(defaults: object, chosen: dict[str, object], clear: str | None) -> dict[str, Any]:
    """A command's options as new values for the fields of the same names."""
    changes = {name: value for name, value in chosen.items() if value is not None}
    if "timezone" in changes:
        changes["timezone"] = find_zone(str(changes["timezone"]))
    if clear in changes:
        raise Refusal(f"You asked both to set and to clear {clear}. Choose one.")
    if clear:
        changes[clear] = getattr(defaults, clear)
    return changes

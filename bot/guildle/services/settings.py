"""A player's own settings."""

from dataclasses import replace
from typing import Any

from guildle.game import zones
from guildle.game.errors import Refusal
from guildle.game.people import Player
from guildle.render.views import Settings
from guildle.services.context import Job, Visit
from guildle.services.seat import Seat, seated
from guildle.storage import games


async def current(visit: Visit) -> Player:
    async with seated(visit) as seat:
        return seat.player


async def change(visit: Visit, clear: str | None = None, **chosen: object) -> Settings:
    """Apply the choices that are not None, and reset the one named by ``clear``."""
    changes = changed_fields(Player(visit.player_id), chosen, clear)
    async with seated(visit) as seat:
        if changes:
            await seat.update(_rescheduled(seat, replace(seat.player, **changes), changes))
        live = seat.live_games
        if "hard_mode" in changes:
            live = [game.with_hard_mode(seat.player.hard_mode) for game in live]
            for game in live:
                await games.save(seat.tx, game)
        waiting = seat.player.hard_mode and not all(game.hard for game in live)
        return Settings(seat.player, visit.context.default_zone, bool(changes), hard_mode_waits=waiting)


async def suggest_zones(visit: Visit, typed: str) -> list[str]:
    return zones.suggest_zones(typed)


def _rescheduled(seat: Seat, player: Player, changes: dict[str, Any]) -> Player:
    """The player with their next reminder worked out."""
    context = seat.visit.context
    if (
        changes.get("reminder_hour") is not None
        and player.timezone is None
        and seat.zone != context.default_zone
    ):
        player = replace(player, timezone=seat.zone)  # they meant the hour on this server's clock
    seat.jobs.add(Job.REMINDERS)
    return player.reminded_after(seat.visit.now, context.default_zone)


def changed_fields(defaults: object, chosen: dict[str, object], clear: str | None) -> dict[str, Any]:
    """A command's options as new values for the fields of the same names."""
    changes = {name: value for name, value in chosen.items() if value is not None}
    if "timezone" in changes:
        changes["timezone"] = zones.find_zone(str(changes["timezone"]))
    if clear and clear in changes:
        raise Refusal(f"You asked both to set and to clear {clear.removesuffix('_id')}. Choose one.")
    if clear:
        changes[clear] = getattr(defaults, clear)
    return changes

"""A player's own settings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from guildle.features.reminders import service as reminders
from guildle.features.settings.moving import move
from guildle.game.errors import Refusal
from guildle.game.kinds import Daily
from guildle.parsing import zones
from guildle.people.player import Player
from guildle.services.options import changed_fields, edited_fields
from guildle.services.request import Request
from guildle.services.session import Session, look_up, open_session
from guildle.storage import games, players, posts


@dataclass(frozen=True)
class Settings:
    player: Player
    today: date
    changed: Collection[str]  # the names of the settings that were asked for
    hard_mode_waits: bool
    now: int
    language: str  # of the words in DMs
    skipped: list[Daily]  # puzzles that a move east has jumped over, which are still open
    todays_waits: bool = False  # the move has brought a new one
    refused: Refusal | None = None  # why one of a form's edits was not saved


@dataclass(frozen=True)
class ZoneChoices:
    zones: list[ZoneInfo]
    now: int


async def change(request: Request, clear: str | None = None, **chosen: object) -> Settings:
    """Apply the choices that are not None, and reset the one named by ``clear``."""
    return await _apply(request, changed_fields(Player(request.player_id), chosen, clear))


async def for_form(request: Request) -> Player:
    """It waits for no writer, as a form cannot be deferred."""
    return await players.get(request.db, request.player_id) or Player(request.player_id)


async def save_form(request: Request, edits: Mapping[str, str]) -> Settings:
    changes, refused = edited_fields(edits)
    return replace(await _apply(request, changes), refused=refused)


async def _apply(request: Request, asked: dict[str, Any]) -> Settings:
    async with open_session(request) as session:
        day_before = session.today
        changes = asked | _reminder_changes(session, asked)
        zone = changes.get("timezone", session.player.timezone)
        skipped = await move(session, zone) if zone != session.player.timezone else []
        if changes:
            player = replace(session.player, **changes)
            await session.update(**vars(player.reminded_after(request.now, request.resources.default_zone)))
            request.resources.wake(reminders.SENDING_JOB)
        if "show_words" in changes:  # recaps tell of skill and luck only for those who allow it
            await posts.touch_player(session.tx, request.player_id)
        live = session.live_games
        if "hard_mode" in changes:
            live = [game.with_hard_mode(session.player.hard_mode) for game in live]
            for game in live:
                await games.save(session.tx, game)
        waiting = session.player.hard_mode and not all(game.hard for game in live if game.is_classic)
        return Settings(
            session.player,
            session.today,
            changes.keys(),
            hard_mode_waits=waiting,
            now=request.now,
            language=request.resources.series_of(session.server, session.player).language,
            skipped=skipped,
            todays_waits=session.today != day_before,
        )


async def zone_choices(request: Request) -> ZoneChoices:
    """The zone that they follow now comes first."""
    here = (await look_up(request)).zone
    return ZoneChoices(list(dict.fromkeys([here, *map(ZoneInfo, zones.COMMON_ZONES)])), request.now)


def _reminder_changes(session: Session, changes: dict[str, Any]) -> dict[str, Any]:
    """Someone with no zone of their own means the hour on their server's clock, so they take its zone."""
    if "reminder_hour" not in changes:
        return {}
    zoneless = changes.get("timezone", session.player.timezone) is None
    elsewhere = session.server_zone != session.request.resources.default_zone
    takes_zone = changes["reminder_hour"] is not None and zoneless and elsewhere
    return {"reminders_bounced": False} | ({"timezone": session.server_zone} if takes_zone else {})

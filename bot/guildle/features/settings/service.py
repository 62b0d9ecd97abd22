"""A player's own settings."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from guildle.features.reminders import service as reminders
from guildle.game.calendar import deadline
from guildle.game.errors import Refusal
from guildle.game.kinds import Daily
from guildle.parsing import zones
from guildle.people.player import Player
from guildle.services.draw import deal_daily
from guildle.services.options import changed_fields
from guildle.services.request import Request
from guildle.services.session import Session, look_up, open_session
from guildle.storage import games, posts, servers


@dataclass(frozen=True)
class Settings:
    player: Player
    default_zone: ZoneInfo
    changed: bool
    hard_mode_waits: bool
    now: int
    language: str  # of the words in DMs
    skipped: Daily | None = None  # the puzzle that a move east has jumped over, which is still open
    todays_waits: bool = False  # the move has brought a new one


@dataclass(frozen=True)
class ZoneChoices:
    zones: list[ZoneInfo]
    now: int


async def change(request: Request, clear: str | None = None, **chosen: object) -> Settings:
    """Apply the choices that are not None, and reset the one named by ``clear``."""
    changes = changed_fields(Player(request.player_id), chosen, clear)
    async with open_session(request) as session:
        skipped, day_before = None, session.today
        if changes:
            player = await _moved(session, _rescheduled(session, replace(session.player, **changes), changes))
            if player.timezone and player.timezone != session.player.timezone:
                skipped = await _carry_over(
                    session, player.today(request.now, player.timezone), player.timezone
                )
            await session.update(**vars(player))
        if "show_words" in changes:  # recaps tell of skill and luck only for those who allow it
            await posts.touch_player(session.tx, request.player_id)
        live = session.live_games
        if "hard_mode" in changes:
            live = [game.with_hard_mode(session.player.hard_mode) for game in live]
            for game in live:
                await games.save(session.tx, game)
        waiting = session.player.hard_mode and not all(game.hard for game in live)
        return Settings(
            session.player,
            request.resources.default_zone,
            bool(changes),
            hard_mode_waits=waiting,
            now=request.now,
            language=request.resources.series_of(session.server, session.player).language,
            skipped=skipped,
            todays_waits=session.today > day_before,
        )


async def zone_choices(request: Request) -> ZoneChoices:
    """The zone that they follow now comes first."""
    here = (await look_up(request)).zone
    return ZoneChoices(list(dict.fromkeys([here, *map(ZoneInfo, zones.COMMON_ZONES)])), request.now)


async def _moved(session: Session, player: Player) -> Player:
    """If their zone has changed, with the furthest puzzle that they had reached anywhere."""
    before, request = session.player, session.request
    if player.timezone == before.timezone:
        return player
    homes = [server.timezone for server in await servers.of_player(session.tx, player.id)] or [None]
    reached = [before.today(request.now, zone or request.resources.default_zone) for zone in homes]
    return replace(
        player, earliest_day=max(*reached, await games.latest_day(session.tx, player.id) or date.min)
    )


async def _carry_over(session: Session, new_today: date, zone: ZoneInfo) -> Daily | None:
    """A move costs nobody a puzzle. Returns today's, if the new zone has left it behind unfinished."""
    if new_today <= session.today and not (session.todays and session.todays.started):
        return None
    with suppress(Refusal):  # today's may be barred
        if (game := await deal_daily(session)).live:
            game = replace(game, deadline=max(game.deadline or 0, deadline(game.day, zone)), own_clock=True)
            await session.store(game)
            return game if new_today > game.day else None
    return None


def _rescheduled(session: Session, player: Player, changes: dict[str, Any]) -> Player:
    """The player with their next reminder worked out."""
    resources = session.request.resources
    if (
        changes.get("reminder_hour") is not None
        and player.timezone is None
        and session.zone != resources.default_zone
    ):
        player = replace(player, timezone=session.zone)  # they meant the hour on this server's clock
    if "reminder_hour" in changes:
        player = replace(player, reminders_bounced=False)
    resources.wake(reminders.SENDING_JOB)
    return player.reminded_after(session.request.now, resources.default_zone)

"""Reminders by DM, for players who asked for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from typing import Any

from guildle.features.reminders.results import Reminder
from guildle.game.access import ChannelLost, DMsClosed, TooFast
from guildle.game.calendar import HOUR, MINUTE
from guildle.game.people import Player
from guildle.services.resources import Job, Resources
from guildle.storage import erasures, games, players, servers
from guildle.storage.engine.database import Connection

log = logging.getLogger(__name__)

TOO_LATE = 2 * HOUR
A_SECOND = 20  # of the 50 requests that Discord allows, which leaves room for posts
SECONDS_BETWEEN_NEW_CHANNELS = 15

Send = Callable[[int, Reminder], Awaitable[None]]  # is given the DM channel's id


async def open_next(resources: Resources, open_channel: Callable[[int], Awaitable[int]]) -> int | None:
    """Open the DM channel of one player who wants reminders and has none. Returns when to open another."""
    if (player := await players.next_without_dm_channel(resources.database.reader)) is None:
        return None
    try:
        await _update(resources, player, dm_channel_id=await open_channel(player.id))
    except DMsClosed:
        await _turn_off(resources, player)
    except TooFast:
        return resources.now() + 10 * MINUTE
    resources.wake(Job.REMINDERS)
    return resources.now() + SECONDS_BETWEEN_NEW_CHANNELS


async def remind_next(resources: Resources, send: Send) -> int | None:
    """Send a second's worth of the reminders that are due, and return when to look again."""
    now = resources.now()
    earliest = await players.next_to_remind(resources.database.reader, A_SECOND)
    if not (due := [player for player in earliest if (player.remind_at or 0) <= now]):
        return earliest[0].remind_at if earliest else None
    outcomes = await asyncio.gather(
        *(_remind(resources, player, now, send) for player in due), return_exceptions=True
    )
    failures = 0
    for player, outcome in zip(due, outcomes, strict=True):
        if isinstance(outcome, BaseException):
            failures += 1
            fate = "will be tried again" if isinstance(outcome, TooFast) else "could not be sent"
            log.warning("The reminder for player %s %s: %s", player.id, fate, outcome)
    # When most fail, the trouble is not theirs, and the next batch would meet it too.
    return now + MINUTE if failures > outcomes.count(True) else now


async def _remind(resources: Resources, player: Player, now: int, send: Send) -> bool:
    """Whether one was sent. The next is set first: after a crash, none is better than a second."""
    due_at = player.remind_at or now
    day = player.today(due_at, resources.default_zone)
    async with resources.transaction() as tx:
        if await players.lock(tx, player.id) != player:
            return False
        await players.save(tx, player.reminded_after(now, resources.default_zone))
        homes = (home.language for home in await servers.of_player(tx, player.id))
        language = player.language or next(filter(None, homes), resources.default_language)
        reminder = await _reminder(tx, player.id, day, now, language)
    if reminder and (now - due_at >= TOO_LATE or player.today(now, resources.default_zone) != day):
        log.warning(
            "The reminder for player %s was dropped, %s minutes late", player.id, (now - due_at) // MINUTE
        )
    elif reminder and player.dm_channel_id:
        try:
            await send(player.dm_channel_id, reminder)
            return True
        except DMsClosed:
            await _turn_off(resources, player)
        except ChannelLost:
            await _update(resources, player, dm_channel_id=None)
        except TooFast:
            await _update(resources, player, remind_at=due_at)
            raise
    return False


async def _turn_off(resources: Resources, player: Player) -> None:
    await _update(resources, player, reminder_hour=None, remind_at=None, reminders_bounced=True)


async def _update(resources: Resources, player: Player, **changes: Any) -> None:
    """Store the changes, unless the player has changed their reminder meanwhile."""
    async with resources.transaction() as tx:
        stored = await players.lock(tx, player.id)
        if stored and stored.reminder_hour == player.reminder_hour:
            await players.save(tx, replace(stored, **changes))


async def _reminder(db: Connection, player_id: int, day: date, now: int, language: str) -> Reminder | None:
    game, erasure = await games.on(db, player_id, day), await erasures.find(db, player_id)
    if game and game.started:
        return Reminder(day, game, game.language) if game.as_of(now).live else None
    return None if erasure and erasure.bars(day) else Reminder(day, None, language)

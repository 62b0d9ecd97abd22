"""Reminders by DM, for players who asked for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from guildle.game.calendar import HOUR, MINUTE
from guildle.game.kinds import Daily
from guildle.game.series import Series
from guildle.people.access import ChannelLost, DMsClosed, TooFast
from guildle.people.player import Player
from guildle.services.resources import Resources
from guildle.storage import erasures, games, players, servers
from guildle.storage.engine.database import Connection
from guildle.storage.rows import first

log = logging.getLogger(__name__)

SENDING_JOB, OPENING_JOB = "sending reminders", "opening DM channels"
TOO_LATE = 2 * HOUR
A_SECOND = 20  # of the 50 requests that Discord allows, which leaves room for posts
SECONDS_BETWEEN_NEW_CHANNELS = 15


class Reminder(NamedTuple):
    day: date
    unfinished: Daily | None
    series: Series


Open = Callable[[int], Awaitable[int]]  # is given the player's id, and returns the channel's
Send = Callable[[int, Reminder], Awaitable[None]]  # is given the DM channel's id


async def open_for(resources: Resources, player: Player, open_channel: Open) -> None:
    """Open the DM channel of a player who wants reminders and has none."""
    if player.remind_at is None or player.dm_channel_id:
        return
    try:
        await _update(resources, player, dm_channel_id=await open_channel(player.id))
    except DMsClosed:
        await _turn_off(resources, player)
    resources.wake(SENDING_JOB)


async def open_next(resources: Resources, open_channel: Open) -> int | None:
    """Open one of the channels that could not be opened at once. Returns when to open another."""
    if (player := first(await players.next_to_remind(resources.db, 1, with_channel=False))) is None:
        return None
    try:
        await open_for(resources, player, open_channel)
    except TooFast:
        return resources.now() + 10 * MINUTE
    except Exception as error:  # their turn comes again tomorrow, so that they hold up nobody else
        log.warning("The DM channel of player %s could not be opened: %s", player.id, error)
        later = player.reminded_after(player.remind_at or 0, resources.default_zone)
        await _update(resources, player, remind_at=later.remind_at)
    return resources.now() + SECONDS_BETWEEN_NEW_CHANNELS


async def remind_next(resources: Resources, send: Send) -> int | None:
    """Send a second's worth of the reminders that are due, and return when to look again."""
    now = resources.now()
    earliest = await players.next_to_remind(resources.db, A_SECOND)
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
        series = resources.series_of(await servers.get(tx, player.home_id or 0), player)
        reminder = await _reminder(tx, player.id, day, now, series)
        reminded = replace(player, reminded_at=now) if reminder else player
        await players.save(tx, reminded.reminded_after(now, resources.default_zone))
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
            await _update(resources, player, dm_channel_id=None, remind_at=due_at)
            resources.wake(OPENING_JOB)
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


async def _reminder(db: Connection, player_id: int, day: date, now: int, series: Series) -> Reminder | None:
    game, erasure = await games.on(db, player_id, day), await erasures.find(db, player_id)
    if game and game.started:
        return Reminder(day, game, game.series) if game.as_of(now).live else None
    return None if erasure and erasure.bars(day) else Reminder(day, None, series)

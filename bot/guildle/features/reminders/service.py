"""Reminders by DM, for players who asked for them."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date

from guildle.features.reminders.results import Reminder
from guildle.game.calendar import HOUR
from guildle.services.resources import Resources
from guildle.storage import erasures, games, players
from guildle.storage.engine.database import Connection

TOO_LATE = 2 * HOUR


async def remind_next(resources: Resources, send: Callable[[int, Reminder], Awaitable[bool]]) -> int | None:
    """Deal with the earliest reminder if it is due, and return when to look again.

    ``send`` returns False if the player's DMs are closed. The next reminder is set before this one is
    sent: after a crash, a missing reminder is better than a second one.
    """
    now = resources.now()
    player = await players.next_to_remind(resources.database.reader)
    if player is None or player.remind_at is None or player.remind_at > now:
        return player.remind_at if player else None
    day = player.today(player.remind_at, resources.default_zone)
    async with resources.transaction() as tx:
        if await players.lock(tx, player.id) != player:
            return now
        await players.save(tx, player.reminded_after(now, resources.default_zone))
        language = player.language or resources.default_language
        reminder = (
            await _reminder(tx, player.id, day, now, language) if now - player.remind_at < TOO_LATE else None
        )
    if reminder and not await send(player.id, reminder):
        async with resources.transaction() as tx:
            if closed := await players.lock(tx, player.id):
                await players.save(tx, replace(closed, reminder_hour=None, remind_at=None))
    return now


async def _reminder(db: Connection, player_id: int, day: date, now: int, language: str) -> Reminder | None:
    game, erasure = await games.on(db, player_id, day), await erasures.find(db, player_id)
    if game and game.started:
        return Reminder(day, game, game.language) if game.as_of(now).live else None
    return None if erasure and erasure.bars(day) else Reminder(day, None, language)

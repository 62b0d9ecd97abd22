"""Keeping a server's data for a while after the bot has left it, and then forgetting it."""

import logging
from collections.abc import Callable
from dataclasses import replace

from guildle.game.calendar import DAY
from guildle.services.resources import Resources
from guildle.storage import challenges, servers

log = logging.getLogger(__name__)

JOB = "upkeep"
KEPT_FOR = 30 * DAY


async def keep_track(resources: Resources, is_member: Callable[[int], bool | None]) -> None:
    """``is_member`` is None for a server that is another process's, or that an outage hides."""
    now = resources.now()
    for server in (await servers.known(resources.db)).values():
        member, since = is_member(server.id), server.absent_since
        if member and since is not None:
            await _note_absence(resources, server.id, None)
        elif member is False and since is None:
            await _note_absence(resources, server.id, now)
        elif member is False and since is not None and now - since >= KEPT_FOR:
            await _forget(resources, server.id, since)


async def _note_absence(resources: Resources, server_id: int, since: int | None) -> None:
    async with resources.transaction() as tx:
        await servers.save(tx, replace(await servers.lock(tx, server_id), absent_since=since))


async def _forget(resources: Resources, server_id: int, since: int) -> None:
    async with resources.transaction() as tx:
        if (await servers.lock(tx, server_id)).absent_since == since:  # unless somebody has just played there
            await challenges.cancel_open(tx, resources.now(), server_id=server_id)
            await servers.forget(tx, server_id)
            log.info("Forgetting server %s, after 30 days without the bot", server_id)

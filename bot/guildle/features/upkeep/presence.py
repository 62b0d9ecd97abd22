"""Keeping a server's data for a while after the bot has left it, and then forgetting it."""

import logging
from collections.abc import Callable

from guildle.features.challenges import service as challenges
from guildle.game.calendar import DAY
from guildle.services.resources import Resources
from guildle.storage import servers

log = logging.getLogger(__name__)

KEPT_FOR = 30 * DAY


async def keep_track(resources: Resources, is_member: Callable[[int], bool | None]) -> None:
    """``is_member`` is None for another process's server. An outage is not leaving."""
    now = resources.now()
    for server_id, since in (await servers.absences(resources.database.reader)).items():
        member = is_member(server_id)
        if member and since is not None:
            await _note_absence(resources, server_id, None)
        elif member is False and since is None:
            await _note_absence(resources, server_id, now)
        elif member is False and since is not None and now - since >= KEPT_FOR:
            await _forget(resources, server_id, since)


async def _note_absence(resources: Resources, server_id: int, since: int | None) -> None:
    async with resources.transaction() as tx:
        await servers.save(tx, await servers.lock(tx, server_id))
        await servers.set_absent_since(tx, server_id, since)


async def _forget(resources: Resources, server_id: int, since: int) -> None:
    """Its players keep their own games."""
    async with resources.transaction() as tx:
        await tx.lock(server_id)
        if await servers.absent_since(tx, server_id) == since:  # or somebody has just played there
            await challenges.cancel_open(tx, resources.now(), server_id=server_id)
            await servers.forget(tx, server_id)
            log.info("Forgetting server %s, after 30 days without the bot", server_id)

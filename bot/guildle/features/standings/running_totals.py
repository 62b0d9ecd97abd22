"""Bringing large servers' totals up to date, in the background."""

from dataclasses import replace

from guildle.game.calendar import ONE_DAY, oldest_live_day
from guildle.services import scopes
from guildle.services.resources import Resources
from guildle.storage import servers, totals

LARGE = 100  # members; a smaller server is quick to add up afresh
_BATCH = 20  # members, since guesses wait for each transaction


async def catch_up(resources: Resources) -> None:
    db, now = resources.database.reader, resources.now()
    for server_id in await totals.large_servers(db, LARGE):
        scope = replace(
            await scopes.of_server(resources, server_id, now), last=oldest_live_day(now) - ONE_DAY
        )
        behind = await totals.behind(db, server_id, scope)
        for start in range(0, len(behind), _BATCH):
            async with resources.transaction() as tx:
                if await servers.lock(tx, server_id) != scope.server:
                    break  # its settings have changed, so it waits for the next round
                await totals.advance(tx, server_id, scope, behind[start : start + _BATCH])

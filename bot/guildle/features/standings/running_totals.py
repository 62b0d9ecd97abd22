"""Bringing large servers' totals up to date, in the background."""

from collections.abc import Iterator
from dataclasses import replace

from guildle.game.calendar import ONE_DAY, oldest_live_day
from guildle.game.standings import Period
from guildle.services import scopes
from guildle.services.resources import Resources
from guildle.storage import results, servers, totals

LARGE = 100  # members; a smaller server is quick to add up afresh
PERIODS = Period.all, Period.month
_BATCH = 20  # members, since guesses wait for each transaction


async def catch_up(resources: Resources) -> None:
    db, now = resources.database.reader, resources.now()
    last_over = oldest_live_day(now) - ONE_DAY
    rated = await totals.all_rated(db, last_over)
    for server_id in await totals.large_servers(db, LARGE):
        everything = await totals.from_first_puzzle(db, await scopes.of_server(resources, server_id, now))
        spans = [everything.between(*period.span(last_over)) for period in PERIODS]
        for span in spans:
            for hard_only in False, True:
                await _advance(resources, server_id, replace(span, hard_only=hard_only), rated=rated)
        starts = [span.first for span in spans]
        for batch in _batches(await totals.with_other_starts(db, server_id, starts)):
            async with resources.transaction() as tx:
                await servers.lock(tx, server_id)
                await totals.drop_other_starts(tx, server_id, starts, batch)


async def _advance(resources: Resources, server_id: int, scope: results.Scope, *, rated: bool) -> None:
    if scope.last < scope.first:
        return  # no puzzle is over yet
    for batch in _batches(await totals.behind(resources.database.reader, server_id, scope, rated=rated)):
        async with resources.transaction() as tx:
            if not (await servers.lock(tx, server_id)).scores_like(scope.server):
                return  # its settings have changed, so it waits for the next round
            await totals.advance(tx, server_id, scope, batch, rated=rated)


def _batches(player_ids: list[int]) -> Iterator[list[int]]:
    return (player_ids[start : start + _BATCH] for start in range(0, len(player_ids), _BATCH))

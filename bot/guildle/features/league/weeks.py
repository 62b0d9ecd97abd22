"""Starting a server's league, and turning its weeks. Whoever first asks does so, and no job is needed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from itertools import groupby
from operator import attrgetter

from guildle.game import league
from guildle.game.calendar import ONE_DAY, day_at
from guildle.game.standings import Period
from guildle.services.champions import over_for_all_at
from guildle.services.resources import Resources
from guildle.storage import members, results, seats, servers
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope

WEEK = 7 * ONE_DAY
_WEEKS_TO_SEED_BY = 4


async def current_week(resources: Resources, scope: Scope) -> date | None:
    """The Monday of the league's week, which lasts until it is over for everyone. None with no league."""
    if not (scope.server and scope.server.league):
        return None
    week = scope.server.league_week
    while week and await _is_over(resources.db, scope, week):
        week = await _turn(resources, scope, week)
    return week or await _start(resources, scope)


async def points_in(
    db: Connection, scope: Scope, week: date, player_ids: Collection[int] | None = None
) -> dict[int, int]:
    """By player. On a day when the server changed its game, their better result counts."""
    points: Counter[int] = Counter()
    for offered, run in groupby((week + ahead * ONE_DAY for ahead in range(7)), scope.schedule.on):
        days = list(run)
        spans = [scope.of(series).between(days[0], days[-1]) for series in offered]
        totals = [total for span in spans for total in await results.totals(db, span, only=player_ids)]
        points.update({total.player_id: total.sum for total in sorted(totals, key=attrgetter("sum"))})
    return points


async def seat_newcomers(resources: Resources, scope: Scope, week: date, unseated: Collection[int]) -> None:
    """Those of them who have played that week join its bottom division."""
    if not (arrived := await points_in(resources.db, scope, week, unseated)):
        return
    async with resources.transaction() as tx:
        server = await servers.lock(tx, scope.server_id)
        bottom = await seats.of_division(
            tx, server.id, week, await seats.lowest_division(tx, server.id, week)
        )
        if bottom and server.league_week == week:
            # Another request may have seated some of them meanwhile.
            waiting = arrived.keys() - {seat.player_id for seat in bottom}
            changed = set(league.with_newcomers(bottom, sorted(waiting))) - set(bottom)
            await seats.add(tx, server.id, [seat for seat in changed if seat.player_id in waiting])
            await seats.regroup(tx, [seat for seat in changed if seat.player_id not in waiting])


async def ends_at(db: Connection, scope: Scope, week: date) -> int:
    return await over_for_all_at(db, scope, Period.week.last_day(week))


def this_week(scope: Scope) -> date:
    return Period.week.span(day_at(scope.now, scope.calendar.zone))[0]


async def _is_over(db: Connection, scope: Scope, week: date) -> bool:
    closed_here = scope.calendar.closes(Period.week.last_day(week)) <= scope.now
    return closed_here and await ends_at(db, scope, week) <= scope.now


async def _turn(resources: Resources, scope: Scope, week: date) -> date | None:
    """Finish a week and draw the next, unless too few players are left."""
    await seat_newcomers(resources, scope, week, await seats.without_one(resources.db, scope.server_id, week))
    async with resources.transaction() as tx:
        server = await servers.lock(tx, scope.server_id)
        if server.league_week != week:  # another request has turned it
            return server.league_week
        absent = await members.absent(tx, server.id)
        seated = [seat for seat in await seats.of_week(tx, server.id, week) if seat.player_id not in absent]
        finished = league.tables(seated, await points_in(tx, scope, week))
        drawn = league.draw(server.id, week + WEEK, league.entrants(finished))
        await seats.add(tx, server.id, drawn)  # first, to take locks in the same order as a deletion
        await seats.note_winners(tx, server.id, week, league.winners(finished))
        await servers.save(tx, server := replace(server, league_week=week + WEEK if drawn else None))
    return server.league_week


async def _start(resources: Resources, scope: Scope) -> date | None:
    """Start the league if enough have played this week or last. Their recent points seed it."""
    db, week = resources.db, this_week(scope)
    recent = [await points_in(db, scope, week - back * WEEK) for back in range(2)]
    if max(map(len, recent)) < league.PLAYERS_TO_START:
        return None
    seeding = Counter(dict.fromkeys({*recent[0], *recent[1]} - await members.absent(db, scope.server_id), 0))
    for back in range(_WEEKS_TO_SEED_BY):
        seeding.update(await points_in(db, scope, week - back * WEEK, list(seeding)))
    entrants = [league.Entrant(each) for each in sorted(seeding, key=lambda each: (-seeding[each], each))]
    async with resources.transaction() as tx:
        server = await servers.lock(tx, scope.server_id)
        if server.league and server.league_week is None:
            if not await seats.of_week(tx, server.id, week):  # it has some if it was only just turned off
                await seats.add(tx, server.id, league.draw(server.id, week, entrants))
            await servers.save(tx, server := replace(server, league_week=week))
    return server.league_week

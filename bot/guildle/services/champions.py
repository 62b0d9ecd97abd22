"""Who won a week or a month. That is settled once, when it is over for everyone."""

from dataclasses import dataclass
from datetime import date

from guildle.game.calendar import ONE_DAY, deadline
from guildle.game.standings import Total, ranked
from guildle.services.resources import Resources
from guildle.storage import finals, members, results
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.finals import Contest
from guildle.storage.results import Scope

FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Champions:
    contest: Contest
    winners: list[Total]  # none while somebody can still play
    over_at: int


async def champions_of(resources: Resources, scope: Scope, contest: Contest) -> Champions | None:
    """None if it has no winner, and will have none unless more results arrive."""
    db, over = resources.db, scope.now
    if not (table := await finals.table(db, contest)):
        table = await results.totals(
            db, scope.of(contest.series).between(contest.first_day, contest.last_day)
        )
        if len(table) < FEWEST_PLAYERS or not any(total.sum for total in table):
            return None
        if (over := await _over_at(db, scope, contest)) > scope.now:
            return Champions(contest, [], over)
        table = await _settle(resources, scope, contest)
    winners = [total for place, total in ranked(table) if place == 1 and total.sum]
    return Champions(contest, winners, over) if winners else None


async def recount(tx: Transaction, scope: Scope, server_id: int, player_id: int, day: date | None) -> None:
    """After an admin has removed or restored a player's results, of one day or of all."""
    for contest in await finals.contests(tx, server_id):
        if day is None or contest.first_day <= day <= contest.last_day:
            span = scope.of(contest.series).between(contest.first_day, contest.last_day)
            found = await results.listing(tx, span, [player_id])
            await finals.put(
                tx, contest, Total(player_id, "", sum(each.points for each in found), len(found))
            )


async def _over_at(db: Connection, scope: Scope, contest: Contest) -> int:
    """When its last day has closed for the server, and for each member who plays by their own clock."""
    day = contest.last_day + contest.series.days_late * ONE_DAY
    zones = await members.own_zones(db, contest.server_id)
    still_open = await members.latest_deadline(db, contest.server_id, day)
    return max(scope.calendar.closes(day), still_open, *(deadline(day, zone) for zone in zones))


async def _settle(resources: Resources, scope: Scope, contest: Contest) -> list[Total]:
    async with resources.transaction() as tx:
        await tx.lock(contest.server_id)  # as a removal does, so that none is missed
        if not await finals.table(tx, contest):
            span = scope.of(contest.series).between(contest.first_day, contest.last_day)
            for total in await results.totals(tx, span):
                await finals.put(tx, contest, total)
        return await finals.table(tx, contest)

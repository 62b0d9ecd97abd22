"""Who won a week or a month. That is settled once, by whoever first asks after it is over for everyone."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from guildle.game.calendar import deadline
from guildle.game.series import ALL, FIRST_DAY
from guildle.game.standings import CONTESTS, Total
from guildle.services.resources import Resources
from guildle.storage import finals, members, results
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.finals import Contest
from guildle.storage.results import Scope

FEWEST_PLAYERS = 2
ROLE_JOB = "champions' roles"


@dataclass(frozen=True)
class Champions:
    contest: Contest
    winners: list[Total]  # none while somebody can still play
    over_at: int


async def champions_of(resources: Resources, scope: Scope, contest: Contest) -> Champions | None:
    """None if it has no winner, and will have none unless more results arrive."""
    db, scope = resources.db, scope.of(contest.series).between(contest.first_day, contest.last_day)
    if not await finals.is_stored(db, contest):
        if not (scope.series.pasted or scope.series in scope.schedule.between(scope.first, scope.last)):
            return None
        table = await results.totals(db, scope)
        if len(table) < FEWEST_PLAYERS or not any(total.sum for total in table):
            return None
        if (over := await over_for_all_at(db, scope, scope.last + scope.series.grace)) > scope.now:
            return Champions(contest, [], over)
        async with resources.transaction() as tx:
            await tx.lock(contest.server_id)  # as a removal does, so that none is missed
            if not await finals.is_stored(tx, contest):
                await finals.add(tx, contest, await results.totals(tx, scope))
    winners = await finals.winners(db, contest)
    return Champions(contest, winners, scope.now) if winners else None


async def settled(resources: Resources, scope: Scope) -> list[Contest]:
    """Every week and month of the series that has a final table by now, the latest first."""
    db, server_id = resources.db, scope.server_id
    stored = set(await finals.contests(db, server_id))
    for period in CONTESTS:
        ended = period.ended_between(FIRST_DAY, scope.calendar.last_closed(scope.now))
        contests = [Contest(server_id, scope.series, period, first) for first, _last in ended]
        gaps = [list(run) for is_stored, run in groupby(contests, stored.__contains__) if not is_stored]
        for gap in gaps:
            played = await results.days_played(db, scope.between(gap[-1].first_day, gap[0].last_day))
            for first in sorted({period.span(day)[0] for day in played}):
                contest = Contest(server_id, scope.series, period, first)
                if (champions := await champions_of(resources, scope, contest)) and champions.winners:
                    stored.add(contest)
    own = (contest for contest in stored if contest.series == scope.series)
    return sorted(own, key=latest_first)


def latest_first(contest: Contest) -> tuple[int, date]:
    """A month comes before the week that ends with it."""
    return -contest.last_day.toordinal(), contest.first_day


async def recount(tx: Transaction, scope: Scope, player_id: int, day: date | None) -> None:
    """After an admin has removed or restored a player's results in the scope's game, of one day or all."""
    here = await members.removals_in(tx, scope.server_id, player_id)
    for contest in await finals.contests(tx, scope.server_id):
        if not _covers(contest, scope.series.source, day):
            continue
        left = None
        if any(_covers(contest, *removal) for removal in here):
            span = scope.of(contest.series).between(contest.first_day, contest.last_day)
            left = sum(result.points for result in await results.listing(tx, span, [player_id]))
        await finals.limit_points(tx, contest, player_id, left)


def _covers(contest: Contest, source: str, day: date | None) -> bool:
    in_game = contest.series == ALL or source in (contest.series.source, ALL.source)
    return in_game and (day is None or contest.first_day <= day <= contest.last_day)


async def over_for_all_at(db: Connection, scope: Scope, day: date) -> int:
    """When the day has closed for the server, and for each member who plays by their own clock."""
    zones = await members.own_zones(db, scope.server_id)
    still_open = await members.latest_deadline(db, scope.server_id, day)
    return max(scope.calendar.closes(day), still_open, *(deadline(day, zone) for zone in zones))

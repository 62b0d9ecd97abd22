"""A server's leaderboards."""

from datetime import date

from guildle.game.calendar import Calendar
from guildle.game.errors import Refusal
from guildle.game.standings import Period, ranked
from guildle.render.views import Leaderboard
from guildle.services.context import Visit
from guildle.services.seat import seated
from guildle.storage import results

PAGE_SIZE = 10


async def leaderboard(
    visit: Visit, period: Period, page: int = 0, asked_on: date | None = None
) -> Leaderboard:
    if visit.server_id is None:
        raise Refusal("Leaderboards belong to servers. Ask for one in a server where you play.")
    async with seated(visit) as seat:
        today = asked_on or seat.today
    first, last = period.span(today)
    scope = results.Scope(visit.server_id, Calendar(seat.zone), first, last, visit.now)
    standings = ranked(await results.tallies(visit.context.database.reader, scope))
    pages = max(1, -(-len(standings) // PAGE_SIZE))
    page = min(page, pages - 1)
    shown = standings[page * PAGE_SIZE :][:PAGE_SIZE]
    own = next((entry for entry in standings if entry[1].player_id == visit.player_id), None)
    return Leaderboard(period, today, first, shown, own, len(standings), page, pages)

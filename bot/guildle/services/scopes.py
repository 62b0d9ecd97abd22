"""Working out which results a request is about."""

from datetime import date

from guildle.game.calendar import Calendar
from guildle.game.people import Server
from guildle.game.standings import Source
from guildle.services.context import Context, Visit
from guildle.services.seat import Seat
from guildle.storage import results, servers
from guildle.storage.database import Connection


async def calendar_of(db: Connection, context: Context, server: Server) -> Calendar:
    return Calendar(server.timezone or context.default_zone, await servers.former_zones(db, server.id))


async def of_server(context: Context, server_id: int, now: int) -> results.Scope:
    """All that has counted in a server, up to its today."""
    db = context.database.reader
    server = await servers.get(db, server_id)
    return await _all_time(db, server, await calendar_of(db, context, server), now)


async def of_seat(seat: Seat) -> results.Scope:
    """The server's results, or in a DM the player's own. Call it once the seat's transaction is over."""
    visit = seat.visit
    if visit.server_id is not None:
        return await of_server(visit.context, visit.server_id, visit.now)
    return await _all_time(visit.context.database.reader, None, Calendar(seat.zone), visit.now)


def all_own_nyt(visit: Visit) -> results.Scope:
    calendar = Calendar(visit.context.default_zone)
    return results.Scope(None, calendar, date.min, date.max, visit.now, Source.nyt)


async def _all_time(db: Connection, server: Server | None, calendar: Calendar, now: int) -> results.Scope:
    latest = calendar.latest_day(now)
    return results.Scope(server, calendar, await results.first_day(db) or latest, latest, now)

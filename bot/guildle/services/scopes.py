"""Working out which results a request is about."""

from datetime import date

from guildle.game.calendar import Calendar, newest_day
from guildle.game.people import Server
from guildle.game.standings import Source
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import Viewer
from guildle.storage import results, servers
from guildle.storage.engine.database import Connection


async def calendar_of(db: Connection, resources: Resources, server: Server) -> Calendar:
    return Calendar(resources.zone_of(server), await servers.former_zones(db, server.id))


async def of_server(
    resources: Resources, server_id: int, now: int, language: str | None = None
) -> results.Scope:
    """All that has counted in a server so far, in its own language unless another is given."""
    db = resources.database.reader
    server = await servers.get(db, server_id)
    language = language or resources.language_of(server)
    return await _all_time(db, server, await calendar_of(db, resources, server), now, language)


async def of_player(viewer: Viewer, language: str | None = None) -> results.Scope:
    """The server's results, or in a DM the player's own. Call it outside any transaction."""
    request, language = viewer.request, language or viewer.language
    if request.server_id is not None:
        return await of_server(request.resources, request.server_id, request.now, language)
    return await _all_time(
        request.resources.database.reader, None, Calendar(viewer.zone), request.now, language
    )


def all_own_nyt(request: Request) -> results.Scope:
    calendar = Calendar(request.resources.default_zone)
    return results.Scope(None, calendar, date.min, date.max, request.now, Source.nyt)


async def _all_time(
    db: Connection, server: Server | None, calendar: Calendar, now: int, language: str
) -> results.Scope:
    latest = newest_day(now)  # some players are ahead of their server
    return results.Scope(
        server, calendar, await results.first_day(db) or latest, latest, now, language=language
    )

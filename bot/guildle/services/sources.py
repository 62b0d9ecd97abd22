"""The game that a command's ``source`` names, and the games to suggest for it."""

from collections import Counter
from datetime import date

from guildle.game.calendar import ONE_DAY
from guildle.game.errors import Refusal
from guildle.game.series import ALL, PASTED, Series, bare_name, names_of, series_for
from guildle.people.server import Server
from guildle.services.request import Request
from guildle.storage import results, servers
from guildle.storage.results import Scope

_LATELY = 14 * ONE_DAY


def scope_for(source: str, own: Scope) -> Scope:
    scope = own.of(series_for(source, own.series))
    if not scope.counted:
        raise Refusal("An admin has turned {game} off in this server.", game=scope.series.name)
    return scope


async def played_lately(request: Request, server: Server) -> Counter[Series]:
    scope = request.resources.scope_of(server, request.now)
    return await results.series_played(
        request.db, scope.between(scope.calendar.latest_day(request.now) - _LATELY, date.max)
    )


async def matching(request: Request, typed: str) -> list[Series]:
    """The server's own games first."""
    server = await servers.get(request.db, request.server_id or 0)
    played = await played_lately(request, server)
    pasted = sorted(PASTED.values(), key=lambda each: -played[each])
    return [
        each
        for each in (request.resources.series_of(server), ALL, *pasted)
        if any(bare_name(typed) in name for name in names_of(each))
    ]

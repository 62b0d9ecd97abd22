"""Which pasted games count in a server."""

from collections import Counter
from dataclasses import dataclass, replace

from guildle.game.errors import Refusal
from guildle.game.series import PASTED, Series, series_for
from guildle.services.request import Request
from guildle.services.sources import played_lately
from guildle.storage import posts, servers


@dataclass(frozen=True)
class GameChoices:
    off: list[Series]
    played: Counter[Series]  # how many results each has had lately
    chosen: Series | None


async def choose(request: Request, source: str | None, counted: bool | None) -> GameChoices:
    """Switching a game off hides its results here, and deletes none."""
    resources, server = request.resources, await servers.get(request.db, request.managed_server())
    chosen = series_for(source, resources.series_of(server)) if source else None
    if (chosen or counted is not None) and not (chosen and chosen.code in PASTED):
        raise Refusal("Choose one pasted game with the source option.")
    if chosen and counted is not None:
        async with resources.transaction() as tx:
            server = await servers.lock(tx, server.id)
            off = server.games_off - {chosen.code} if counted else server.games_off | {chosen.code}
            await servers.save(tx, server := replace(server, games_off=off))
            await posts.touch_results(tx, server.id)
    played = await played_lately(request, server)
    return GameChoices([each for each in PASTED.values() if each.code in server.games_off], played, chosen)

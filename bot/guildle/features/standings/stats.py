"""A player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from guildle.features.standings.service import record_of
from guildle.game.errors import Refusal
from guildle.game.results import Record, Result
from guildle.game.series import GUILDLE, PASTED, Series, series_for
from guildle.game.standings import Period
from guildle.people.player import Player
from guildle.services.champions import settled
from guildle.services.request import Request
from guildle.services.session import look_up
from guildle.storage import finals, members, players, results, seats
from guildle.storage.results import Scope


class Titles(NamedTuple):
    months: int = 0
    weeks: int = 0
    divisions: int = 0


class HeadToHead(NamedTuple):
    """The asker's record against the player, by points, on the days that both played."""

    name: str
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class Stats:
    name: str
    series: Series
    record: Record
    high_contrast: bool
    results: list[Result]  # oldest first
    shows_skill: bool
    titles: Titles
    head_to_head: HeadToHead | None


async def of_player(request: Request, player_id: int | None, source: str) -> Stats:
    """In a server, of the results that count there; in a DM, of all one's own."""
    player_id = player_id or request.player_id
    viewer, db, is_own = await look_up(request), request.db, player_id == request.player_id
    name = request.name if is_own else await members.name(db, request.server(), player_id)
    if name is None:
        raise Refusal("They have not played in this server.")
    scope = viewer.scope.of(series_for(source, viewer.series))
    found = await results.listing(db, scope, [player_id])
    if not found and any(
        each[:2] == (request.server_id, source) for each in await members.removals_of(db, player_id)
    ):
        raise Refusal(
            "An admin has left those results off this server's boards. In a DM, I can show you your own."
        )
    for pasted in PASTED.values() if source == GUILDLE else ():  # for someone who only pastes results
        found = found or await results.listing(db, scope.of(pasted), [player_id])
    scope = scope.of(found[0].series) if found else scope
    player = await players.get(db, player_id) or Player(player_id)
    askers = [] if is_own else await results.listing(db, scope, [request.player_id])
    return Stats(
        name,
        scope.series,
        record_of(scope, player, found),
        viewer.player.high_contrast,
        found,
        player.show_words or not request.server_id,
        await _titles(request, scope, player_id) if found and scope.server else Titles(),
        _head_to_head(request.name, askers, found),
    )


async def _titles(request: Request, scope: Scope, player_id: int) -> Titles:
    db = request.db
    await settled(request.resources, scope)
    won = [
        each.period
        for each in await finals.won_by(db, scope.server_id, player_id)
        if each.series == scope.series
    ]
    seated = [] if scope.series.pasted else await seats.of_player(db, player_id, scope.server_id)
    return Titles(won.count(Period.month), won.count(Period.week), sum(seat.won for seat in seated))


def _head_to_head(name: str, askers: Sequence[Result], theirs: Sequence[Result]) -> HeadToHead | None:
    points = {result.day: result.points for result in theirs}
    leads = [result.points - points[result.day] for result in askers if result.day in points]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return HeadToHead(name, won, leads.count(0), lost) if leads else None

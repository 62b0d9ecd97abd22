"""A player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from guildle.features.standings.service import record_of
from guildle.game.errors import Refusal
from guildle.game.results import Record, Result
from guildle.game.series import ALL, Series
from guildle.game.standings import Period
from guildle.people.player import Player
from guildle.services.champions import settled
from guildle.services.request import Request
from guildle.services.session import Viewer, look_up
from guildle.services.sources import scope_for
from guildle.storage import finals, members, players, results, seats
from guildle.storage.results import Scope
from guildle.storage.rows import first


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
    titles: Titles = field(default_factory=Titles)
    head_to_head: HeadToHead | None = None


@dataclass(frozen=True)
class Overview:
    """A player's record in each game, the most played first."""

    name: str
    games: list[Stats]
    titles: Titles  # across all games


async def of_player(request: Request, player_id: int | None, source: str) -> Stats | Overview:
    """In a server, of the results that count there; in a DM, of all one's own."""
    player_id = player_id or request.player_id
    viewer, db = await look_up(request), request.db
    name = (
        request.name
        if player_id == request.player_id
        else await members.name(db, request.server(), player_id)
    )
    if name is None:
        raise Refusal("They have not played in this server.")
    scope, player = scope_for(source, viewer.scope), await players.get(db, player_id) or Player(player_id)
    played = [
        series for series, _count in (await results.series_played(db, scope, [player_id])).most_common()
    ]
    if scope.series == ALL:
        games = [await _stats(viewer, scope.of(series), player, name) for series in played]
        return Overview(name, games, await _titles(request, scope, player_id))
    if not (stats := await _stats(viewer, scope, player, name)).results:
        removed_from = {
            each
            for server, each, _day in await members.removals_of(db, player_id)
            if server == request.server_id
        }
        if removed_from & {scope.series.source, ALL.source}:
            raise Refusal(
                "An admin has left those results off this server's boards. In a DM, I can show you your own."
            )
        if not scope.series.pasted and (pasted := first(each for each in played if each.pasted)):
            stats = await _stats(viewer, scope := scope.of(pasted), player, name)  # they only paste results
    askers = [] if player_id == request.player_id else await results.listing(db, scope, [request.player_id])
    titles, rivalry = (
        await _titles(request, scope, player_id),
        _head_to_head(request.name, askers, stats.results),
    )
    return replace(stats, titles=titles, head_to_head=rivalry)


async def _stats(viewer: Viewer, scope: Scope, player: Player, name: str) -> Stats:
    found = await results.listing(viewer.request.db, scope, [player.id])
    shows_skill = player.show_words or scope.server is None
    return Stats(
        name, scope.series, record_of(scope, player, found), viewer.player.high_contrast, found, shows_skill
    )


async def _titles(request: Request, scope: Scope, player_id: int) -> Titles:
    if scope.server is None:
        return Titles()
    db = request.db
    await settled(request.resources, scope)
    won = [
        each.period
        for each in await finals.won_by(db, scope.server_id, player_id)
        if each.series.source == scope.series.source
    ]
    seated = [] if scope.series.pasted else await seats.of_player(db, player_id, scope.server_id)
    return Titles(won.count(Period.month), won.count(Period.week), sum(seat.won for seat in seated))


def _head_to_head(name: str, askers: Sequence[Result], theirs: Sequence[Result]) -> HeadToHead | None:
    points = {result.day: result.points for result in theirs}
    leads = [result.points - points[result.day] for result in askers if result.day in points]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return HeadToHead(name, won, leads.count(0), lost) if leads else None

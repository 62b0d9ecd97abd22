"""A player's statistics."""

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

_GAMES_LISTED = 8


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
    is_own: bool = False


@dataclass(frozen=True)
class Overview:
    """A player's record in each game, the most played first."""

    name: str
    games: list[Stats]
    others: list[Series]  # played less, and only named
    titles: Titles  # across all games
    head_to_head: HeadToHead | None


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
        games = [await _stats(viewer, scope.of(series), player, name) for series in played[:_GAMES_LISTED]]
        titles = await _titles(request, scope, player_id)
        return Overview(
            name, games, played[_GAMES_LISTED:], titles, await _head_to_head(request, scope, player_id)
        )
    if scope.series not in played:
        await _refuse_if_removed(request, scope, player_id)
        if not scope.series.pasted:  # perhaps they only paste results
            scope = scope.of(first(series for series in played if series.pasted) or scope.series)
    return replace(
        await _stats(viewer, scope, player, name),
        titles=await _titles(request, scope, player_id),
        head_to_head=await _head_to_head(request, scope, player_id),
        is_own=player_id == request.player_id,
    )


async def _refuse_if_removed(request: Request, scope: Scope, player_id: int) -> None:
    for source, _day in await members.removals_in(request.db, request.server_id, player_id):
        if source in (scope.series.source, ALL.source):
            raise Refusal(
                "An admin has left those results off this server's boards. In a DM, I can show you your own."
            )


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
    # A week in which the server changed its daily game has two tables, but is one title.
    contests = await finals.won_by(db, scope.server_id, player_id)
    spans = {(each.period, each.first_day) for each in contests if each.series.source == scope.series.source}
    won = [period for period, _first_day in spans]
    seated = [] if scope.series.pasted else await seats.of_player(db, player_id, scope.server_id)
    return Titles(won.count(Period.month), won.count(Period.week), sum(seat.won for seat in seated))


async def _head_to_head(request: Request, scope: Scope, player_id: int) -> HeadToHead | None:
    if player_id == request.player_id:
        return None
    both = await results.listing(request.db, scope, [request.player_id, player_id])
    own, theirs = (
        {(each.series, each.day): each.points for each in both if each.player_id == who}
        for who in (request.player_id, player_id)
    )
    leads = [own[puzzle] - theirs[puzzle] for puzzle in own.keys() & theirs.keys()]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return HeadToHead(request.name, won, leads.count(0), lost) if leads else None

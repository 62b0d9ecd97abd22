"""Leaderboards and statistics."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from guildle.game.calendar import ONE_DAY, Calendar, newest_day, oldest_live_day
from guildle.game.errors import Refusal
from guildle.game.results import Record, Result
from guildle.game.series import ALL, GUILDLE, Series
from guildle.game.standings import Period, RankBy, Total, minimum_games, ranked
from guildle.parsing.dates import not_begun, read_day
from guildle.people.player import Player
from guildle.render.page import Page
from guildle.services.request import Request
from guildle.services.session import Viewer, look_up
from guildle.services.sources import scope_for
from guildle.storage import players, results
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope

PAGE_SIZE = 10


@dataclass(frozen=True)
class BoardQuery:
    period: Period = Period.today
    source: str = GUILDLE
    hard_only: bool = False
    rank_by: RankBy = RankBy.points
    own: Series | None = None  # which of Guildle's series, if not the one that the server plays now


class Standing(NamedTuple):
    place: int
    total: Total
    results: list[Result]  # in the period
    streak: int


@dataclass(frozen=True)
class Leaderboard:
    query: BoardQuery
    series: Series
    asked_on: date  # the day that its period is counted from, which its page buttons keep
    today: date
    page: Page[Standing]
    asker_id: int
    elsewhere: list[Standing]  # of the asker and of whoever turned the page, if they are on another
    closed_early: bool  # a change of zone has closed today's puzzle
    minimum: int  # of games, to be ranked
    too_few: int  # players below it


async def leaderboard(
    request: Request,
    query: BoardQuery,
    page: int = 0,
    asked_on: date | None = None,
    asker_id: int | None = None,
) -> Leaderboard:
    """``asked_on`` is the day that the period is counted from: the asker's own today, unless given."""
    request.server()
    viewer, asker_id = await look_up(request), asker_id or request.player_id
    day = asked_on or viewer.today
    if query.period.is_contest:  # all of it, or as much as there has been
        day = min(query.period.last_day(day), max(day, viewer.today))
    own = query.own or await _series_played(viewer, *query.period.span(day))
    scope = scope_for(query.source, viewer.scope.of(own)).between(*query.period.span(day))
    scope = replace(scope, hard_only=query.hard_only)
    totals = await _totals(request.db, scope, query.rank_by)
    placed = ranked(totals, query.rank_by)
    shown = Page.of(placed, page, PAGE_SIZE)
    askers = [each for each in placed if each[1].player_id in (asker_id, request.player_id)]
    with_streaks = query.period is Period.all and not query.hard_only and scope.series != ALL
    listed = dict.fromkeys([*shown.entries, *askers])
    standings = await _standings(request.db, scope, listed, with_streaks=with_streaks)
    follows_server = replace(query, own=None) == BoardQuery() and viewer.player.timezone is None
    return Leaderboard(
        replace(query, source=scope.series.source, own=own),
        scope.series,
        day,
        viewer.today,
        shown.showing(standings[: len(shown.entries)]),
        asker_id,
        standings[len(shown.entries) :],
        closed_early=follows_server and scope.calendar.last_closed(request.now) >= day == viewer.today,
        minimum=minimum_games(totals, query.rank_by),
        too_few=len(totals) - len(placed),
    )


async def leaderboard_on(request: Request, query: BoardQuery, when: str) -> Leaderboard:
    day = read_day(when, (await look_up(request)).today)
    if day > newest_day(request.now):
        raise not_begun(day)
    period = query.period if query.period.is_contest else Period.today
    return await leaderboard(request, replace(query, period=period), asked_on=day)


async def _series_played(viewer: Viewer, first_day: date, last_day: date) -> Series:
    """The server's present daily game, or for a past period the one that it played on the most days."""
    scope = viewer.scope.between(first_day, last_day)
    if last_day >= viewer.today:
        return viewer.series
    offered = scope.schedule.between(first_day, last_day)
    days = {each: len(await results.days_played(viewer.request.db, scope.of(each))) for each in offered}
    return max(offered, key=days.__getitem__)


async def _totals(db: Connection, scope: Scope, rank_by: RankBy) -> list[Total]:
    if scope.series == ALL and rank_by is not RankBy.points:
        raise Refusal("Different games can be compared only by points.")
    if rank_by is not RankBy.skill:
        return await results.totals(db, scope, rank_by)
    if not scope.series.has_words:
        raise Refusal(
            "{series} results have no words, so they have no skill. Rank them by points or average.",
            series=scope.series.name,
        )
    totals = await results.totals(db, scope, rank_by)
    private = await players.keeping_words_private(db, [total.player_id for total in totals])
    return [total for total in totals if total.player_id not in private]


async def _standings(
    db: Connection, scope: Scope, placed: Collection[tuple[int, Total]], *, with_streaks: bool
) -> list[Standing]:
    """The details of the few players who are shown."""
    shown = await players.get_many(db, [total.player_id for _place, total in placed])
    in_period = await results.listing(db, scope, shown)
    standings = []
    for place, total in placed:
        if theirs := [result for result in in_period if result.player_id == total.player_id]:
            streak = record_of(scope, shown[total.player_id], theirs).streak if with_streaks else 0
            standings.append(Standing(place, total, theirs, streak))
    return standings


def record_of(scope: Scope, player: Player, found: Sequence[Result]) -> Record:
    """A streak ends with the latest puzzle that the player can no longer play."""
    if player.timezone:
        closed = Calendar(player.timezone).last_closed(scope.now)
    elif scope.server:
        closed = scope.calendar.last_closed(scope.now)
    else:  # in a DM, a puzzle may still be open in any of their servers
        closed = oldest_live_day(scope.now) - ONE_DAY
    excused = scope.schedule.excuses(scope.series, player.timezone)
    return Record.of(found, closed - scope.series.grace, excused)

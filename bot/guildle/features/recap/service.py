"""Deciding when a server's recap is due, and what its recap and its post of the day say."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from guildle.features.league.service import WeekEnd, week_end
from guildle.features.recap import story, streaks
from guildle.features.recap.story import Story
from guildle.game.calendar import HOUR, MINUTE, ONE_DAY, day_at, instant_of, over_at
from guildle.game.game import Game
from guildle.game.results import Result
from guildle.game.series import ALL, Series
from guildle.game.standings import CONTESTS, Period, ranked_day
from guildle.people.server import Server
from guildle.services.champions import FEWEST_PLAYERS, Champions, champions_of
from guildle.services.resources import Resources
from guildle.storage import games, posts, results, servers
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.finals import Contest
from guildle.storage.posts import Draft, Post
from guildle.storage.results import Scope

log = logging.getLogger(__name__)

JOB = "recaps"
PICTURED = 12  # more would be too small to read on a phone
CROWD = 30  # with more players, a recap charts their scores instead of naming everyone


@dataclass(frozen=True)
class DayResults:
    series: Series
    day: date
    standings: list[tuple[int, Result]]  # each with its place

    @property
    def results(self) -> list[Result]:
        return [result for _place, result in self.standings]


@dataclass(frozen=True)
class DaySoFar:
    own: DayResults
    pasted: list[DayResults]


@dataclass(frozen=True)
class Recap:
    own: DayResults  # of the server's own daily game
    today: date
    group_streak: int
    games: dict[int | None, Game]  # of the leading players, by id
    story: Story | None
    pasted: list[DayResults]  # the games that several played
    champions: list[Champions]
    league: WeekEnd | None


async def queue_due(resources: Resources, serves: Callable[[int], bool]) -> int | None:
    """Returns when the next one is due. One server's trouble stops no other."""
    now, retry_at = resources.now(), None
    for server_id in filter(serves, await servers.due_for_recap(resources.db, now)):
        try:
            await _queue(resources, server_id, now)
        except Exception:
            log.exception("The recap in server %s failed, and will be tried again", server_id)
            retry_at = now + MINUTE
    return min(filter(None, (retry_at, await servers.next_recap_at(resources.db, now))), default=None)


async def draft_day(resources: Resources, post: Post) -> Draft[DaySoFar]:
    server, scope = await _scope_of(resources, post)
    if post.day > scope.calendar.latest_day(scope.now):  # it has begun only further east
        return Draft(None, not_before=instant_of(post.day, scope.calendar.zone))
    if not server.channel_id:
        return Draft(None)
    so_far = DaySoFar(
        await _day_results(resources.db, scope, post.day), await _pasted(resources.db, scope, post.day)
    )
    is_today = post.day == day_at(scope.now, scope.calendar.zone)
    worth_starting = is_today and (so_far.own.standings or so_far.pasted)
    return Draft(so_far if post.message_id or worth_starting else None, server.channel_id)


async def draft_recap(resources: Resources, post: Post) -> Draft[Recap]:
    server, scope = await _scope_of(resources, post)
    if not server.channel_id:
        return Draft(None)
    if not post.message_id:  # a day on which the server changed its game had several, and has one recap
        offered = [scope.of(series) for series in scope.schedule.on(post.day)]
        turnout = {each: len(await results.listing(resources.db, each.on(post.day))) for each in offered}
        scope = max(reversed(offered), key=turnout.__getitem__)
    recap = await _recap(resources, scope, post)
    crowned = any(each.winners for each in recap.champions)
    if not (recap.own.standings or recap.pasted or crowned or post.message_id):
        return Draft(None)
    later = [over_at(post.day), *(each.over_at for each in recap.champions)]
    return Draft(
        recap,
        server.channel_id,
        refresh_at=min((instant for instant in later if instant > scope.now), default=None),
        once_sent=_note_announced,
        series=scope.series,
    )


async def _queue(resources: Resources, server_id: int, now: int) -> None:
    """Put the latest unrecapped day on which anyone played in the outbox."""
    async with resources.transaction() as tx:
        server = await servers.lock(tx, server_id)
        scope = resources.scope_of(server, now)
        last_due = scope.calendar.last_recap_due(server.recap_hour, now)
        done = server.recapped_through or last_due
        due = max(done, last_due)
        if days := await _days_played(tx, scope.between(done + ONE_DAY, due)):
            await posts.touch_results(tx, server_id, max(days))  # abandoned games have become losses since
            # A change of zone can make two days due at once, though the bot has missed nothing.
            just_moved = any(now - until < HOUR for until, _zone in server.former_zones)
            covering = server.announced_through or due, due
            await posts.queue_recaps(tx, server_id, sorted(days)[-2 if just_moved else -1 :], covering)
        recap_at = scope.calendar.recap_time(due + ONE_DAY, server.recap_hour)
        await servers.save(tx, replace(server, recapped_through=due, recap_at=recap_at))


async def _days_played(db: Connection, scope: Scope) -> set[date]:
    """The days that have something to recap."""
    days: set[date] = set()
    for series in scope.schedule.between(scope.first, scope.last):
        played = await results.days_played(db, scope.of(series))
        days |= {day for day in played if series in scope.schedule.on(day)}
    return days | await results.days_played(db, scope.of(ALL))


async def _scope_of(resources: Resources, post: Post) -> tuple[Server, Scope]:
    """A post keeps to the series that it was first sent for."""
    server = await servers.get(resources.db, post.server_id)
    return server, resources.scope_of(server, resources.now()).of(post.series)


async def _note_announced(tx: Transaction, server_id: int) -> None:
    """A recap has been posted, and with it any champions."""
    server = await servers.lock(tx, server_id)
    if server.channel_id:
        await servers.save(tx, replace(server, announced_through=server.recapped_through))


async def _day_results(db: Connection, scope: Scope, day: date) -> DayResults:
    return DayResults(scope.series, day, ranked_day(await results.listing(db, scope.on(day))))


async def _pasted(db: Connection, scope: Scope, day: date) -> list[DayResults]:
    """The pasted games that several members played, the most played first."""
    played = (await results.series_played(db, scope.on(day))).most_common()
    return [
        await _day_results(db, scope.of(each), day)
        for each, players in played
        if each.pasted and players >= FEWEST_PLAYERS
    ]


async def _recap(resources: Resources, scope: Scope, post: Post) -> Recap:
    db, own = resources.db, await _day_results(resources.db, scope, post.day)
    pictured = own.results[:PICTURED] if len(own.standings) <= CROWD else []
    pasted = await _pasted(db, scope, post.day)
    across = [ALL] if len(pasted) + bool(own.standings) > 1 else []
    # A game that the server has since left may still have a week or a month to be won.
    played_here = scope.schedule.between(scope.first, post.day)
    competing = dict.fromkeys([scope.series, *played_here, *across, *(each.series for each in pasted)])
    champions = [
        await _champions(resources, scope.of(each), period, post) for each in competing for period in CONTESTS
    ]
    return Recap(
        own,
        day_at(scope.now, scope.calendar.zone),
        await streaks.of_group(db, scope, post.day),
        await games.get_many(db, [result.game_id for result in pictured]),
        await story.of_day(resources, scope, post.day, own.results) if own.standings else None,
        pasted,
        list(filter(None, champions)),
        await _league(resources, scope, post),
    )


async def _league(resources: Resources, scope: Scope, post: Post) -> WeekEnd | None:
    """Of the latest week with a winner that has ended since the last recap."""
    for monday, _sunday in Period.week.ended_between(*post.covers):
        if (ended := await week_end(resources, scope, monday)) and ended.winners:
            return ended
    return None


async def _champions(resources: Resources, scope: Scope, period: Period, post: Post) -> Champions | None:
    """Of the latest week or month with a winner that has ended since the last recap."""
    for first_day, _last_day in period.ended_between(*post.covers):
        contest = Contest(post.server_id, scope.series, period, first_day)
        if champions := await champions_of(resources, scope, contest):
            return champions
    return None

"""Deciding when a server's recap is due, and what it says."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from guildle.features.recap import story
from guildle.features.recap.results import Champions, DayResults, Recap, SeriesRecap
from guildle.game.calendar import HOUR, MINUTE, ONE_DAY, day_at, instant_of, over_at
from guildle.game.record import run_ending
from guildle.game.standings import Period, Source, ranked
from guildle.services import scopes
from guildle.services.posts import Draft
from guildle.services.resources import Job, Resources
from guildle.storage import games, posts, results, servers
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.posts import Post

log = logging.getLogger(__name__)

PICTURED = 12  # more would be too small to read on a phone


async def queue_due(resources: Resources, serves: Callable[[int], bool]) -> int | None:
    """Returns when the next one is due. One server's trouble stops no other."""
    db, now = resources.database.reader, resources.now()
    retry_at = None
    if (await posts.next_refresh_at(db) or math.inf) <= now:
        async with resources.transaction() as tx:
            await posts.refresh_due(tx, now)
            resources.wake(Job.POSTS)
    for server_id in filter(serves, await servers.due_for_recap(db, now)):
        try:
            queued = await _queue(resources, server_id)
        except Exception:
            log.exception("The recap in server %s failed, and will be tried again", server_id)
            queued = False
        retry_at = retry_at if queued else now + MINUTE
        resources.wake(Job.POSTS)
    times = retry_at, await servers.next_recap_at(db, now), await posts.next_refresh_at(db)
    return min(filter(None, times), default=None)


async def _queue(resources: Resources, server_id: int) -> bool:
    """Put the latest unrecapped day on which anyone played in the outbox. False means try again."""
    now = resources.now()
    scope = await scopes.of_server(resources, server_id, now)
    async with resources.transaction() as tx:
        server = await servers.lock(tx, server_id)
        if server != scope.server or server.recapped_through is None:
            return False  # changed meanwhile
        due = max(server.recapped_through, scope.calendar.last_recap_due(server.recap_hour, now))
        unrecapped = scope.between(server.recapped_through + ONE_DAY, due)
        days = {day for source in Source for day in await results.played_days(tx, unrecapped.of(source))}
        if server.former_language:
            earlier = await results.played_days(tx, replace(unrecapped, language=server.former_language))
            days |= {day for day in earlier if server.former_language_on(day)}
        if days:
            await posts.touch_results(tx, server_id, max(days))  # abandoned games have become losses since
            # A change of zone can make two days due at once, though the bot has missed nothing.
            just_moved = any(now - until < HOUR for until, _ in scope.calendar.former)
            covering = server.announced_through or due, due
            await posts.queue_recaps(tx, server_id, sorted(days)[-2 if just_moved else -1 :], covering)
        recap_at = scope.calendar.recap_time(due + ONE_DAY, server.recap_hour)
        await servers.save(tx, replace(server, recapped_through=due, recap_at=recap_at))
    return True


async def draft_day(resources: Resources, post: Post) -> Draft[DayResults]:
    now = resources.now()
    scope = await scopes.of_server(resources, post.server_id, now, post.language)
    if post.day > scope.calendar.latest_day(now):  # it has begun only further east
        return Draft(None, not_before=instant_of(post.day, scope.calendar.zone))
    if not (scope.server and scope.server.channel_id):
        return Draft(None)
    standings = await _day_results(resources.database.reader, scope, post.day)
    worth_starting = standings.standings and post.day == day_at(now, scope.calendar.zone)
    return Draft(standings if post.message_id or worth_starting else None, scope.server.channel_id)


async def draft_recap(resources: Resources, post: Post) -> Draft[Recap]:
    scope = await scopes.of_server(resources, post.server_id, resources.now(), post.language)
    if not (scope.server and scope.server.channel_id):
        return Draft(None)
    channel_id = scope.server.channel_id
    if not post.message_id and (former := scope.server.former_language_on(post.day)):
        scope = await _in_busier_language(resources.database.reader, scope, former, post.day)
    recap = await _recap(resources, scope, post)
    if not (recap.series or post.message_id):
        return Draft(None)
    reveal_at = over_at(post.day) if scope.now < over_at(post.day) else None
    return Draft(
        recap,
        channel_id,
        refresh_at=reveal_at,
        once_sent=_note_announced,
        language=scope.language,
    )


async def _in_busier_language(db: Connection, new: results.Scope, language: str, day: date) -> results.Scope:
    """The day on which a server changed its language had two puzzles, and has one recap."""
    former = replace(new, language=language)
    before, after = [len(await results.listing(db, scope.between(day, day))) for scope in (former, new)]
    return new if after > before else former


async def _note_announced(tx: Transaction, server_id: int) -> None:
    """A recap has been posted, and with it any champions."""
    server = await servers.lock(tx, server_id)
    if server.channel_id:
        await servers.save(tx, replace(server, announced_through=server.recapped_through))


async def _day_results(db: Connection, scope: results.Scope, day: date) -> DayResults:
    return DayResults(scope.source, day, ranked(await results.tallies(db, scope.between(day, day))))


async def _recap(resources: Resources, scope: results.Scope, post: Post) -> Recap:
    db, day = resources.database.reader, post.day
    series = [await _series_recap(db, scope.of(source), post) for source in Source]
    played = await results.listing(db, scope.between(day, day))
    leaders = {entry.tally.player_id for entry in series[0].results.standings[:PICTURED]}
    pictured = await games.get_many(db, [result.game_id for result in played if result.player_id in leaders])
    return Recap(
        day,
        day_at(scope.now, scope.calendar.zone),
        scope.language,
        [each for each in series if each.results.standings or each.champions],
        {game.player_id: game for game in pictured.values()},
        await story.of_day(resources, scope, day, played) if played else None,
    )


async def _series_recap(db: Connection, scope: results.Scope, post: Post) -> SeriesRecap:
    champions = [await _champions(db, scope, period, post) for period in (Period.week, Period.month)]
    return SeriesRecap(
        await _day_results(db, scope, post.day),
        await _group_streak(db, scope, post.day),
        list(filter(None, champions)),
    )


async def _group_streak(db: Connection, scope: results.Scope, day: date) -> int:
    """Consecutive days on which somebody won. It reads only as far back as the streak goes."""
    window = 8
    while (
        streak := run_ending(day, await results.winning_days(db, scope.between(day - timedelta(window), day)))
    ) > window:
        window *= 8
    return streak


async def _champions(db: Connection, scope: results.Scope, period: Period, post: Post) -> Champions | None:
    """Of the latest week or month with a winner that has ended since the last recap."""
    for first, last in period.ended_between(*post.covers):
        standings = ranked(await results.tallies(db, scope.between(first, last)))
        if winners := [tally for place, tally in standings if place == 1 and tally.points]:
            return Champions(period, first, winners)
    return None

"""A server's settings."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from guildle.features.setup.results import Setup, Welcome
from guildle.game.access import ChannelAccess, Obstacle, Trouble
from guildle.game.calendar import ONE_DAY, day_at, deadline
from guildle.game.languages import languages
from guildle.game.people import Server
from guildle.services import scopes
from guildle.services.options import changed_fields
from guildle.services.posts import Draft
from guildle.services.request import Request
from guildle.services.resources import Job, Resources
from guildle.storage import installation, posts, servers, totals
from guildle.storage.engine.database import Transaction
from guildle.storage.posts import Post


async def setup(
    request: Request, access_to: Callable[[int], ChannelAccess], clear: str | None = None, **chosen: object
) -> Setup:
    """Apply the choices, and check the channel again, which pauses or resumes the posts."""
    resources, server_id = request.resources, request.managed_server()
    changes = changed_fields(Server(server_id), chosen, clear)
    async with resources.transaction() as tx:
        before = await servers.lock(tx, server_id)
        server = replace(before, **changes)
        lost_days = (
            await _change_zone(tx, request, before, server) if server.timezone != before.timezone else []
        )
        today = day_at(request.now, resources.zone_of(server))
        if server.language != before.language:
            server = replace(server, former_language=resources.language_of(before), former_through=today)
        if server.channel_id and (server.channel_id, server.language) != (before.channel_id, before.language):
            await posts.move_in(tx, server_id, server.channel_id, today)
        if server.channel_id and not before.channel_id:
            server = await _without_past_recaps(tx, request, server)
        access = access_to(server.channel_id) if server.channel_id else None
        server = replace(server, paused=access.obstacle if access else None, recap_at=0)
        await servers.save(tx, server)
        await servers.set_absent_since(tx, server_id, None)
        await posts.stop_waiting(tx, server_id)
        if server.hints != before.hints:
            await posts.touch_results(tx, server_id)
        if not server.scores_like(before):
            await totals.forget(tx, server_id)
    resources.wake(Job.RECAPS, Job.POSTS, Job.TOTALS)
    left = resources.language_of(before)
    resumed_after = before.paused if access and not server.paused else None
    if access is None and (here := access_to(request.channel_id)).obstacle:
        access = here if here.obstacle.trouble is Trouble.ABSENT else None
    return Setup(
        server,
        resources.default_zone,
        access,
        bool(changes),
        resumed_after,
        lost_days,
        request.now,
        resources.language_of(server),
        _worth_offering(resources, server, request.server_locale),
        left if left != resources.language_of(server) else None,
    )


async def language_to_offer(resources: Resources, server_id: int, locale: str) -> str | None:
    return _worth_offering(resources, await servers.get(resources.database.reader, server_id), locale)


async def draft_welcome(resources: Resources, post: Post) -> Draft[Welcome]:
    server = await servers.get(resources.database.reader, post.server_id)
    today = day_at(resources.now(), resources.zone_of(server))
    return Draft(Welcome(today, server.recap_hour), server.channel_id, final=True)


async def why_paused(resources: Resources, server_id: int) -> Obstacle | None:
    return (await servers.get(resources.database.reader, server_id)).paused


async def resume_mended(resources: Resources, access_to: Callable[[int, int], ChannelAccess]) -> None:
    """Resume the posts wherever the cause is seen to have gone. Discord's refusals wait for an admin."""
    for seen in await servers.paused(resources.database.reader):
        if seen.paused and seen.paused.trouble is not Trouble.REFUSED and seen.channel_id:
            obstacle = access_to(seen.id, seen.channel_id).obstacle
            if obstacle is None or obstacle.trouble is Trouble.FORBIDDEN:
                await _change_pause(resources, seen, obstacle)


async def _change_pause(resources: Resources, seen: Server, obstacle: Obstacle | None) -> None:
    if obstacle != seen.paused:
        async with resources.transaction() as tx:
            if await servers.lock(tx, seen.id) == seen:
                await servers.save(tx, replace(seen, paused=obstacle))
        resources.wake(Job.POSTS)


async def follow_default_zone(resources: Resources) -> None:
    """If the operator has changed TIMEZONE, past days keep the closing times that they had."""
    async with resources.transaction() as tx:
        previous = await installation.get(tx, "timezone")
        if previous != resources.default_zone.key:
            await installation.put(tx, "timezone", resources.default_zone.key)
            if previous:
                await servers.retire_default_zone(tx, previous, resources.now())


def _worth_offering(resources: Resources, server: Server, locale: str) -> str | None:
    """The language of its Discord, if we have it and nobody has chosen yet."""
    code = locale.partition("-")[0]
    return (
        code if code in languages() and code != resources.default_language and not server.language else None
    )


async def _without_past_recaps(tx: Transaction, request: Request, server: Server) -> Server:
    calendar = await scopes.calendar_of(tx, request.resources, server)
    due = max(calendar.last_recap_due(server.recap_hour, request.now), server.recapped_through or date.min)
    return replace(server, recapped_through=due, announced_through=due)


async def _change_zone(tx: Transaction, request: Request, before: Server, after: Server) -> list[date]:
    """Returns the puzzles that the change takes away: today's in either zone, if it has closed."""
    if not await servers.has_dailies(tx, before.id):
        return []  # there is no standing to protect, so a first set-up starts with a clean day
    zones = [request.resources.zone_of(server) for server in (before, after)]
    until, new_today = request.now, day_at(request.now, zones[1])
    if before.timezone is None and not await servers.finished_by_others(
        tx, before.id, new_today, request.player_id
    ):
        # Nobody chose the old zone, and nobody can pass the word on, so a day that it closed opens again.
        closed = deadline(new_today, zones[0]) <= request.now
        until = deadline(new_today - ONE_DAY, zones[0]) if closed else until
    await servers.retire_zone(tx, before.id, zones[0], until)
    calendar = await scopes.calendar_of(tx, request.resources, after)
    return sorted(
        day for day in {day_at(request.now, zone) for zone in zones} if calendar.closes(day) <= request.now
    )

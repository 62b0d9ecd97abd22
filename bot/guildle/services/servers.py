"""A server's settings and boards, as its admins control them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date

from guildle.game.calendar import ONE_DAY, day_at
from guildle.game.errors import Refusal, quoted
from guildle.game.people import ChannelAccess, Server
from guildle.game.standings import Source
from guildle.render.views import Removal, Setup
from guildle.services import challenges, scopes
from guildle.services.context import Context, Job, Visit
from guildle.services.settings import changed_fields
from guildle.storage import installation, members, posts, results, servers
from guildle.storage.database import Transaction


async def setup(
    visit: Visit, access_to: Callable[[int], ChannelAccess], clear: str | None = None, **chosen: object
) -> Setup:
    """Apply the choices, and check the channel again, which pauses or resumes the posts."""
    context, server_id = visit.context, visit.managed_server()
    changes = changed_fields(Server(server_id), chosen, clear)
    async with context.database.transaction() as tx:
        before = await servers.lock(tx, server_id)
        server = replace(before, **changes)
        lost_days = (
            await _change_zone(tx, visit, before, server) if server.timezone != before.timezone else []
        )
        if server.channel_id != before.channel_id:
            await posts.start_days_afresh(tx, server_id)
        if server.channel_id and not before.channel_id:  # start with the next recap, not a past one
            due = (await scopes.calendar_of(tx, context, server)).last_recap_due(server.recap_hour, visit.now)
            due = max(due, server.recapped_through or due)
            server = replace(server, recapped_through=due, announced_through=due)
        access = access_to(server.channel_id) if server.channel_id else None
        server = replace(server, paused=access.obstacle if access else None, recap_at=0)
        await servers.save(tx, server)
        if server.hints != before.hints:
            await posts.touch_all_days(tx, server_id)
    context.wake(Job.POSTS)
    resumed_after = before.paused if access and not server.paused else None
    return Setup(server, context.default_zone, access, bool(changes), resumed_after, lost_days)


async def remove(
    visit: Visit, player_id: int, when: str | None, source: Source | None, *, undo: bool
) -> Removal:
    """Leave a player, or one of their results, off this server's boards; or put them back."""
    context, server_id = visit.context, visit.managed_server()
    scope = await scopes.of_server(context, server_id, visit.now)
    day = _read_day(when, day_at(visit.now, scope.calendar.zone)) if when else None
    sources = [source] if source else [Source.guildle] if day else list(Source)
    async with context.database.transaction() as tx:
        name = await members.name(tx, server_id, player_id)
        if name is None:
            raise Refusal("They have not played in this server.")
        if day and not undo:
            that_day = replace(scope, first=day, last=day, source=sources[0])
            if not await results.listing(tx, that_day, [player_id]):
                raise Refusal(f"They have no result on this server's boards for {day}.")
        changed = [
            await members.set_removed(tx, server_id, player_id, each, day, removed=not undo)
            for each in sources
        ]
        if not any(changed):
            raise Refusal("There is no such removal to undo." if undo else "They are already off the boards.")
        await posts.touch_all_days(tx, server_id)
    context.wake(Job.POSTS)
    return Removal(name, day, source, undo)


async def remember(context: Context, server_ids: Collection[int]) -> None:
    """Note that the bot is in these servers, so that it can tell later if it was removed while offline."""
    if new := set(server_ids) - set(await servers.known(context.database.reader)):
        async with context.database.transaction() as tx:
            for server_id in sorted(new):
                await servers.save(tx, await servers.lock(tx, server_id))


async def forget(context: Context, server_id: int) -> None:
    """The bot has been removed from the server. Its players keep their own games."""
    async with context.database.transaction() as tx:
        await challenges.cancel_open(tx, context.now(), server_id=server_id)
        await servers.forget(tx, server_id)


async def forget_departed(context: Context, application_id: int, has_left: Callable[[int], bool]) -> None:
    """Catch up on removals that happened while the bot was offline.

    A database that first ran under another bot's token is left alone: that bot was in other servers.
    """
    db = context.database.reader
    if await installation.get(db, "application") is None:
        async with context.database.transaction() as tx:
            await installation.put(tx, "application", str(application_id))
    if await installation.get(db, "application") == str(application_id):
        for server_id in filter(has_left, await servers.known(db)):
            await forget(context, server_id)


async def follow_default_zone(context: Context) -> None:
    """If the operator has changed TIMEZONE, past days keep the closing times that they had."""
    async with context.database.transaction() as tx:
        previous = await installation.get(tx, "timezone")
        if previous != context.default_zone.key:
            await installation.put(tx, "timezone", context.default_zone.key)
            if previous:
                await servers.retire_default_zone(tx, previous, context.now())


async def _change_zone(tx: Transaction, visit: Visit, before: Server, after: Server) -> list[date]:
    """Returns the puzzles that the change takes away: today's in either zone, if it has closed."""
    if not await servers.has_dailies(tx, before.id):
        return []  # there is no standing to protect, so a first set-up starts with a clean day
    zones = [server.timezone or visit.context.default_zone for server in (before, after)]
    await servers.retire_zone(tx, before.id, zones[0], visit.now)
    calendar = await scopes.calendar_of(tx, visit.context, after)
    return sorted(
        day for day in {day_at(visit.now, zone) for zone in zones} if calendar.closes(day) <= visit.now
    )


def _read_day(text: str, today: date) -> date:
    named = {"today": today, "yesterday": today - ONE_DAY}
    try:
        day = named.get(text.strip().lower()) or date.fromisoformat(text.strip())
    except ValueError:
        day = date.min
    if not date(2021, 1, 1) <= day <= today + 2 * ONE_DAY:
        raise Refusal(
            f"{quoted(text)} is not a puzzle's date. Write it like {today}, or say today or yesterday."
        )
    return day

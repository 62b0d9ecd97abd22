"""A server's settings."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from guildle.features.recap import service as recap
from guildle.features.setup.upkeep import WEIGHING_JOB
from guildle.game.calendar import ONE_DAY, day_at, deadline
from guildle.game.errors import Refusal
from guildle.game.languages import ENGLISH, code_of, languages
from guildle.game.series import Series
from guildle.people.access import ChannelAccess, Obstacle, RoleTrouble, Trouble
from guildle.people.server import Server
from guildle.services.champions import ROLE_JOB
from guildle.services.options import changed_fields, edited_fields
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.storage import posts, servers
from guildle.storage.engine.database import Transaction
from guildle.storage.posts import Draft, Post
from guildle.storage.rows import first

AccessTo = Callable[[int], ChannelAccess]  # is given a channel's id
CheckRole = Callable[[int, int], Awaitable[RoleTrouble | None]]  # is given the ids of a role and an admin


@dataclass(frozen=True)
class Setup:
    server: Server
    default_zone: ZoneInfo
    access: ChannelAccess | None
    changed: Collection[str]  # the names of the settings that were asked for
    resumed_after: Obstacle | None
    lost_days: list[date]  # puzzles that a change of zone has put out of reach
    now: int
    language: str
    offered_language: str | None
    left: Series | None  # the daily game that this command has changed from
    new_channel: bool
    refused: Refusal | None = None  # why one of a form's edits was not saved

    @property
    def needs_attention(self) -> bool:
        obstacle = self.access and self.access.obstacle
        return bool(obstacle or self.resumed_after or self.server.role_trouble or self.offered_language)


@dataclass(frozen=True)
class Welcome:
    today: date
    recap_hour: int
    personal: bool


async def setup(
    request: Request,
    access_to: AccessTo,
    clear: str | None = None,
    check_role: CheckRole | None = None,
    **chosen: object,
) -> Setup:
    """Apply the choices that are not None, and reset the one named by ``clear``."""
    changes = changed_fields(Server(request.managed_server()), chosen, clear)
    return await _apply(request, changes | await _role_fields(request, changes, check_role), access_to)


async def for_form(request: Request) -> Server:
    return await servers.get(request.db, request.managed_server())


async def save_form(
    request: Request, access_to: AccessTo, check_role: CheckRole, edits: Mapping[str, str]
) -> Setup:
    request.managed_server()
    changes, refused = edited_fields(edits)
    try:
        changes |= await _role_fields(request, changes, check_role)
    except Refusal as refusal:
        refused = refusal
        del changes["champion_role_id"]
    return replace(await _apply(request, changes, access_to), refused=refused)


async def _apply(request: Request, changes: dict[str, Any], access_to: AccessTo) -> Setup:
    """Save the changes, and check the channel again, which pauses or resumes the posts."""
    resources, server_id = request.resources, request.server()
    if changes.get("league") is False:  # it starts afresh if it is turned on again
        changes["league_week"] = None
    async with resources.transaction() as tx:
        before = await servers.lock(tx, server_id)
        server = replace(before, **changes)
        if server.timezone != before.timezone and await servers.has_dailies(tx, server_id):
            server = await _leaving_zone(tx, request, before, server)  # which protects past standings
        today = day_at(request.now, resources.zone_of(server))
        left = resources.series_of(before)
        if switched := resources.series_of(server) != left:
            server = server.leaving_series(left, request.now)
        if server.channel_id and (switched or server.channel_id != before.channel_id):
            await posts.move_in(tx, server_id, server.channel_id, today)
        if server.channel_id and not before.channel_id:
            server = _without_past_recaps(request, server)
        access = access_to(server.channel_id) if server.channel_id else None
        server = replace(server, paused=access.obstacle if access else None, recap_at=0, absent_since=None)
        await servers.save(tx, server)
        await posts.stop_waiting(tx, server_id)
        if server.hints != before.hints:
            await posts.touch_results(tx, server_id)
    resources.wake(recap.JOB, WEIGHING_JOB, ROLE_JOB)
    resumed_after = before.paused if access and not server.paused else None
    if access is None and (here := access_to(request.channel_id)).obstacle:
        access = here if here.obstacle.trouble is Trouble.ABSENT else None
    return Setup(
        server,
        resources.default_zone,
        access,
        changes.keys(),
        resumed_after,
        _lost_days(request, before, server),
        request.now,
        resources.language_of(server),
        language_to_offer(resources, server, request.server_locale, request.locale),
        left if switched else None,
        server.channel_id not in (None, before.channel_id),
    )


def language_to_offer(resources: Resources, server: Server, *locales: str) -> str | None:
    """That of the server's Discord or else its admin's, if we have it and nobody has chosen yet.

    Only a Community server has a language of its own. Every other says English, so that tells nothing.
    """
    ours = languages().keys() - {ENGLISH, resources.default_language}
    return None if server.language else first(code for code in map(code_of, locales) if code in ours)


async def draft_welcome(resources: Resources, post: Post) -> Draft[Welcome]:
    server = await servers.get(resources.db, post.server_id)
    today = day_at(resources.now(), resources.zone_of(server))
    return Draft(
        Welcome(today, server.recap_hour, resources.series_of(server).personal), server.channel_id, final=True
    )


async def _role_fields(
    request: Request, changes: dict[str, Any], check_role: CheckRole | None
) -> dict[str, object]:
    if "champion_role_id" not in changes:
        return {}
    role_id = changes["champion_role_id"]
    trouble = await check_role(role_id, request.player_id) if role_id and check_role else None
    match trouble:
        case RoleTrouble.GONE:
            raise Refusal(
                "I cannot see that role. I can give one only in a server that I have been added to."
            )
        case RoleTrouble.RESERVED:
            raise Refusal("That role cannot be given to anyone. Make a new one for the champion.")
        case RoleTrouble.POWERFUL:
            raise Refusal(
                "That role has more than an ordinary member's permissions, in the server or in a channel. "
                "Choose one without."
            )
        case RoleTrouble.ABOVE_ADMIN:
            raise Refusal(
                "You could not give that role yourself. "
                "That takes Manage Roles, and a role of your own above it."
            )
    return {"role_chosen_by": role_id and request.player_id, "role_trouble": trouble}


def _without_past_recaps(request: Request, server: Server) -> Server:
    calendar = request.resources.calendar_of(server)
    due = max(calendar.last_recap_due(server.recap_hour, request.now), server.recapped_through or date.min)
    return replace(server, recapped_through=due, announced_through=due)


async def _leaving_zone(tx: Transaction, request: Request, before: Server, after: Server) -> Server:
    zones = [request.resources.zone_of(server) for server in (before, after)]
    until, new_today = request.now, day_at(request.now, zones[1])
    if before.timezone is None and not await servers.finished_by_others(
        tx, before.id, new_today, request.player_id
    ):
        # The old zone was only the default, and no other member knows today's word in the new one.
        # So if the old zone had already closed that puzzle, it can safely open again.
        closed = deadline(new_today, zones[0]) <= request.now
        until = deadline(new_today - ONE_DAY, zones[0]) if closed else until
    return after.leaving_zone(zones[0], until)


def _lost_days(request: Request, before: Server, after: Server) -> list[date]:
    """The puzzles that a change of zone takes away: today's in either zone, if it has closed."""
    if after.timezone == before.timezone:
        return []
    todays = {day_at(request.now, request.resources.zone_of(server)) for server in (before, after)}
    closes = request.resources.calendar_of(after).closes
    return sorted(day for day in todays if after.former_zones and closes(day) <= request.now)

"""Giving the champion's role to the latest week's winners, and taking it back from the earlier ones."""

import logging
from dataclasses import replace
from typing import Protocol

from guildle.game.calendar import MINUTE, ONE_DAY, day_at
from guildle.game.standings import Period
from guildle.people.access import RoleTrouble
from guildle.people.server import Server
from guildle.services.champions import over_for_all_at, settled
from guildle.services.resources import Resources
from guildle.storage import finals, members, role_holders, servers
from guildle.storage.results import Scope
from guildle.storage.role_holders import Holder

log = logging.getLogger(__name__)


class Roles(Protocol):
    def serves(self, server_id: int) -> bool: ...

    async def trouble_with(self, server_id: int, role_id: int, admin_id: int | None) -> RoleTrouble | None:
        """With an admin, it also asks Discord whether they could give the role themselves."""

    async def give(self, holder: Holder) -> bool:
        """False if Discord refuses."""

    async def take(self, holder: Holder) -> bool: ...


async def pass_on(resources: Resources, roles: Roles) -> int | None:
    """Returns when the next week ends. One server's trouble stops no other."""
    due = []
    for server_id in filter(roles.serves, await role_holders.servers_concerned(resources.db)):
        server = await servers.get(resources.db, server_id)
        scope = resources.scope_of(server, resources.now())
        try:
            await _pass_on(resources, roles, server, scope)
            due.append(await _next_week_end(resources, scope))
        except Exception:
            log.exception("The champion's role in server %s will be tried again", server_id)
            due.append(scope.now + 5 * MINUTE)
    return min(due, default=None)


async def concerns(resources: Resources, server_id: int) -> bool:
    server = await servers.get(resources.db, server_id)
    return bool(server.champion_role_id or await role_holders.of_server(resources.db, server_id))


async def _pass_on(resources: Resources, roles: Roles, server: Server, scope: Scope) -> None:
    held, role_id = await role_holders.of_server(resources.db, server.id), server.champion_role_id
    trouble, wanted = None, []
    if role_id:
        wanted = [Holder(server.id, each, role_id, True) for each in await _winners(resources, scope)]
        about_to_give = any(each not in held for each in wanted)
        trouble = await roles.trouble_with(
            server.id, role_id, server.role_chosen_by if about_to_give else None
        )
    for holder in held:
        if replace(holder, given=True) not in wanted or trouble is RoleTrouble.POWERFUL:
            await _take_back(resources, roles, holder)
    for holder in wanted:
        if holder not in held and not trouble:
            trouble = await _give(resources, roles, holder)
    if trouble != server.role_trouble:
        async with resources.transaction() as tx:
            if (stored := await servers.lock(tx, server.id)).champion_role_id == role_id:
                await servers.save(tx, replace(stored, role_trouble=trouble))


async def _winners(resources: Resources, scope: Scope) -> set[int]:
    """Of the latest week that had a champion, in whichever daily game the server played then."""
    played = scope.schedule.between(scope.first, scope.last)
    contests = [contest for series in played for contest in await settled(resources, scope.of(series))]
    weeks = [contest for contest in contests if contest.period is Period.week]
    latest = max((contest.first_day for contest in weeks), default=None)
    return {
        total.player_id
        for contest in weeks
        if contest.first_day == latest
        for total in await finals.winners(resources.db, contest)
    }


async def _give(resources: Resources, roles: Roles, holder: Holder) -> RoleTrouble | None:
    async with resources.transaction() as tx:
        await role_holders.save(tx, replace(holder, given=False))
    if not await roles.give(holder):
        return RoleTrouble.NO_PERMISSION
    async with resources.transaction() as tx:
        await role_holders.save(tx, holder)
    return None


async def _take_back(resources: Resources, roles: Roles, holder: Holder) -> None:
    """If Discord refuses, it is tried again later, unless the holder has deleted their data."""
    if holder.given:  # noted first, or after a crash we might think that they still had the role
        async with resources.transaction() as tx:
            await role_holders.save(tx, replace(holder, given=False))
    if (
        await roles.take(holder)
        or await members.name(resources.db, holder.server_id, holder.player_id) is None
    ):
        async with resources.transaction() as tx:
            await role_holders.delete(tx, holder)


async def _next_week_end(resources: Resources, scope: Scope) -> int:
    """Last week may still be going on for members further west."""
    monday = Period.week.span(day_at(scope.now, scope.calendar.zone))[0]
    ends = [await over_for_all_at(resources.db, scope, monday + days * ONE_DAY) for days in (-1, 6)]
    return min(end for end in ends if end > scope.now)

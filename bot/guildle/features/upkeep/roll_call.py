"""Finding out who has left a server, or come back.

Only a privileged intent would tell the bot. So when someone plays in one server, it asks Discord whether
they are in their others.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from guildle.game.calendar import FURTHEST_WEST, day_at
from guildle.services.resources import Resources
from guildle.storage import members, posts, servers
from guildle.storage.engine.database import retrying_deadlocks
from guildle.storage.members import Doubt
from guildle.storage.posts import Post, PostKind
from guildle.storage.rows import day_number

#: Is given the ids of a server and a player. None if Discord does not say.
IsMember = Callable[[int, int], Awaitable[bool | None]]


async def call_next(resources: Resources, is_member: IsMember) -> int | None:
    """Ask about one member, and return when to go on. If Discord does not say, nothing changes."""
    if (doubt := await members.next_in_doubt(resources.db)) is None:
        return None
    present = await is_member(doubt.server_id, doubt.player_id)
    await retrying_deadlocks(partial(_settle, resources, doubt, present))
    return resources.now()


async def _settle(resources: Resources, doubt: Doubt, present: bool | None) -> None:
    server_id, now = doubt.server_id, resources.now()
    came_back, went = doubt.had_left and present, not doubt.had_left and present is False
    async with resources.transaction() as tx:
        await members.settle_doubt(tx, server_id, doubt.player_id, present=present)
        if came_back or went:
            await posts.touch_results(tx, server_id, day_at(now, FURTHEST_WEST), onwards=True)
        if came_back and (server := await servers.get(tx, server_id)).channel_id:
            today = day_at(now, resources.zone_of(server))  # theirs may be its first result
            await posts.add(tx, Post(server_id, PostKind.DAY, day_number(today), None))

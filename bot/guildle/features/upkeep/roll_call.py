"""Finding out who has left a server.

Only a privileged intent would tell the bot. So when someone plays in one server, it asks Discord whether
they are still in their others.
"""

from collections.abc import Awaitable, Callable

from guildle.game.calendar import FURTHEST_WEST, day_at
from guildle.services.resources import Resources
from guildle.storage import members, posts

IsMember = Callable[[int, int], Awaitable[bool]]  # is given the ids of a server and a player


async def call_next(resources: Resources, is_member: IsMember) -> int | None:
    """Returns when to go on."""
    if (doubt := await members.next_in_doubt(resources.db)) is None:
        return None
    server_id, player_id = doubt
    present = await is_member(server_id, player_id)
    async with resources.transaction() as tx:
        await members.settle_doubt(tx, server_id, player_id, present=present)
        if not present:
            await posts.touch_results(tx, server_id, day_at(resources.now(), FURTHEST_WEST), onwards=True)
    return resources.now()

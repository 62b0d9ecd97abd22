"""Which servers the bot is in, and forgetting those that it has left."""

from collections.abc import Callable, Collection

from guildle.services import challenges
from guildle.services.context import Context
from guildle.storage import installation, servers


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

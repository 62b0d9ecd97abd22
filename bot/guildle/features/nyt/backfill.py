"""Reading a channel's history for NYT results. Counting a message twice changes nothing."""

from collections.abc import AsyncIterator, Callable

from guildle.features.nyt.intake import Intake, Posted, read
from guildle.features.nyt.results import Backfill
from guildle.game.calendar import MINUTE
from guildle.game.errors import Reason, Refusal
from guildle.game.people import Server
from guildle.services.request import Request
from guildle.storage import nyt, servers

TIME_LIMIT = 14 * MINUTE  # a reply can be edited for 15
_SECONDS_BETWEEN_REPORTS = 3


async def server_of(request: Request) -> Server:
    return await servers.get(request.resources.database.reader, request.managed_server())


async def run(
    request: Request, channel_id: int, history_after: Callable[[int | None], AsyncIterator[Posted]]
) -> AsyncIterator[Backfill]:
    """Reports as it goes, oldest message first. If it is interrupted, the next run carries on from there."""
    resources, server = request.resources, await server_of(request)
    intake = Intake.of(resources, server)

    async def keep_place(message_id: int | None) -> None:
        async with resources.transaction() as tx:
            await nyt.set_backfill_place(tx, server.id, channel_id, message_id)

    place = await nyt.backfill_place(resources.database.reader, channel_id)
    progress, reported_at = Backfill(channel_id, resumed=place is not None), request.now
    yield progress
    try:
        async for posted in history_after(place):
            progress.messages += 1
            progress.reached = posted.at
            if reports := read(posted):
                progress.verdicts.update(verdict for verdict, _ in await intake.count(posted, reports))
            if resources.now() - reported_at >= _SECONDS_BETWEEN_REPORTS:
                await keep_place(posted.id)
                reported_at = resources.now()
                if reported_at - request.now >= TIME_LIMIT:
                    raise Refusal(Reason.OUT_OF_TIME)
                yield progress
        await keep_place(None)
    except Refusal as reason:
        progress.interrupted = reason
    await intake.settle_dates()
    progress.finished = True
    progress.waiting = await nyt.waiting_names(resources.database.reader, server.id)
    yield progress

"""Reading a channel's history for pasted results. Counting a message twice changes nothing."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from guildle.features.pasted.intake import Intake, Posted, read
from guildle.game.calendar import MINUTE
from guildle.game.errors import Refusal
from guildle.game.series import PASTED
from guildle.parsing.pasted.figures import Fault
from guildle.parsing.pasted.verdicts import Verdict
from guildle.people.server import Server
from guildle.services.request import Request
from guildle.storage import backfills, nyt, servers

TIME_LIMIT = 14 * MINUTE  # a reply can be edited for 15
_SECONDS_BETWEEN_REPORTS = 3


@dataclass
class Backfill:
    channel_id: int
    resumed: bool
    messages: int = 0
    reached: int | None = None
    verdicts: Counter[Verdict | Fault] = field(default_factory=Counter)
    finished: bool = False
    interrupted: Refusal | None = None
    waiting: list[str] = field(default_factory=list)


class History(NamedTuple):
    """A channel or one of its threads. Each has a place of its own to carry on from."""

    channel_id: int
    after: Callable[[int | None], AsyncIterator[Posted]]


async def server_of(request: Request) -> Server:
    return await servers.get(request.db, request.managed_server())


async def run(
    request: Request, channel_id: int, histories: AsyncIterator[History]
) -> AsyncIterator[Backfill]:
    """Reports as it goes, oldest message first. If it is interrupted, the next run carries on from there."""
    resources, server = request.resources, await server_of(request)
    intake, db = Intake.of(resources, server), resources.db
    games = " ".join(sorted(PASTED.keys() - server.games_off))

    async def keep_place(message_id: int | None, *channel_ids: int) -> None:
        async with resources.transaction() as tx:
            for each in channel_ids:
                await backfills.set_place(tx, server.id, each, games, message_id)

    resumed = await backfills.place(db, channel_id, games) is not None
    progress, reported_at = Backfill(channel_id, resumed), request.now
    yield progress
    try:
        done = []
        async for history in histories:
            place = await backfills.place(db, history.channel_id, games)
            async for posted in history.after(place):
                progress.messages += 1
                progress.reached, place = max(posted.at, progress.reached or 0), posted.id
                if reports := read(posted):
                    progress.verdicts.update(verdict for verdict, _ in await intake.count(posted, reports))
                if resources.now() - reported_at >= _SECONDS_BETWEEN_REPORTS:
                    await keep_place(place, history.channel_id)
                    reported_at = resources.now()
                    if reported_at - request.now >= TIME_LIMIT:
                        raise Refusal("That is as long as Discord lets one command run.")
                    yield progress
            await keep_place(place, history.channel_id)
            done.append(history.channel_id)
        await keep_place(None, *done)
    except Refusal as reason:
        progress.interrupted = reason
    await intake.settle_dates()
    progress.finished = True
    progress.waiting = await nyt.waiting_names(resources.db, server.id)
    yield progress

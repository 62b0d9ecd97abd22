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
_BATCH = 10  # messages share a commit; more would keep their authors' own moves waiting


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
            async for batch in _batches(history.after(place)):
                found = await intake.count([(each, reports) for each in batch if (reports := read(each))])
                progress.verdicts.update(verdict for verdict, _ in found)
                progress.messages += len(batch)
                progress.reached, place = max(batch[-1].at, progress.reached or 0), batch[-1].id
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


async def _batches(messages: AsyncIterator[Posted]) -> AsyncIterator[list[Posted]]:
    batch = []
    async for message in messages:
        batch.append(message)
        if len(batch) == _BATCH:
            yield batch
            batch = []
    if batch:
        yield batch

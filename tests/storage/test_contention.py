"""PostgreSQL when it freezes, and when transactions meet."""

import asyncio
from contextlib import asynccontextmanager
from zoneinfo import ZoneInfo

import pytest

from guildle.client.lifecycle import open_resources
from guildle.features.pasted import service as nyt
from guildle.features.pasted.intake import Intake, Posted, read
from guildle.parsing.pasted.official import APP_ID
from guildle.services.request import Request
from guildle.storage import players
from guildle.storage.engine import postgres as driver
from guildle.storage.engine.database import StorageError, retrying_deadlocks
from guildle.storage.engine.maintenance import open_database


@asynccontextmanager
async def relay(port):
    """It passes bytes on while its event is set. Yields its own port, and the event."""
    flowing = asyncio.Event()
    flowing.set()

    async def pipe(reader, writer):
        try:
            while data := await reader.read(65536):
                await flowing.wait()
                writer.write(data)
        finally:
            writer.close()

    async def serve(reader, writer):
        upstream, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, to_server), pipe(upstream, writer), return_exceptions=True)

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    yield server.sockets[0].getsockname()[1], flowing
    server.close()


async def test_a_frozen_server_gets_a_clear_answer_and_is_used_again_when_it_thaws(
    postgres, postgres_url, monkeypatch
):
    assert driver._WAIT_SECONDS < 10

    async def write(freeze=False):
        async with database.transaction() as tx:
            if freeze:
                flowing.clear()
            await players.enrol(tx, 1, None, "")

    async with (
        relay(postgres.port) as (port, flowing),
        open_database(postgres_url.replace(f":{postgres.port}/", f":{port}/")) as database,
    ):
        monkeypatch.setattr(driver, "_WAIT_SECONDS", 0.5)
        for attempt in (lambda: write(freeze=True), write, write, lambda: players.get(database.reader, 1)):
            with pytest.raises(StorageError, match="did not answer in time"):
                await attempt()
        monkeypatch.undo()
        flowing.set()
        await write()
        assert await players.get(database.reader, 1)


async def test_a_deadlocked_transaction_is_tried_again(postgres_url):
    holding, attempts = asyncio.Barrier(2), []

    async def lock_both(first, second):
        async with database.transaction() as tx:
            attempts.append(first)
            await tx.lock(first)
            if len(attempts) <= 2:
                await holding.wait()
            await tx.lock(second)

    async with open_database(postgres_url) as database:
        await asyncio.gather(
            retrying_deadlocks(lambda: lock_both(1, 2)), retrying_deadlocks(lambda: lock_both(2, 1))
        )
    assert len(attempts) == 3


async def test_two_recaps_that_name_the_same_new_players_never_deadlock(postgres_url, monkeypatch):
    monkeypatch.setattr("guildle.storage.engine.database._DEADLOCK_RETRIES", 0)
    people = range(10**17, 10**17 + 20)

    async def count(server, named):
        mentions = " ".join(f"<@{player}>" for player in named)
        text = f"**Your group is on a 3 day streak!** Here are yesterday's results:\n3/6: {mentions}"
        posted = Posted(server, 1767268800, APP_ID, "Wordle", text, by_bot=True)
        return await Intake(resources, server, ZoneInfo("UTC")).count([(posted, read(posted))])

    async with open_resources(postgres_url, ZoneInfo("UTC")) as resources:
        await asyncio.gather(count(1, people), count(2, reversed(people)))
        assert len(await resources.database.reader.run("SELECT 1 FROM nyt_lines")) == 40


async def test_a_name_that_is_linked_while_its_recap_is_counted_gets_its_result(postgres_url, monkeypatch):
    text = "**Your group is on a 3 day streak!** Here are yesterday's results:\n3/6: @Sam"
    posted = Posted(1, 1767268800, APP_ID, "Wordle", text, by_bot=True)
    add_line, counted = Intake._add_line, asyncio.Event()

    async def slowly(*arguments):
        added = await add_line(*arguments)
        counted.set()
        await asyncio.sleep(0.3)
        return added

    async def link():
        await counted.wait()
        await nyt.link(Request(resources, 1, posted.at, 99, "Admin", 1, is_admin=True), "Sam", 7, "Sam")

    monkeypatch.setattr(Intake, "_add_line", slowly)
    async with open_resources(postgres_url, ZoneInfo("UTC")) as resources:
        await asyncio.gather(Intake(resources, 1, ZoneInfo("UTC")).count([(posted, read(posted))]), link())
        assert len(await resources.database.reader.run("SELECT 1 FROM results")) == 1

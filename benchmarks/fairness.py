"""What one player or one large server costs everyone else. Linux only.

python -m benchmarks.fairness [flood] [leaderboard] [export] [reminders] [postgres]
"""

import asyncio
import os
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from unittest.mock import patch
from zoneinfo import ZoneInfo

from benchmarks.bench import GUILDLE, NO_OP, SMALL, Bench, guesses_a_second, run_chosen
from benchmarks.history import DAYS, NOON, server_of
from benchmarks.measuring import resident_mb
from guildle.client.lifecycle import open_resources
from guildle.features.privacy import server_export
from guildle.features.standings import running_totals
from guildle.features.standings import service as standings
from guildle.game.errors import Refusal
from guildle.game.standings import BoardQuery, Period
from guildle.game.words import word_list
from guildle.services.request import Request
from guildle.storage.engine.maintenance import copy
from tests.support.postgres import running_postgres

CROWD = 5000 * DAYS  # games, in one server
UTC = ZoneInfo("UTC")


async def seconds(work: Awaitable[object], clock=time.perf_counter) -> float:
    started = clock()
    await work
    return clock() - started


async def flood(bench: Bench) -> None:
    """Each hint is for a position that has not been seen, so that none is remembered."""
    words = iter(word_list(5).answers)
    async with bench.bot(GUILDLE, await bench.database(SMALL)) as discord:

        def hint(player: int, kind: str = "best") -> Awaitable[float]:
            clues = f"{next(words)}:bbbbb" if player == 1 else f"{next(words)}:bbbbb moist:bbbbb"
            return seconds(discord.slash("hint", user=player, guild=None, kind=kind, clues=clues))

        async def keep_flooding() -> None:
            while True:
                await asyncio.gather(*(hint(1) for _ in range(64)))

        async def times(kind: str) -> float:
            return median([await hint(2, kind) for _ in range(15)]) * 1000

        search = median([await hint(1) for _ in range(15)]) * 1000
        idle = {kind: await times(kind) for kind in ("best", "count")}
        flooding = asyncio.create_task(keep_flooding())
        await asyncio.sleep(0.2)
        for kind, alone in idle.items():
            beside = await times(kind)
            print(
                f"A {kind} hint: {beside:.0f} ms beside a flood and {alone:.0f} ms alone; "
                f"{beside / (3 * alone + search):.2f} of three times that plus one search ({search:.0f} ms)"
            )
        flooding.cancel()


async def leaderboard(bench: Bench) -> None:
    async with open_resources(str(await bench.database(CROWD, one_server=True)), UTC) as opened:
        resources = replace(opened, clock=lambda: NOON)
        request = Request(resources, 1, resources.now(), 1, "user1", server_of(1))

        async def cpu() -> float:
            pages = (standings.leaderboard(request, BoardQuery(Period.all), page) for page in range(3))
            return median([await seconds(page, time.process_time) for page in pages])

        with patch.object(standings, "_KEPT_AS_TOTALS", ()):
            afresh = await cpu()
        first_time = await seconds(running_totals.catch_up(resources))
        kept = await cpu()
    print(
        f"All-time leaderboard of 5,000: {kept:.3f} s of CPU against {afresh:.2f} s adding up every game; "
        f"ratio {kept / afresh:.3f}. The first totals took {first_time:.1f} s"
    )


async def export(bench: Bench) -> None:
    database = await bench.database(CROWD, one_server=True)
    async with open_resources(str(database), UTC) as opened:
        resources = replace(opened, clock=lambda: NOON)
        await running_totals.catch_up(resources)
        started = time.perf_counter()
        try:
            await server_export.for_discord(
                Request(resources, 1, resources.now(), 1, "", server_of(1), is_admin=True)
            )
        except Refusal:
            print(f"The export in Discord was refused after {time.perf_counter() - started:.2f} s")
        before, started, on_loop = resident_mb(os.getpid()), time.perf_counter(), time.thread_time()
        rows = await server_export.write(resources, server_of(1), Path(f"{database}.csv"))
        print(
            f"guildle export: {rows:,} rows in {time.perf_counter() - started:.1f} s, "
            f"{time.thread_time() - on_loop:.2f} s of them on the event loop; "
            f"memory ratio {resident_mb(os.getpid()) / before:.2f}"
        )


async def reminders(bench: Bench) -> None:
    database = await bench.database(SMALL)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE players SET reminder_hour = 12, remind_at = ?", (int(NOON.timestamp()),))
    async with bench.bot(GUILDLE, database) as discord:
        sent = discord.post_count
        await asyncio.sleep(8)
        print(f"Reminders a second: {(discord.post_count - sent) / 8:.1f}")


async def postgres(bench: Bench) -> None:
    """Unlike in the tests, the server flushes each commit to disk, as SQLite does."""
    with running_postgres(fsync=True) as server:
        source, one, two = (
            await bench.database(SMALL),
            await server.empty_database(),
            await server.empty_database(),
        )
        for url in one, two:
            await copy(str(source), url)
        shards = {"SHARD_COUNT": "2", "SHARD_IDS": "0"}
        async with (
            bench.bot(NO_OP, source) as baseline,
            bench.bot(GUILDLE, source) as sqlite,
            bench.bot(GUILDLE, one, allow=[server.port]) as single,
            bench.bot(GUILDLE, two, env=shards, allow=[server.port]) as double,
        ):
            await double.spawn({"SHARD_IDS": "1"})
            await asyncio.sleep(2)
            bots = {
                "no-op": baseline,
                "SQLite": sqlite,
                "PostgreSQL": single,
                "PostgreSQL, two processes": double,
            }
            players = range(1, 1201)
            rounds = [[await guesses_a_second(bot, players[n::3]) for bot in bots.values()] for n in range(3)]
    for place, name in enumerate(bots):
        rate, ratio = median(each[place] for each in rounds), median(each[place] / each[0] for each in rounds)
        print(f"{name}: {rate:,.0f} guesses a second; ratio {ratio:.2f}")


if __name__ == "__main__":
    run_chosen(flood, leaderboard, export, reminders, postgres)

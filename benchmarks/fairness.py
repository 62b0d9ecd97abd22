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
from datetime import timedelta
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from zoneinfo import ZoneInfo

from benchmarks.bench import SERVERS, SMALL, Bench, guesses_a_second, run_chosen
from benchmarks.history import DAYS, NOON, server_of
from benchmarks.measuring import resident_mb
from guildle.client.lifecycle import open_resources
from guildle.features.privacy import server_export
from guildle.features.standings import service as standings
from guildle.features.standings.service import BoardQuery
from guildle.game.errors import Refusal
from guildle.game.standings import Period, RankBy
from guildle.game.words import word_list
from guildle.services.request import Request
from guildle.storage.engine.maintenance import copy, open_database
from guildle.storage.rows import day_number
from tests.loopback import FakeDiscord
from tests.support.postgres import running_postgres

CROWD = 5000 * DAYS  # games, in one server
SMALL_PLAYERS = range(1, SMALL // DAYS + 1)
UTC = ZoneInfo("UTC")
MONTHS_END = NOON - timedelta(days=1)
ALL_TIME = BoardQuery(Period.all)
BOARDS = {
    "All time": ALL_TIME,
    "All time, by average": replace(ALL_TIME, rank_by=RankBy.average),
    "All time, by skill": replace(ALL_TIME, rank_by=RankBy.skill),
    "All time, hard mode": replace(ALL_TIME, hard_only=True),
    "The month": BoardQuery(Period.month),
}


async def seconds(work: Awaitable[object], clock=time.perf_counter) -> float:
    started = clock()
    await work
    return clock() - started


async def flood(bench: Bench) -> None:
    """Each hint is for a position that has not been seen, so that none is remembered."""
    words = iter(word_list(5).answers)
    async with bench.bot(await bench.database(SMALL)) as discord:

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
    """On a month's last day. Half the members play hard mode."""
    database = await bench.database(CROWD, one_server=True)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE results SET hard = TRUE WHERE player_id % 2 = 1")
    await _leaderboard_cpu(database)
    await _guesses_beside_leaderboards(bench, database)


async def _leaderboard_cpu(database: Path) -> None:
    async with open_resources(str(database), UTC) as opened:
        resources = replace(opened, clock=lambda: MONTHS_END)
        request = Request(resources, 1, resources.now(), 1, "user1", server_of(1))
        for name, query in BOARDS.items():
            in_all, on_loop = [], []
            for page in range(5):
                started = time.thread_time()
                in_all.append(await seconds(standings.leaderboard(request, query, page), time.process_time))
                on_loop.append(time.thread_time() - started)
            print(f"{name}: {median(in_all):.3f} s of CPU a page, {median(on_loop):.3f} s on the event loop")


async def _guesses_beside_leaderboards(bench: Bench, database: Path) -> None:
    newcomers = count(10_000)
    async with bench.bot(database, MONTHS_END) as discord:

        async def guess_times() -> str:
            times = []
            for player in islice(newcomers, 60):
                reply = discord.slash("wordle guess", user=player, guild=SERVERS[1], word="fuzzy")
                times.append(await seconds(reply) * 1000)
                await asyncio.sleep(0.03)
            return f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"

        async def keep_asking(player: int) -> None:
            """All but a member's first in a minute are answered in private, but are still worked out."""
            while not done.is_set():
                reply = await discord.slash(
                    "wordle leaderboard", user=player, guild=server_of(1), period="all"
                )
                assert f"user{player}" in reply.text, reply.text

        await guess_times()  # to warm up
        alone, done = await guess_times(), asyncio.Event()
        asking = asyncio.gather(*map(keep_asking, (1, 2, 3)))
        beside = await guess_times()
        done.set()
        await asking
    print(f"A guess in another server, beside three all-time leaderboards: {beside}. Alone: {alone}")


async def export(bench: Bench) -> None:
    database = await bench.database(CROWD, one_server=True)
    async with open_resources(str(database), UTC) as opened:
        resources = replace(opened, clock=lambda: NOON)
        before, started, on_loop = resident_mb(os.getpid()), time.process_time(), time.thread_time()
        rows = await server_export.write(resources, server_of(1), Path(f"{database}.csv"), resources.now())
        print(
            f"guildle export: {rows:,} rows in {time.process_time() - started:.1f} s of CPU, "
            f"{time.thread_time() - on_loop:.1f} s of them on the event loop; "
            f"memory ratio {resident_mb(os.getpid()) / before:.2f}"
        )
        request = Request(resources, 1, resources.now(), 1, "", server_of(1), is_admin=True)
        started = time.process_time()
        try:
            outcome = f"a file of {len((await server_export.for_discord(request)).data) / 2**20:.1f} MB"
        except Refusal:
            outcome = "refused"
        print(f"The export in Discord: {outcome}, after {time.process_time() - started:.1f} s of CPU")


async def reminders(bench: Bench) -> None:
    database = await bench.database(SMALL)
    async with bench.bot(database) as discord:
        await discord.kill()
        with closing(sqlite3.connect(database)) as db, db:
            db.executemany(
                "UPDATE players SET reminder_hour = 12, remind_at = ?, dm_channel_id = ? WHERE id = ?",
                ((int(NOON.timestamp()), discord.channel_payload(None, p)["id"], p) for p in SMALL_PLAYERS),
            )
        await discord.start()
        await discord.until(lambda: discord.post_count, "the first reminder")
        sent = discord.post_count
        await asyncio.sleep(8)
        print(f"Reminders a second: {(discord.post_count - sent) / 8:.1f}")


async def postgres(bench: Bench) -> None:
    """Unlike in the tests, the server flushes each commit to disk, as SQLite does."""
    source = await bench.database(SMALL)
    with running_postgres(fsync=True) as server:
        one, two = await server.empty_database(), await server.empty_database()
        for url in one, two:
            await copy(str(source), url)
        rates = {}
        async with bench.bot(source) as discord:
            rates["SQLite"] = await _guess_rate(discord)
        async with bench.bot(one, allow=[server.port]) as discord:
            rates["PostgreSQL"] = await _guess_rate(discord)
        shards = {"SHARD_COUNT": "2", "SHARD_IDS": "0"}
        async with bench.bot(two, env=shards, allow=[server.port]) as discord:
            await discord.spawn({"SHARD_IDS": "1"})
            await asyncio.sleep(3)  # until it is ready
            rates["PostgreSQL, two processes"] = await _guess_rate(discord)
        for database in str(source), one, two:
            await _check_all_won(database)
    for name, rate in rates.items():
        print(f"{name}: {rate:,.0f} guesses a second; ratio {rate / rates['SQLite']:.2f}")


async def _guess_rate(discord: FakeDiscord) -> float:
    """The median of three rounds, in which each of the small database's players wins today's game."""
    # Neighbours share a server, so in order they would keep only one shard busy at a time.
    players = Random(0).sample(SMALL_PLAYERS, len(SMALL_PLAYERS))
    return median([await guesses_a_second(discord, players[n::3]) for n in range(3)])


async def _check_all_won(url: str) -> None:
    """A refused guess is answered too, and sooner."""
    async with open_database(url) as database:
        [(won,)] = await database.reader.run(
            "SELECT COUNT(*) FROM games WHERE day = $1 AND outcome = 'won'", day_number(NOON.date())
        )
    if won != len(SMALL_PLAYERS):
        raise SystemExit(f"Only {won} of {len(SMALL_PLAYERS)} games were won in {database.name}.")


if __name__ == "__main__":
    run_chosen(flood, leaderboard, export, reminders, postgres)

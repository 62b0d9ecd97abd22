"""The share and clue parsers on hostile text, and a long backfill: python -m benchmarks.nyt"""

import asyncio
import statistics
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

from benchmarks.measuring import resident_mb
from guildle.game.errors import Refusal
from guildle.game.series import NYT
from guildle.parsing.notation import parse_clues
from guildle.parsing.pasted.official import APP_ID, parse_recap
from guildle.parsing.pasted.shares import parse_shares
from tests.loopback import running_bot

HOSTILE = [
    "wordle ",
    "wordle 1 ",
    "wordle 1 :a:",
    "wordle 1 1/6 🟩",
    "archive ",
    "\u0301\u0316",
    "🟩 ",
    " @",
    " <@1",
    "\\",
    "1",
    " ",
    "my mum got wordle 1 1/6 ",
    "🟩 a ",
    "crane:bygbb ",
    "green ",
    "b-",
    "a ",
    "guildle ",
    "-",
]
MESSAGES, PLAYERS = 50_000, 40


def read_clues(text: str) -> None:
    with suppress(Refusal):
        parse_clues(text)


def time_parsers() -> None:
    for parse, start in ((parse_shares, "Wordle 1,000 3/6 "), (parse_recap, "3/6: "), (read_clues, "crane ")):
        ratios = []
        for scrap in HOSTILE:
            short, long = (
                min(timeit.repeat(partial(parse, start + scrap * n), timer=time.process_time, number=1))
                for n in (2000, 20_000)
            )
            ratios.append(long / short)
        print(f"{parse.__name__}: 10 times the text takes at most {max(ratios):.1f} times as long")


def history() -> Iterator[tuple[int, str, datetime]]:
    """A hundred messages a day: the app's recap, thirty shares, and chat."""
    random, days = Random(1), MESSAGES // 100
    for streak in range(1, days + 1):
        morning = datetime.now(UTC).replace(hour=7) - timedelta(days=days + 1 - streak)
        scores = "\n".join(f"{random.randint(2, 6)}/6: <@{player}>" for player in range(1, PLAYERS + 1))
        yield APP_ID, f"Your group is on a {streak} day streak!\n{scores}", morning
        for n in range(1, 100):
            share = f"Wordle {NYT.number_of(morning.date()):,} {random.randint(2, 6)}/6"
            yield n % PLAYERS + 1, share if n <= 30 else "chat " * 20, morning + timedelta(minutes=n)


async def time_backfill(folder: str) -> None:
    async with running_bot([sys.executable, "-m", "guildle"], {"READ_MESSAGES": "true"}, folder) as discord:
        discord.seed_history(10, history())
        idle = [(await discord.slash("wordle play", user=user)).ack_latency for user in range(100, 150)]
        reply, started = await discord.slash("wordle-admin backfill", user=999), time.perf_counter()
        busy, memory = [], []
        while "under way" in reply.text:
            busy.append((await discord.slash("wordle play", user=100 + len(busy) % 50)).ack_latency)
            memory.append(resident_mb(discord.process.pid))
        print(reply.text, f"\nin {time.perf_counter() - started:.0f} s")
        print(f"Memory after a tenth and at the end: {memory[len(memory) // 10]:.1f} and {memory[-1]:.1f} MB")
        print(f"Median answer: {statistics.median(busy) / statistics.median(idle):.1f} times the idle bot's")
        print(f"Slowest answer: {max(busy) * 1000:.0f} ms")


if __name__ == "__main__":
    time_parsers()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(time_backfill(scratch))

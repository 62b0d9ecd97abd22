"""The share and clue parsers on hostile text, and a long backfill: python -m benchmarks.pasted"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from random import Random

from benchmarks.measuring import cpu_seconds, resident_mb
from guildle.game.errors import Refusal
from guildle.parsing.notation import parse_clues
from guildle.parsing.pasted.official import APP_ID, parse_recap
from guildle.parsing.pasted.shares import parse_shares
from tests.game.share_samples import SAMPLES, filled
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
TODAY = date(2026, 12, 9)
# Each game's share over and over, whole, on one line, and cut short; and what its patterns repeat.
HOSTILE_SHARES = [
    *(
        scrap
        for code, samples in SAMPLES.items()
        for win in [filled(samples.win, code, TODAY)]
        for scrap in (win + "\n", win.replace("\n", " "), win[: len(win) // 2], win.split("\n")[0] + " ")
    ),
    *(
        "🟨🟨🟨🟩 a ",
        "💡",
        "🔵💡 ",
        "1️⃣",
        "🌎 2026 ",
        "🇮🇹",
        "“",
        "(a) ",
        "= 1",
        "&d=1",
        "1:1",
        "1. ",
        "zip 1 ",
    ),
    *(":a", "<:a:1", "*", "/6*", "|", "> ", "\n", "a", "aB", "mini", "palabra ", "dle ", "ﷺ"),
]
CHAT = ["chat " * 20, "see you at 7:30, table for 4 🎉", "did anyone do the wordle? 3 tries here", "lol"]
MESSAGES, PLAYERS = 50_000, 40


def read_clues(text: str) -> None:
    with suppress(Refusal):
        parse_clues(text)


def growth(parse: Callable[[str], object], start: str, scrap: str) -> float:
    """How many times as long 40,000 characters take as 4,000, the most that Discord lets anyone send."""
    texts = [start + scrap * (4000 // len(scrap)) * times for times in (1, 10)]
    short, long = (
        min(timeit.repeat(partial(parse, text), timer=time.process_time, number=1, repeat=3))
        for text in texts
    )
    return long / short


def time_parsers() -> None:
    read_shares = partial(parse_shares, today=TODAY)
    for name, parse, starts, scraps in (
        ("Shares", read_shares, ["Wordle 1,000 3/6 ", "Strands #1 "], HOSTILE + HOSTILE_SHARES),
        ("Recaps", parse_recap, ["3/6: "], HOSTILE),
        ("Clues", read_clues, ["crane "], HOSTILE),
    ):
        ratios = [growth(parse, start, scrap) for start in starts for scrap in scraps]
        print(f"{name}: 10 times the text takes {statistics.median(ratios):.1f} times as long,", end=" ")
        print(f"and at most {max(ratios):.1f}, over {len(ratios)} texts")


def history() -> Iterator[tuple[int, str, datetime]]:
    """A hundred messages a day: the app's recap, thirty shares of any game, and chat."""
    random, days = Random(1), MESSAGES // 100
    for streak in range(1, days + 1):
        morning = datetime.now(UTC).replace(hour=7) - timedelta(days=days + 1 - streak)
        scores = "\n".join(f"{random.randint(2, 6)}/6: <@{player}>" for player in range(1, PLAYERS + 1))
        yield APP_ID, f"Your group is on a {streak} day streak!\n{scores}", morning
        for n in range(1, 100):
            code = random.choice(list(SAMPLES))
            share = filled(random.choice(list(SAMPLES[code].whole)), code, morning.date())
            yield n % PLAYERS + 1, share if n <= 30 else random.choice(CHAT), morning + timedelta(minutes=n)


async def time_backfill(python: str, folder: str) -> float:
    """Returns the bot's CPU seconds, which other programs on the machine hardly change."""
    async with running_bot([python, "-m", "guildle"], {"READ_MESSAGES": "true"}, folder) as discord:
        discord.seed_history(10, history())
        idle = [(await discord.slash("wordle play", user=user)).ack_latency for user in range(100, 150)]
        before = cpu_seconds(discord.process.pid)
        reply = await discord.slash("wordle-admin backfill", user=999)
        busy, memory = [], []
        while "under way" in reply.text:
            busy.append((await discord.slash("wordle play", user=100 + len(busy) % 50)).ack_latency)
            memory.append(resident_mb(discord.process.pid))
            await asyncio.sleep(0.1)  # so that the backfill is what uses the CPU
        spent = cpu_seconds(discord.process.pid) - before
    print(reply.text, f"\nin {spent:.1f} s of CPU")
    print(f"Memory after a tenth and at the end: {memory[len(memory) // 10]:.1f} and {memory[-1]:.1f} MB")
    print(f"Median answer: {statistics.median(busy) / statistics.median(idle):.1f} times the idle bot's")
    print(f"Slowest answer: {max(busy) * 1000:.0f} ms")
    return spent


def backfill_with(python: str) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(time_backfill(python, scratch))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="compare the backfill of the Guildle that it has")
    against = parser.parse_args().against
    time_parsers()
    ours = backfill_with(sys.executable)
    if against:
        print(f"This Guildle's backfill took {ours / backfill_with(against):.2f} times the other's CPU")

"""Starting the real process on a large database, and playing it through the loopback Discord."""

import asyncio
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing
from datetime import datetime
from pathlib import Path
from typing import Any

from benchmarks import history
from benchmarks.history import GAMES, NOON, language_of, server_of
from tests.loopback import FakeDiscord, Reply, running_bot

GUILDLE = [sys.executable, "-m", "guildle"]
LARGE, SMALL = 1_000_000, 100_000
PLAYERS = range(1, LARGE // history.DAYS + 1)
SERVERS = sorted({server_of(player) for player in PLAYERS})
AT_ONCE = 16


class Bench:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def database(self, games: int, *, one_server: bool = False) -> Path:
        """A fresh copy."""
        original, copy = self._folder / f"{games}.original", self._folder / f"{games}.db"
        if not original.exists():
            await history.build(original, games, one_server=one_server)
        for leftover in self._folder.glob(f"{copy.name}*"):
            leftover.unlink()
        return shutil.copy(original, copy)

    @asynccontextmanager
    async def bot(
        self,
        database: Path | str,
        now: datetime = NOON,
        env: dict[str, str] | None = None,
        **options: Any,
    ) -> AsyncIterator[FakeDiscord]:
        env = {"DATABASE_URL": str(database), "BACKUPS_KEPT": "0", **(env or {})}
        async with running_bot(
            GUILDLE,
            env,
            self._folder,
            guilds=SERVERS,
            retain=False,
            now=now,
            wait=False,
            tiles=True,
            **options,
        ) as discord:
            discord.quiet, discord.timeout = 0, 120
            await discord.until(lambda: discord.intents)
            await discord.until_tiles()
            await asyncio.sleep(1)  # until it is ready
            yield discord
            if "ERROR" in discord.log:
                raise SystemExit(discord.log)


def query(database: Path, sql: str) -> list[Any]:
    with closing(sqlite3.connect(database)) as db:
        return db.execute(sql).fetchall()


def guess(discord: FakeDiscord, player: int, word: str) -> Awaitable[Reply]:
    return discord.slash("wordle guess", user=player, guild=server_of(player), word=word)


async def in_parallel(play: Callable[[int], Awaitable[None]], players: Iterable[int]) -> None:
    async def one_after_another(queue: Iterator[int]) -> None:
        for player in queue:
            await play(player)

    shared = iter(players)
    await asyncio.gather(*(one_after_another(shared) for _ in range(AT_ONCE)))


def game_of(player: int) -> tuple[str, ...]:
    return GAMES[language_of(player)]


async def guesses_a_second(discord: FakeDiscord, players: Sequence[int]) -> float:
    """Each player wins today's game. The time runs until all but their last boards have been deleted."""

    async def play(player: int) -> None:
        for word in game_of(player):
            await guess(discord, player, word)

    guesses = sum(len(game_of(player)) for player in players)
    deletions = guesses - len(players)
    started, requests = time.perf_counter(), discord.request_count + guesses + deletions
    await in_parallel(play, players)
    await discord.until(lambda: discord.request_count >= requests, "old boards to be deleted")
    return guesses / (time.perf_counter() - started)


def run_chosen(*runs: Callable[[Bench], Awaitable[None]]) -> None:
    """Those that the command line names, or else all."""
    named = {run.__name__: run for run in runs}
    if unknown := set(sys.argv[1:]) - set(named):
        raise SystemExit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join(named)}.")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or named:
            asyncio.run(named[name](Bench(Path(folder))))

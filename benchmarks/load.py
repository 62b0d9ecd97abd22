"""The real process under load, through the loopback Discord. Linux only.

python -m benchmarks.load [throughput] [growth] [burst] [memory] [kills]
"""

import asyncio
import itertools
import re
import time
from datetime import timedelta
from random import Random
from statistics import median

from benchmarks.bench import (
    AT_ONCE,
    LARGE,
    PLAYERS,
    SERVERS,
    SMALL,
    Bench,
    game_of,
    guess,
    guesses_a_second,
    in_parallel,
    query,
    run_chosen,
)
from benchmarks.history import NOON, has_personal_words, server_of
from benchmarks.measuring import cpu_seconds, resident_mb, until_idle
from guildle.game.words import word_list
from tests.loopback import FakeDiscord, NoReply


async def throughput(bench: Bench) -> None:
    """Five rounds, each with a fifth of the players whose word is known."""
    players = [player for player in PLAYERS if not has_personal_words(server_of(player))]
    database, guesses = await bench.database(LARGE), sum(len(game_of(player)) for player in players)
    count = "SELECT COUNT(*) FROM guesses"
    [(before,)] = query(database, count)
    async with bench.bot(database) as discord:
        idle = cpu_seconds(discord.bot.pid)
        rates = [await guesses_a_second(discord, players[n::5]) for n in range(5)]
        cpu = cpu_seconds(discord.bot.pid) - idle
    assert query(database, count) == [(before + guesses,)], "every guess is stored"
    print(
        f"Guesses a second: {median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f}); "
        f"{cpu / guesses * 1000:.2f} ms of the bot's CPU each"
    )


async def growth(bench: Bench) -> None:
    commands: dict[str, tuple[str, dict[str, str]]] = {
        "guess": ("wordle guess", {"word": "radio"}),
        "today's leaderboard": ("wordle leaderboard", {}),
        "all-time leaderboard": ("wordle leaderboard", {"period": "all"}),
        "statistics": ("wordle stats", {}),
    }
    async with (
        bench.bot(await bench.database(LARGE)) as large,
        bench.bot(await bench.database(SMALL)) as small,
    ):
        for label, (command, options) in commands.items():
            times: dict[FakeDiscord, list[float]] = {large: [], small: []}
            for player, discord in itertools.product(PLAYERS[:400:2], times):
                started = time.perf_counter()
                await discord.slash(command, user=player, guild=server_of(player), **options)
                times[discord].append((time.perf_counter() - started) * 1000)
            more, fewer = map(median, times.values())
            print(f"{label}: {more:.1f} ms against {fewer:.1f} ms; ratio {more / fewer:.2f}")


async def burst(bench: Bench) -> None:
    """Half the servers turn to a new day; in the other half it is nine in Tokyo, and time for recaps."""
    database, midnight = await bench.database(LARGE), NOON - timedelta(hours=12)
    async with bench.bot(database, midnight - timedelta(hours=1)) as discord:

        async def set_up(server: int) -> None:
            zone = "Tokyo" if server in SERVERS[50:] else "UTC"
            await discord.slash("wordle-admin setup", user=999, guild=server, channel=server, timezone=zone)

        for server in SERVERS:
            await set_up(server)
        await until_idle(discord.bot.pid)  # an admin's first command of the day starts an audit
        all_recapped = discord.post_count + 50  # after the welcomes
        await discord.skip_to(midnight - timedelta(seconds=5))
        await set_up(SERVERS[0])  # which has the recap job look at the clock again
        assert discord.now() < midnight, "setting up took too long"
        await asyncio.sleep((midnight - discord.now()).total_seconds() + 0.2)
        clues = [f"{word}:bbbbb" for word in word_list(5).answers[::40][:50]]
        hints = [
            asyncio.create_task(discord.slash("hint", user=2000 + n, guild=None, kind="best", clues=c))
            for n, c in enumerate(clues)
        ]
        assert discord.post_count < all_recapped
        replies = await asyncio.gather(*(guess(discord, player, "radio") for player in PLAYERS[:1000]))
        assert all("1/6" in reply.text for reply in replies)
        hinted = await asyncio.gather(*hints)
        await discord.until(lambda: discord.post_count == all_recapped)
    slowest = max(reply.ack_latency for reply in (*replies, *hinted))
    answered = sum("I would play" in reply.text for reply in hinted)
    print(f"Burst: slowest acknowledgement {slowest:.2f} s; {answered} of 50 hints given; 50 recaps posted")


async def memory(bench: Bench) -> None:
    """Each player makes ten or twelve interactions of every sort."""

    async def play(player: int) -> None:
        neighbour = player % len(PLAYERS) + 1
        where, game = {"user": player, "guild": server_of(neighbour)}, game_of(neighbour)
        board = await discord.slash("wordle guess", word=game[0], **where)
        await discord.slash("hint", **where)
        await discord.click(board, "Guess")  # a form that is never sent
        board = await discord.submit(await discord.click(board, "Guess"), game[-1])
        if "[Guess]" in board.text:  # their word is a personal one
            board = await discord.click(await discord.slash("wordle giveup", **where), "Give up")
        await discord.click(board, "Share")
        await discord.click(board, "Review")
        await discord.slash("wordle submit", result="Wordle 1,930 4/6", **where)
        await discord.slash("wordle league" if player % 2 else "wordle leaderboard", **where)
        await discord.slash("wordle stats" if player % 20 == 0 else "wordle help", **where)

    async with bench.bot(await bench.database(LARGE)) as discord:
        sizes = []
        for players in (range(1, 2001), range(2001, 20_001)):
            await in_parallel(play, players)
            sizes.append(resident_mb(discord.process.pid))
    early, late = sizes
    print(f"Memory: {late:.0f} MB after 200,000, {early:.0f} MB after 20,000; ratio {late / early:.2f}")


async def kills(bench: Bench) -> None:
    database, random, players = await bench.database(SMALL), Random(1), itertools.count(10_000)
    shown: set[tuple[int, str]] = set()

    async def play() -> None:
        for player in players:
            for word in game_of(player):
                try:
                    reply = await discord.slash(
                        "wordle guess", user=player, guild=SERVERS[server_of(player) % 4], word=word
                    )
                except (NoReply, ConnectionError):
                    return
                if "This game is over" in reply.text:  # an earlier guess was their personal word
                    break
                assert re.search(f"`{word.upper()}`|:{word[-1]}_(gre|yel)", reply.text), "no colours"
                shown.add((player, word))

    async with bench.bot(database) as discord:
        for _ in range(50):
            playing = [asyncio.create_task(play()) for _ in range(AT_ONCE)]
            await asyncio.sleep(random.uniform(0.2, 0.8))
            await discord.kill()
            for task in playing:
                task.cancel()
            outcomes = await asyncio.gather(*playing, return_exceptions=True)
            assert not any("no colours" in str(outcome) for outcome in outcomes), outcomes
            await discord.start()
    stored = query(
        database, "SELECT player_id, word FROM guesses JOIN games ON id = game_id WHERE player_id >= 10000"
    )
    miscounted = query(
        database, "SELECT id FROM games WHERE turns <> (SELECT COUNT(*) FROM guesses WHERE game_id = id)"
    )
    print(
        f"Kills: {len(shown):,} guesses shown, {len(shown - set(stored))} lost, "
        f"{len(stored) - len(set(stored))} doubled, {len(miscounted)} games half saved; "
        f"integrity check: {query(database, 'PRAGMA integrity_check')[0][0]}"
    )


if __name__ == "__main__":
    run_chosen(throughput, growth, burst, memory, kills)

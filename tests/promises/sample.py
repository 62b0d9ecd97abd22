"""Writes the sample database of a new format, by playing: python -m tests.promises.sample"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from guildle.parsing.pasted.official import APP_ID
from guildle.storage import nyt
from guildle.storage.engine import migrations
from guildle.storage.engine.maintenance import open_database
from tests.loopback import running_bot
from tests.support import MISSES, set_word

COMMAND = sys.executable, "-m", "guildle"
FIRST_DAY = datetime(2026, 1, 1, 12, tzinfo=UTC)
LAST_MOMENT = FIRST_DAY + timedelta(days=1, minutes=10)
ADMIN = 999


async def play(discord):
    async def guess(user, *words):
        for word in words:
            await discord.slash("wordle guess", user=user, word=word)

    await discord.slash("wordle-admin setup", user=ADMIN, channel=10, recap_hour=8)
    await discord.slash(
        "wordle settings", hard_mode=True, high_contrast=True, timezone="Paris", reminder_hour=20
    )
    await guess(1, "slate", "crane")
    await guess(2, *MISSES)
    await guess(3, "slate")  # and walks away
    await guess(4, "crane")
    await discord.slash("wordle-admin remove", user=ADMIN, player=4)
    await discord.slash("wordle submit", result="Wordle 1,657 4/6*")
    await discord.until(lambda: discord.posts)

    await discord.restart(now=FIRST_DAY + timedelta(days=1))
    await discord.until(lambda: len(discord.posts) == 2)
    await discord.slash("wordle-admin setup", user=ADMIN, timezone="London")
    await discord.context_menu(
        "Count Wordle result", "on a 2 day streak\n3/6: <@1>\n5/6: @Ben @Cleo", APP_ID, user=ADMIN
    )
    await discord.slash("wordle-admin link", user=ADMIN, options={"name": "Ben", "player": 2})
    await guess(1, "slate")
    await discord.slash("hint")
    await guess(1, "float")
    await guess(3, "toast")
    await guess(5, "float")
    await discord.slash("wordle-admin remove", user=ADMIN, player=5)
    await discord.click(await discord.slash("wordle play"), "Share")
    await discord.slash("wordle-admin setup", user=ADMIN, guild=20, language="es")
    await discord.slash("wordle settings", user=8, guild=20, board="plain", language="fr")
    await discord.slash("wordle guess", user=8, guild=20, word="señor")
    await discord.click(await discord.slash("wordle data", user=5, action="delete"), "Confirm")
    await discord.slash("wordle practice", user=2, length=6)
    await guess(2, "planet")
    await discord.submit(
        await discord.click(await discord.slash("wordle coop", user=7), "Guess", user=2), "salet"
    )
    await discord.slash("wordle challenge", word="zebras")
    await discord.until(lambda: "Challenge" in discord.posts[-1].text)
    await discord.submit(
        await discord.click(await discord.click(discord.posts[-1], "Play", user=6), "Guess"), "debris"
    )


async def main():
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "guildle.db"))
        async with open_database(path) as database:
            await set_word(database, "2026-01-01", "crane")
            await set_word(database, "2026-01-02", "float")
            async with database.transaction() as tx:
                await nyt.set_backfill_place(tx, 10, 11, 12)
        async with running_bot(COMMAND, {}, folder, now=FIRST_DAY) as discord:
            await play(discord)
        sample = Path(__file__).with_name(f"format-{migrations.shipped()[-1].version}.sql")
        with closing(sqlite3.connect(path)) as db, sample.open("x", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in db.iterdump())


if __name__ == "__main__":
    asyncio.run(main())

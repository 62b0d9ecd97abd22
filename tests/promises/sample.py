"""Writes the sample database of a new format, by playing: python -m tests.promises.sample"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from guildle.game.league import PLAYERS_TO_START
from guildle.parsing.pasted.official import APP_ID
from guildle.storage import backfills
from guildle.storage.engine import migrations
from guildle.storage.engine.maintenance import open_database
from tests.loopback import running_bot
from tests.support import MISSES, set_word

COMMAND = sys.executable, "-m", "guildle"
FIRST_DAY = datetime(2026, 1, 1, 12, tzinfo=UTC)
LAST_MOMENT = FIRST_DAY + timedelta(days=1, minutes=10)
LAST_WEEK = datetime(2025, 12, 28, 12, tzinfo=UTC)  # its Sunday
ADMIN = 999
GUILDS = 10, 20, 30, 40  # an ordinary server, a Spanish one, one with a league, and one with personal words
LEAGUE = range(31, 31 + PLAYERS_TO_START)  # the first of them is last week's champion
CONNECTIONS = "Connections\nPuzzle #936\n🟨🟩🟨🟨\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"


async def play_last_week(discord):
    for user in LEAGUE:
        for word in ["mango"] if user == LEAGUE[0] else ["slate", "mango"]:
            await discord.slash("wordle guess", user=user, guild=30, word=word)
    await discord.slash("wordle league", user=LEAGUE[0], guild=30)


async def play(discord):
    async def guess(user, *words):
        for word in words:
            await discord.slash("wordle guess", user=user, word=word)

    def posted(title):
        return next((post for post in discord.channel(10) if post.text.startswith(title)), None)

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
    await discord.until(lambda: posted("Guildle · Thu"))

    await discord.restart(now=FIRST_DAY + timedelta(days=1))
    await discord.until(lambda: posted("Recap"))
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
    await discord.slash("wordle-admin setup", user=ADMIN, guild=20, challenges=False, league=False)
    await discord.slash("wordle settings", user=8, guild=20, board="plain", language="fr")
    await discord.slash("wordle guess", user=8, guild=20, word="señor")
    await discord.click(await discord.slash("wordle data", user=5, action="delete"), "Confirm")
    await discord.slash("wordle practice", user=2, length=6)
    await guess(2, "planet")
    await discord.submit(
        await discord.click(await discord.slash("wordle coop", user=7), "Guess", user=2), "salet"
    )
    await discord.slash("wordle challenge", word="zebras")
    await discord.until(lambda: posted("Challenge"))
    await discord.submit(
        await discord.click(await discord.click(posted("Challenge"), "Play", user=6), "Guess"), "debris"
    )


async def play_the_extras(discord):
    """What someone who only wants the daily word never meets."""
    role = await discord.create_role(30)
    await discord.slash("wordle-admin setup", user=ADMIN, guild=30, champion_role=role, coop=False)
    await discord.until(lambda: role.holders)
    await discord.slash("wordle league", user=LEAGUE[0], guild=30)
    await discord.slash("wordle-admin games", user=ADMIN, guild=30, source="Waffle", counted=False)

    await discord.slash("wordle-admin setup", user=ADMIN, guild=40, daily="personal")
    await discord.slash("wordle guess", user=21, guild=40, word="soare")
    await discord.slash("wordle submit", user=21, guild=40, result=CONNECTIONS)
    await discord.slash(
        "wordle submit", user=21, guild=40, result="Wordle 1,658 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
    )
    await discord.slash("wordle challenge", user=24, guild=40, adversary=True)
    await discord.slash("wordle practice", user=22, guild=40, boards=4)
    for word in *MISSES, "soare":
        await discord.slash("wordle guess", user=22, guild=40, word=word)
    await discord.slash("wordle practice", user=23, guild=40, adversary=True)
    await discord.slash("wordle guess", user=23, guild=40, word="soare")

    await discord.slash("wordle play", user=25, guild=None)
    await discord.say("soare", author=25, guild=None)
    await discord.until(lambda: any(post.user == 25 and "`SOARE`" in post.text for post in discord.posts))
    await asyncio.sleep(5)  # for the posts and the ratings


async def main():
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "guildle.db"))
        async with open_database(path) as database:
            await set_word(database, LAST_WEEK.date(), "mango")
            await set_word(database, "2026-01-01", "crane")
            await set_word(database, "2026-01-02", "float")
            async with database.transaction() as tx:
                await backfills.set_place(tx, 10, 11, "nyt", 12)
        async with running_bot(COMMAND, {}, folder, guilds=GUILDS, now=LAST_WEEK) as discord:
            await play_last_week(discord)
            await discord.restart(now=FIRST_DAY)
            await play(discord)
            await play_the_extras(discord)
        sample = Path(__file__).with_name(f"format-{migrations.shipped()[-1].version}.sql")
        with closing(sqlite3.connect(path)) as db, sample.open("x", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in db.iterdump())


if __name__ == "__main__":
    asyncio.run(main())

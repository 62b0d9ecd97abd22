"""Servers that the bot has left, or where only its commands were added."""

from datetime import timedelta

from tests.process.conftest import NOON, both_databases
from tests.support import eventually

ADMIN = 999
INVITE = "oauth2/authorize?client_id="


async def set_up_and_play(discord, guild):
    await discord.slash("wordle-admin setup", user=ADMIN, guild=guild, channel=guild, timezone="Paris")
    await discord.slash("wordle guess", guild=guild, word="crane")


async def is_whole(discord, guild):
    settings = await discord.slash("wordle-admin setup", user=ADMIN, guild=guild)
    board = await discord.slash("wordle leaderboard", user=2, guild=guild, period="all")
    return "Europe/Paris" in f"{settings.text} {settings.modal}" and "**user1** · 6 pts" in board.text


async def join(discord, guild):
    discord.guilds.add(guild)
    await discord.dispatch("GUILD_CREATE", discord.guild_payload(guild) | {"unavailable": None})


def absent(guild):
    return f"SELECT 1 FROM servers WHERE id = {guild} AND absent_since IS NOT NULL"


def forgotten(guild):
    return f"SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM members WHERE server_id = {guild})"


async def test_with_commands_only_nothing_is_wiped_and_what_needs_the_bot_says_so(launch, database):
    async with launch() as discord:
        discord.commands_only.add(30)
        await set_up_and_play(discord, 30)
        for command in ("wordle challenge", "wordle coop", "wordle-admin backfill", "wordle-admin setup"):
            reply = await discord.slash(command, user=ADMIN, guild=30)
            assert reply.ephemeral and "not me" in reply.text and INVITE in reply.text, command
        for days in (25, 50):  # over 30 in all, but people keep playing there
            await discord.restart(now=NOON + timedelta(days=days))
            await eventually(database, absent(30))
            assert await is_whole(discord, 30)
        await join(discord, 30)
        await discord.click(await discord.slash("wordle giveup", guild=30), "Give up")
        await discord.until(lambda: any(post.guild == 30 for post in discord.posts))


@both_databases
async def test_a_server_is_kept_for_30_days_after_removal_and_an_outage_is_no_removal(launch, database):
    async with launch(guilds=(10, 20, 30, 40)) as discord:
        for guild in discord.guilds:
            await set_up_and_play(discord, guild)
        await discord.slash("wordle challenge", guild=20, word="zebras")
        await discord.until(lambda: len(discord.posts) == 5)
        await discord.dispatch("GUILD_DELETE", {"id": "10", "unavailable": True})
        await discord.dispatch("GUILD_DELETE", {"id": "20"})
        await eventually(database, absent(20))
        assert not await database.reader.run(absent(10))
        await join(discord, 20)
        [challenge] = [post for post in discord.posts if post.text.startswith("Challenge")]
        assert "Find the 6-letter word" in (await discord.click(challenge, "Play", user=2)).text

        discord.guilds = {10}  # removed from the others while offline
        await discord.restart()
        await eventually(database, absent(40))
        await eventually(database, absent(30))
        discord.guilds = {10, 30}
        await discord.restart(now=NOON + timedelta(days=29))
        assert await is_whole(discord, 30)
        await discord.restart(now=NOON + timedelta(days=31))
        await eventually(database, forgotten(40))
        assert await is_whole(discord, 10) and await is_whole(discord, 30)

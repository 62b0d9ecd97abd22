import asyncio
from datetime import timedelta

import pytest

from tests.loopback import channel_id
from tests.process.conftest import NOON, both_databases

ADMIN = 999
RECAP_HOUR = NOON + timedelta(hours=21)


def recaps(discord):
    return [post.text.partition("\n")[0] for post in discord.posts if post.text.startswith("Recap")]


async def set_up_and_play(discord, guilds=(10,)):
    for guild in guilds:
        await discord.slash("wordle-admin setup", user=ADMIN, guild=guild, channel=guild)
        await discord.slash("wordle help", guild=guild)
    await discord.slash("wordle guess", word="crane")
    await discord.until(lambda: len(discord.posts) == len(guilds))


async def until_delivered(discord, database):
    for _ in range(300):
        if not await database.reader.run("SELECT 1 FROM posts WHERE changes > changes_shown"):
            return
        await asyncio.sleep(0.05)
    pytest.fail(f"the outbox did not empty\n{discord.log}")


async def test_a_crash_between_sending_a_recap_and_recording_it_posts_no_second_one(launch, database):
    async with launch() as discord:
        await set_up_and_play(discord)
        discord.fail("POST /channels/.*/messages", 500, applied=True, times=5)
        await discord.restart(now=RECAP_HOUR)
        await discord.until(lambda: recaps(discord))
        await discord.kill()
        discord.forget_nonces_and_faults()
        discord.fail("GET /channels/.*/messages", 503)  # and the first look for it fails
        await discord.restart(now=RECAP_HOUR + timedelta(hours=1))
        await discord.until(lambda: "will be tried again" in discord.log)
        await discord.restart(now=RECAP_HOUR + timedelta(hours=3))
        await until_delivered(discord, database)
        assert recaps(discord) == ["Recap · Thu 1 Jan 2026"]
        assert all(post.allowed_mentions == {"parse": []} for post in discord.posts)


async def test_after_days_offline_only_the_latest_recap_is_posted(launch, database):
    async with launch() as discord:
        await set_up_and_play(discord)
        await discord.restart(now=NOON + timedelta(hours=14))
        await discord.click(await discord.slash("wordle giveup"), "Give up")
        await discord.restart(now=NOON + timedelta(days=5))
        await discord.until(lambda: recaps(discord))
        await until_delivered(discord, database)
        assert recaps(discord) == ["Recap · Fri 2 Jan 2026"]


async def test_a_refusal_by_discord_pauses_one_server(launch):
    async with launch() as discord:
        await set_up_and_play(discord, (10, 20))
        discord.fail(f"POST /channels/{channel_id(10)}/messages", 403, 50013)
        await discord.restart(now=RECAP_HOUR)
        await discord.until(lambda: recaps(discord) and "paused" in discord.log)
        assert [post.guild for post in discord.posts[2:]] == [20]
        assert (
            "They were paused: Discord refused"
            in (await discord.slash("wordle-admin setup", user=ADMIN)).text
        )


async def test_admin_commands_are_refused_in_code_too(launch):
    async with launch() as discord:
        await discord.slash("wordle guess", word="crane")
        commands = [name for name in discord.commands if name.startswith("wordle-admin")]
        required = {"wordle-admin remove": {"player": 1}, "wordle-admin link": {"player": 1, "name": "x"}}
        assert len(commands) >= 3
        for command in commands:
            reply = await discord.slash(command, options=required.get(command))
            assert reply.ephemeral and "Manage Server" in reply.text
        export = await discord.slash("wordle-admin export", user=ADMIN, guild=20)
        assert len(export.files["guildle-results.csv"].splitlines()) == 1  # nothing of the other server


@both_databases
async def test_removal_forgets_a_server_and_an_outage_does_not(launch, database):
    async def remembered(expected):
        for _ in range(200):
            if [
                row[0] for row in await database.reader.run("SELECT id FROM servers ORDER BY id")
            ] == expected:
                return True
            await asyncio.sleep(0.05)
        return False

    async with launch(guilds=(10, 20, 30)) as discord:
        await set_up_and_play(discord, (10, 20, 30))
        await discord.dispatch("GUILD_DELETE", {"id": "10", "unavailable": True})
        await discord.dispatch("GUILD_DELETE", {"id": "20"})
        assert await remembered([10, 30])
        discord.guilds = {10}  # removed from another while offline
        await discord.restart()
        assert await remembered([10])
        assert "1/6" in (await discord.slash("wordle play")).text

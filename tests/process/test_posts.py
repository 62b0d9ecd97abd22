import asyncio
from datetime import timedelta

import pytest

from tests.loopback import channel_id
from tests.process.conftest import NOON, until_delivered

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
        await until_delivered(database)
        assert recaps(discord) == ["Recap · Thu 1 Jan 2026"]
        assert all(post.allowed_mentions == {"parse": []} for post in discord.posts)


async def test_after_days_offline_only_the_latest_recap_is_posted(launch, database):
    async with launch() as discord:
        await set_up_and_play(discord)
        await discord.restart(now=NOON + timedelta(hours=14))
        await discord.click(await discord.slash("wordle giveup"), "Give up")
        await discord.restart(now=NOON + timedelta(days=5))
        await discord.until(lambda: recaps(discord))
        await until_delivered(database)
        assert recaps(discord) == ["Recap · Fri 2 Jan 2026"]


async def test_a_refusal_by_discord_pauses_one_server(launch):
    async with launch() as discord:
        await set_up_and_play(discord, (10, 20))
        discord.fail(
            f"POST /channels/{channel_id(10)}/messages", 403, 50013, times=2
        )  # and without its picture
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


async def test_one_channels_trouble_holds_up_no_other(launch):
    """discord.py spends 25 seconds on each failing channel, which is longer than this test will wait."""
    guilds = range(10, 22)
    async with launch(guilds=guilds) as discord:
        await set_up_and_play(discord, guilds)
        for guild in guilds[:-1]:
            discord.fail(f"POST /channels/{channel_id(guild)}/messages", 500, times=99)
        await discord.restart(now=RECAP_HOUR)
        await discord.until(lambda: recaps(discord))
        await discord.slash("wordle challenge", guild=guilds[-1], word="zebras")
        await discord.until(lambda: discord.posts[-1].text.startswith("Challenge"))
        assert {post.guild for post in discord.posts[len(guilds) :]} == {guilds[-1]}


async def test_a_challenge_does_not_wait_behind_a_hundred_recaps(launch):
    guilds = range(10, 110)
    async with launch(guilds=guilds) as discord:
        discord.quiet, discord.timeout = 0, 90
        await set_up_and_play(discord, guilds)
        await discord.restart(now=RECAP_HOUR)
        await discord.until(lambda: recaps(discord))
        await discord.slash("wordle challenge", word="zebras")
        await discord.until(lambda: len(recaps(discord)) == 100)
        titles = [post.text.split()[0] for post in discord.posts[100:]]
        assert titles.index("Challenge") < 50


@pytest.mark.parametrize(("status", "code"), [(400, 40004), (403, 40333), (403, 0), (400, 20028)])
async def test_a_temporary_refusal_is_tried_again(launch, status, code):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        discord.fail("POST /channels", status, code, times=2)
        await discord.slash("wordle guess", word="crane")
        await discord.slash("wordle challenge", word="zebras")
        await discord.until(lambda: discord.log.count("will be tried again") == 2)
        await discord.restart(now=NOON + timedelta(minutes=2))
        await discord.until(lambda: len(discord.posts) == 2)
        assert "paused" not in discord.log


async def test_an_admin_learns_of_a_pause_once_and_it_ends_when_the_cause_does(launch):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.deny(10, "send_messages")
        await discord.slash("wordle guess", word="crane")
        await discord.until(lambda: "paused" in discord.log)
        assert "paused" not in (await discord.slash("wordle play")).text
        told = await discord.slash("wordle play", user=ADMIN)
        await discord.until(lambda: "**Posts are paused.** I lack Send Messages" in told.text)
        assert told.ephemeral and "paused" not in (await discord.slash("wordle play", user=ADMIN)).text
        await discord.grant(10, "send_messages")
        await discord.until(lambda: discord.posts)


async def test_a_public_reply_that_failed_is_not_filled_with_the_notice_of_a_pause(launch):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.deny(10, "send_messages")
        await discord.slash("wordle guess", word="crane")
        await discord.until(lambda: "paused" in discord.log)
        discord.fail("PATCH /webhooks", 403, 50013, times=2)  # with its picture, and without
        thinking = asyncio.create_task(discord.slash("wordle stats", user=ADMIN, player=1))
        await discord.until(lambda: "Could not answer" in discord.log)
        told = await discord.slash("wordle play", user=ADMIN)
        await discord.until(lambda: "Posts are paused" in told.text)
        thinking.cancel()
        assert not any("paused" in message.text for message in discord.channel())


async def test_a_setter_learns_that_their_challenge_was_refused(launch):
    async with launch() as discord:
        discord.fail("POST /channels", 400, 200000)  # AutoMod
        reply = await discord.slash("wordle challenge", word="zebras")
        await discord.until(lambda: "could not be posted" in reply.text)
        assert reply.ephemeral and "error 200000" in reply.text

        discord.fail("POST /channels", 400, 40004)
        await discord.slash("wordle challenge", word="zebras")
        await discord.until(lambda: "will be tried again" in discord.log)
        discord.fail("POST /channels", 403, 50013)  # long after the command, so they hear by DM
        await discord.restart(now=NOON + timedelta(hours=1))
        await discord.until(lambda: discord.posts)
        assert (discord.posts[0].guild, "could not be posted" in discord.posts[0].text) == (None, True)

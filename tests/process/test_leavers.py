"""Someone who has left a server adds nothing new to it."""

from datetime import timedelta

import pytest

from tests.process.conftest import NOON, both_databases, until_delivered
from tests.support import eventually, set_word

ADMIN = 999
TOMORROW = NOON + timedelta(days=1)
MEMBERS_INTENT, PRESENCES_INTENT, CONTENT_INTENT = 1 << 1, 1 << 8, 1 << 15


async def until_asked(database):
    await eventually(database, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM members WHERE doubted_at > 0)")
    await until_delivered(database)


async def join_both(discord, database, *users):
    await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
    await set_word(database, TOMORROW.date(), "float")
    for user in users:
        for guild in 10, 20:
            await discord.slash("wordle play", user=user, guild=guild)


async def leaderboard(discord, **options):
    return (await discord.slash("wordle leaderboard", user=ADMIN, **options)).text


@both_databases
async def test_their_past_results_stay_and_new_ones_are_left_out(launch, database):
    async with launch() as discord:
        await join_both(discord, database, 1, 2)
        await discord.slash("wordle guess", word="crane")
        await until_asked(database)
        await discord.skip_to(TOMORROW)
        await discord.until(lambda: len(discord.posts) == 2)
        discord.left.add((10, 1))
        await discord.slash("wordle guess", guild=20, word="float")
        await discord.slash("wordle submit", guild=None, result="Wordle 1658 3/6")
        await discord.slash("wordle guess", user=2, guild=20, word="float")
        await until_asked(database)
        assert "**user1** · 6 pts" in await leaderboard(discord, period="all")
        assert "**user1** · 12 pts" in await leaderboard(discord, period="all", guild=20)
        assert "No results" in await leaderboard(discord, source="nyt")

        await discord.skip_to(TOMORROW + timedelta(days=1))
        await discord.until(lambda: len(discord.posts) == 4)
        named = [("user1" in post.text, "user2" in post.text) for post in discord.posts]
        assert named == [(True, False), (True, False), (False, True), (False, True)]
        assert not discord.intents & (MEMBERS_INTENT | PRESENCES_INTENT | CONTENT_INTENT)


async def test_their_result_does_not_start_the_days_post_while_discord_is_being_asked(launch, database):
    async with launch() as discord:
        await join_both(discord, database, 1)
        discord.left.add((10, 1))
        discord.fail("GET /guilds/10/members", 429)  # which makes the answer take a moment
        await discord.slash("wordle guess", guild=None, word="crane")
        await until_asked(database)
        assert discord.posts == []


@pytest.mark.parametrize("guild", [10, 20], ids=["playing there", "playing elsewhere"])
async def test_they_count_again_on_coming_back(launch, database, guild):
    async with launch() as discord:
        await join_both(discord, database, 1)
        discord.left.add((10, 1))
        await discord.slash("wordle guess", guild=20, word="crane")
        await until_asked(database)
        await discord.skip_to(TOMORROW)
        discord.left.clear()
        await discord.slash("wordle guess", guild=guild, word="float")
        await until_asked(database)
        assert "user1" in await leaderboard(discord)
        [today] = [post for post in discord.posts if post.text.startswith("Guildle · Fri 2 Jan")]
        assert "user1" in today.text


async def test_a_result_pasted_on_coming_back_counts(launch, database):
    async with launch({"READ_MESSAGES": "true"}) as discord:
        await join_both(discord, database, 1)
        discord.left.add((10, 1))
        await discord.slash("wordle guess", guild=20, word="crane")
        await until_asked(database)
        discord.left.clear()
        pasted = await discord.say("Wordle 1657 3/6")
        await discord.until(lambda: pasted.reactions)
        await until_asked(database)
        assert "user1" in await leaderboard(discord, source="nyt")


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50001), (404, 10004)])
async def test_an_error_from_discord_drops_nobody_and_holds_up_nobody(launch, database, status, code):
    async with launch() as discord:
        await join_both(discord, database, 1, 2)
        discord.fail("GET /guilds/10/members/1", status, code, times=9)
        discord.left.add((10, 2))
        for user in 1, 2:
            await discord.slash("wordle guess", user=user, guild=20, word="crane")
        await until_asked(database)
        [post] = discord.posts
        assert "user1" in post.text and "user2" not in post.text


async def test_a_slow_answer_is_given_up_on(launch, database):
    """discord.py would spend 25 seconds on these errors, which is longer than this test will wait."""
    async with launch() as discord:
        await join_both(discord, database, 1)
        discord.fail("GET /guilds/10/members", 500, times=9)
        await discord.slash("wordle guess", guild=20, word="crane")
        await until_asked(database)
        assert "user1" in discord.posts[0].text


async def test_an_error_from_discord_brings_nobody_back(launch, database):
    async with launch() as discord:
        await join_both(discord, database, 1)
        discord.left.add((10, 1))
        await discord.slash("wordle guess", guild=20, word="crane")
        await until_asked(database)
        await discord.skip_to(TOMORROW)
        discord.fail("GET /guilds/10/members", 503)
        await discord.slash("wordle guess", guild=20, word="float")
        await until_asked(database)
        assert "No results" in await leaderboard(discord, period="all")


async def test_discord_is_not_asked_about_this_server_or_one_without_the_bot(launch, database):
    async with launch() as discord:
        discord.commands_only.add(30)
        await discord.slash("wordle play", guild=30)
        await discord.slash("wordle guess", word="crane")
        await until_asked(database)
        assert not [request for request in discord.requests if "/members/" in request]
        assert "user1" in await leaderboard(discord, guild=30)

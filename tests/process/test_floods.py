"""Nobody fills a channel with the bot's messages."""

import asyncio
from datetime import timedelta

from tests.process.conftest import NOON, until_delivered

ALLOWED = 5  # shares, challenges and co-op boards in five minutes


async def share_a_practice_game(discord, **who):
    await discord.slash("wordle practice", **who)
    return await discord.click(await discord.slash("wordle giveup", **who), "Share")


async def test_thirty_leaderboards_at_once_make_one_public_reply(launch):
    async with launch() as discord:
        await discord.slash("wordle guess", word="crane")
        replies = await asyncio.gather(*(discord.slash("wordle leaderboard") for _ in range(30)))
        assert all("user1" in reply.text for reply in replies)
        assert len(discord.channel()) == 1


async def test_the_limit_is_one_members_in_one_server_for_one_minute(launch):
    async with launch() as discord:
        await discord.slash("wordle guess", word="crane")
        assert not (await discord.slash("wordle leaderboard")).ephemeral
        stats = await discord.slash("wordle stats")
        assert stats.ephemeral and stats.files
        assert not (await discord.slash("wordle leaderboard", user=2)).ephemeral
        assert not (await discord.slash("wordle leaderboard", guild=20)).ephemeral
        await discord.skip_to(discord.now() + timedelta(seconds=40))
        assert (await discord.slash("wordle leaderboard")).ephemeral
        await discord.skip_to(discord.now() + timedelta(seconds=21))
        assert not (await discord.slash("wordle stats")).ephemeral


async def test_a_refusal_neither_uses_the_limit_up_nor_lifts_it(launch):
    async with launch() as discord:
        for _ in range(2):
            assert "⚠️" in (await discord.slash("wordle leaderboard", date="never")).text
            await discord.slash("wordle leaderboard")
            assert len(discord.channel()) == 1


async def test_shares_are_limited_for_a_while_and_for_that_member_here(launch):
    async with launch() as discord:
        discord.quiet = 0
        *_, refused = [await share_a_practice_game(discord) for _ in range(ALLOWED + 1)]
        assert refused.ephemeral and "Try again in" in refused.text
        assert len(discord.channel()) == ALLOWED
        assert not (await share_a_practice_game(discord, user=2)).ephemeral
        assert not (await share_a_practice_game(discord, guild=20)).ephemeral
        assert not (await discord.slash("wordle leaderboard")).ephemeral
        await discord.skip_to(NOON + timedelta(minutes=6))
        assert not (await share_a_practice_game(discord)).ephemeral


async def test_co_op_boards_that_are_given_up_count_too(launch):
    async with launch() as discord:
        discord.quiet = 0
        await share_a_practice_game(discord)
        for _ in range(ALLOWED - 1):
            await discord.click(await discord.click(await discord.slash("wordle coop"), "Give up"), "Give up")
        assert "Try again in" in (await discord.slash("wordle coop")).text
        assert len(discord.channel()) == ALLOWED


async def test_challenges_count_though_their_setter_deletes_their_data(launch, database):
    async with launch() as discord:
        for _ in range(3):
            for _ in range(3):
                await discord.slash("wordle challenge", word="zebras")
            await discord.click(await discord.slash("wordle data", action="delete"), "Confirm")
        await until_delivered(database)
        assert len(discord.channel()) == ALLOWED


async def test_what_posts_nothing_is_not_counted(launch):
    async with launch() as discord:
        discord.quiet = 0
        await discord.slash("wordle guess", word="crane")
        for _ in range(ALLOWED + 1):
            await discord.click(await discord.slash("wordle play"), "Share")
            await discord.slash("wordle coop")
            await discord.slash("wordle challenge", word="zzzzz")
        assert len(discord.channel()) == 2
        await discord.slash("wordle challenge", word="zebras")
        await discord.until(lambda: discord.posts)


async def test_no_other_command_is_answered_in_public(launch):
    """Each needs a limit if it is."""
    required = {
        "wordle data": {"action": "export"},
        "wordle guess": {"word": "crane"},
        "wordle submit": {"result": "Wordle 1657 3/6"},
    }
    async with launch() as discord:
        discord.quiet = 0
        await discord.slash("wordle guess", word="crane")
        commands = [name for name in discord.commands if name.startswith(("wordle ", "hint"))]
        for command in commands * (ALLOWED + 1):
            await discord.slash(command, options=required.get(command))
        assert 0 < len(discord.channel()) <= 1 + ALLOWED

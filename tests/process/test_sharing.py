"""A game is shared once in a channel, unless nobody can see that share."""

import asyncio
from datetime import timedelta

from tests.process.conftest import NOON, both_databases


async def is_refused(discord, board):
    reply = await discord.click(board, "Share")
    assert reply.ephemeral == ("already shared" in reply.text)
    return reply.ephemeral


@both_databases
async def test_a_share_that_discord_made_private_does_not_count(launch):
    async with launch() as discord:
        board = await discord.slash("wordle guess", word="crane")
        discord.hushed.add(1)
        for _ in range(2):
            reply = await discord.click(board, "Share")
            assert reply.ephemeral and "🟩" in reply.text
        discord.hushed.clear()
        assert [await is_refused(discord, board) for _ in range(2)] == [False, True]


@both_databases
async def test_after_a_purge_it_can_be_shared_once_more(launch):
    async with launch() as discord:
        board = await discord.slash("wordle guess", word="crane")
        await discord.click(board, "Share")
        await discord.purge()
        await asyncio.gather(*(discord.click(board, "Share") for _ in range(3)))
        assert len(discord.channel()) == 1


async def test_it_stands_for_as_long_as_it_is_there_even_if_the_bot_misses_its_deletion(launch):
    async with launch() as discord:
        board = await discord.slash("wordle guess", word="crane")
        await discord.click(board, "Share")
        await discord.skip_to(NOON + timedelta(hours=1))
        assert await is_refused(discord, board)
        await discord.kill()
        await discord.purge()
        await discord.start()
        assert not await is_refused(discord, board)


async def test_where_the_bot_cannot_look_a_share_stands_for_ten_minutes(launch):
    async with launch() as discord:
        await discord.deny(10, "read_message_history")
        discord.commands_only.add(30)
        await discord.slash("wordle guess", word="crane")

        async def refusals():
            return [
                await is_refused(discord, await discord.slash("wordle play", guild=each)) for each in (10, 30)
            ]

        assert (await refusals(), await refusals()) == ([False, False], [True, True])
        await discord.skip_to(NOON + timedelta(minutes=11))
        assert await refusals() == [False, False]
        assert discord.rejected == []  # each refusal counts towards Discord banning the bot's address


async def test_an_error_while_looking_posts_no_second_share(launch):
    async with launch() as discord:
        board = await discord.slash("wordle guess", word="crane")
        await discord.click(board, "Share")
        discord.fail("GET /channels/.*/messages/", 503)
        assert await is_refused(discord, board)

"""A removed player can still play, but makes the bot post nothing in that server."""

import asyncio
from datetime import timedelta

import pytest

from tests.process.conftest import NOON, both_databases, on_postgres, until_delivered

ADMIN = 999
READING = {"READ_MESSAGES": "true"}
REFUSAL = "only in private"


async def remove(discord, **options):
    reply = await discord.slash("wordle-admin remove", user=ADMIN, player=1, **options)
    assert reply.ephemeral and "⚠️" not in reply.text


async def set_up(discord, database, guilds=(10,)):
    for guild in guilds:
        await discord.slash("wordle-admin setup", user=ADMIN, guild=guild, channel=guild)
        await discord.slash("wordle play", guild=guild)
    await until_delivered(database)


async def delete_data(discord):
    await discord.click(await discord.slash("wordle data", action="delete"), "Confirm")


async def try_to_post(discord, database, guild=10):
    """Whether each way of posting added a message to the channel, or a reaction."""

    async def posts(attempt):
        before = len(discord.channel(guild))
        await attempt
        await until_delivered(database)
        return len(discord.channel(guild)) > before

    await discord.slash("wordle practice", guild=guild)
    finished = await discord.slash("wordle giveup", guild=guild)
    pasted = await discord.say(f"Wordle {1657 if guild == 10 else 1656} 3/6", guild=guild)
    return {
        "leaderboard": await posts(discord.slash("wordle leaderboard", guild=guild)),
        "share": await posts(discord.click(finished, "Share")),
        "challenge": await posts(discord.slash("wordle challenge", guild=guild, word="zebras")),
        "race": await posts(discord.slash("wordle challenge", guild=guild)),
        "co-op": await posts(discord.slash("wordle coop", guild=guild)),
        "reaction": bool(pasted.reactions),
    }


@both_databases
async def test_they_post_nothing_here_but_everything_in_another_server(launch, database):
    async with launch(READING) as discord:
        await set_up(discord, database, (10, 20))
        await remove(discord)
        assert set((await try_to_post(discord, database)).values()) == {False}
        assert set((await try_to_post(discord, database, 20)).values()) == {True}


@pytest.mark.parametrize("deleted", [False, True], ids=["kept", "deleted"])
async def test_undo_gives_it_all_back(launch, database, deleted):
    async with launch(READING) as discord:
        await set_up(discord, database)
        await remove(discord)
        if deleted:
            await delete_data(discord)
        await remove(discord, undo=True)
        await discord.skip_to(NOON + timedelta(seconds=30))
        assert set((await try_to_post(discord, database)).values()) == {True}


async def test_neither_deleting_their_data_nor_a_restart_lifts_it(launch, database):
    async with launch(READING) as discord:
        await set_up(discord, database)
        await remove(discord)
        await delete_data(discord)
        await discord.restart(now=NOON + timedelta(minutes=1))
        assert (await discord.slash("wordle leaderboard")).ephemeral  # before they are stored again
        assert set((await try_to_post(discord, database)).values()) == {False}


async def test_they_are_answered_in_private_and_told_why_they_cannot_post(launch, database):
    async with launch() as discord:
        await discord.slash("wordle guess", user=2, word="crane")
        await discord.slash("wordle play")
        await remove(discord)
        won = await discord.slash("wordle guess", word="crane")
        stats = await discord.slash("wordle stats", player=2)
        assert "1/6" in won.text and "Played **1**" in stats.text and stats.files
        assert "user2" in (await discord.slash("wordle leaderboard")).text
        assert REFUSAL in (await discord.click(won, "Share")).text
        assert REFUSAL in (await discord.slash("wordle challenge")).text
        assert REFUSAL in (await discord.slash("wordle coop")).text
        assert discord.channel() == []


async def test_their_results_make_no_post_of_the_day_and_no_recap(launch, database):
    async with launch() as discord:
        await set_up(discord, database, (10, 20))
        await remove(discord)
        await discord.slash("wordle guess", word="crane")
        await discord.slash("wordle submit", result="Wordle 1657 3/6")
        await discord.slash("wordle submit", user=2, result="Wordle 1657 4/6")
        await discord.until(lambda: discord.posts)
        await discord.skip_to(NOON + timedelta(hours=21))
        await discord.until(lambda: discord.posts[-1].text.startswith("Recap"))
        await until_delivered(database)
        assert [post.guild for post in discord.posts] == [20, 20]


async def test_paging_a_public_leaderboard_leaves_it_as_it_was(launch):
    async with launch() as discord:
        await asyncio.gather(*(discord.slash("wordle guess", user=n, word="crane") for n in range(1, 14)))
        await remove(discord)
        public = await discord.slash("wordle leaderboard", user=2)
        own = await discord.click(public, "Next", user=1)
        assert own.ephemeral and "page 2" in own.text and "page 1" in public.text
        await discord.click(own, "Previous")
        assert "page 1" in own.text
        await discord.click(public, "Next", user=3)
        assert "page 2" in public.text


async def test_they_cannot_move_on_a_co_op_board_even_one_that_they_started(launch, database):
    async with launch() as discord:
        board = await discord.slash("wordle coop")
        form, question = await discord.click(board, "Guess"), await discord.click(board, "Give up")
        before = board.text
        await remove(discord)
        for attempt in (
            lambda: discord.submit(form, "fuzzy"),
            lambda: discord.slash("wordle guess", word="fuzzy"),
            lambda: discord.click(board, "Guess"),
            lambda: discord.click(board, "Give up"),
            lambda: discord.click(question, "Give up"),
            lambda: discord.slash("wordle giveup"),
        ):
            reply = await attempt()
            assert reply.ephemeral and REFUSAL in reply.text
        await until_delivered(database)
        assert [message.text for message in discord.channel()] == [before]


async def test_their_challenges_end_here_and_their_attempts_are_not_listed(launch, database):
    async with launch() as discord:
        for user, guild in (1, 10), (1, 20), (2, 10):
            await discord.slash("wordle challenge", user=user, guild=guild, word="zebras")
        await until_delivered(database)
        here, elsewhere, anothers = discord.posts
        await remove(discord)
        form = await discord.click(await discord.click(anothers, "Play", user=1), "Guess")
        assert "1/6" in (await discord.submit(form, "zebras")).text
        await until_delivered(database)
        assert "cancelled" in here.text and not here.buttons and "ZEBRAS" not in here.text
        assert elsewhere.buttons and "user1" not in anothers.text
        await remove(discord, undo=True)
        await discord.until(lambda: "user1" in anothers.text)


async def test_striking_one_result_silences_nobody(launch):
    async with launch() as discord:
        won = await discord.slash("wordle guess", word="crane")
        await remove(discord, date="today")
        assert not (await discord.click(won, "Share")).ephemeral


@on_postgres
async def test_a_slow_database_does_not_make_their_answer_public(launch, database):
    async with launch() as discord:
        await discord.slash("wordle play")
        await remove(discord)
        async with database.transaction() as tx:
            await tx.run("LOCK TABLE removals")
            asking = asyncio.create_task(discord.slash("wordle leaderboard"))
            await discord.until(discord.channel, "the bot to say that it is thinking")
        reply = await asking
        await discord.until(lambda: reply.text)
        assert reply.ephemeral and discord.channel() == []

import asyncio
from datetime import timedelta

from tests.process.conftest import NOON, both_databases
from tests.support import eventually, newest_secret


@both_databases
async def test_every_kind_of_game_goes_on_through_kill_9(launch, database):
    async with launch() as discord:

        async def guess(board, word, user):
            return await discord.submit(await discord.click(board, "Guess", user=user), word)

        practice = await discord.slash("wordle practice", user=1)
        practice_word = await newest_secret(database)
        await guess(practice, "salet", 1)
        coop = await discord.slash("wordle coop", user=1)
        coop_word = await newest_secret(database)
        await discord.slash("wordle challenge", user=1, word="zebras")
        await discord.until(lambda: discord.posts)
        boards = {user: await discord.click(discord.posts[0], "Play", user=user) for user in (2, 3)}
        await guess(boards[2], "debris", 2)

        forms = [await discord.click(coop, "Guess", user=user) for user in (5, 6)]
        replies = await asyncio.gather(*map(discord.submit, forms, ("salet", "soare")))
        assert sorted(reply.ephemeral for reply in replies) == [False, True]
        assert "1/6 used" in coop.text

        await discord.restart()
        assert "2/6" in (await guess(practice, practice_word, 1)).text
        assert "The word was" in (await guess(coop, coop_word, 4)).text
        for user, board in boards.items():
            assert "The word was" in (await guess(board, "zebras", user)).text
        await discord.until(lambda: "2 finished" in discord.posts[0].text)
        assert "ZEBRAS" not in discord.posts[0].text
        # Or the next start would repeat that edit, and space the last one out.
        await eventually(
            database, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM posts WHERE changes > changes_shown)"
        )

        await discord.restart(now=NOON + timedelta(hours=25))
        await discord.until(lambda: "ZEBRAS" in discord.posts[0].text)
        assert len(discord.posts) == 1

import asyncio
from datetime import timedelta

from guildle.game.nyt.official import APP_ID
from tests.process.conftest import NOON, both_databases

ADMIN = 999
READING = {"READ_MESSAGES": "true"}


async def test_submit_and_the_menu_need_no_intent(launch):
    async with launch(disabled_intents=["message_content"]) as discord:
        reply = await discord.slash("wordle submit", result="Wordle 1,657 2/6* 🟨⬛⬛⬛⬛ 🟩🟩🟩🟩🟩")
        assert reply.ephemeral and "✅ Wordle 1,657: **2/6\\*** · 5 points" in reply.text
        assert "more than a day" in (await discord.slash("wordle submit", result="Wordle 1,600 2/6")).text
        assert "✅" in (await discord.context_menu("Count Wordle result", "Wordle 1657 X/6", 2, user=2)).text
        board = (await discord.slash("wordle leaderboard", source="nyt")).text
        assert "🥇 **user1** · 2/6\\* · 5 pts\n` 2` **user2** · X/6 · 0 pts" in board
        assert "Played **1**" in (await discord.slash("wordle stats", source="nyt")).text
        assert "No results" in (await discord.slash("wordle leaderboard")).text
        assert (
            b"2026-01-01,nyt,user1"
            in (await discord.slash("wordle-admin export", user=ADMIN)).files["guildle-results.csv"]
        )
        assert "Message Content Intent" in (await discord.slash("wordle-admin backfill", user=ADMIN)).text


async def test_start_up_says_what_to_switch_on(launch):
    async with launch(READING, disabled_intents=["message_content"], wait=False) as discord:
        assert await discord.exited() == 2
        assert discord.log.endswith("under Privileged Gateway Intents, switch on Message Content Intent.\n")


async def test_results_in_the_channel_get_a_reaction_and_a_recap(launch):
    async with launch(READING) as discord:
        discord.bots |= {APP_ID, 5}
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        ignored = [
            await discord.say("Wordle 1,657 9/6", author=1),
            await discord.say("nice weather", author=1),
            await discord.say("Wordle 1,657 1/6", author=3, guild=20),
            await discord.say("Here are yesterday's results:\n1/6: <@1>", author=5),
        ]
        counted = [
            await discord.say("Wordle 1,657 4/6", author=1),
            await discord.say("on a 3 day streak!\n1/6: <@2>", author=APP_ID),
        ]
        await discord.until(lambda: all(message.reactions for message in counted))
        assert not any(message.reactions for message in ignored) and discord.posts == []
        await discord.restart(now=NOON + timedelta(hours=21))
        await discord.until(lambda: discord.posts)
        assert "**NYT Wordle 1,657**\n1 of 1 solved it · 🔥 group streak 2 days" in discord.posts[0].text


@both_databases
async def test_a_backfill_can_be_interrupted_and_repeated(launch, database):
    async def backfill():
        reply = await discord.slash("wordle-admin backfill", user=ADMIN)
        await discord.until(lambda: "under way" not in reply.text)
        return reply.text

    history = [
        (player, text, NOON - timedelta(days=ago, minutes=player))
        for ago in range(100, 0, -1)
        for player, text in (
            (4, "hello"),
            (3, "Wordle 5 3/6"),
            (2, f"Wordle {1657 - ago} 4/6"),
            (1, f"Wordle {1657 - ago} 3/6"),
        )
    ]
    async with launch(READING) as discord:
        discord.seed_history(10, history)
        await discord.slash("wordle-admin backfill", user=ADMIN)
        async with asyncio.timeout(30):
            while not await database.reader.run("SELECT 1 FROM nyt_shares"):
                await asyncio.sleep(0.01)
        await discord.restart()
        discord.fail("GET /channels/.*/messages", 503)
        assert "Run it again to carry on" in await backfill()
        assert "100 × a puzzle more than a day" in await backfill()

        await discord.slash("wordle-admin remove", user=ADMIN, player=1, date="yesterday", source="nyt")
        await discord.click(await discord.slash("wordle data", user=2, action="delete"), "Confirm")
        again = await backfill()
        for line in (
            "Read 400 messages",
            "0 new scores",
            "99 × already counted",
            "100 × from a player who deleted",
            "1 × left off",
        ):
            assert line in again
        board = (await discord.slash("wordle leaderboard", period="all", source="nyt")).text
        assert "**user1** · 396 pts" in board and "1 player " in board

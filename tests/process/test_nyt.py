import asyncio
import re
from datetime import timedelta

from guildle.parsing.pasted.official import APP_ID
from tests.process.conftest import NOON, both_databases

ADMIN = 999
READING = {"READ_MESSAGES": "true"}


async def test_submit_and_the_menu_need_no_intent(launch):
    async with launch(disabled_intents=["message_content"]) as discord:
        reply = await discord.slash("wordle submit", result="Wordle 1,657 2/6* 🟨⬛⬛⬛⬛ 🟩🟩🟩🟩🟩")
        assert reply.ephemeral and "✅ NYT Wordle · 1 Jan: **2/6\\*** · 5 points" in reply.text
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


async def test_without_the_intent_the_game_goes_on_and_the_log_says_what_is_off(launch):
    async with launch(READING, disabled_intents=["message_content"]) as discord:
        assert "switch on Message Content Intent" in discord.log and discord.gateway.identifies == 1
        assert "1/6" in (await discord.slash("wordle guess", word="slate")).text


async def test_the_game_outlives_the_intent_being_taken_away(launch):
    async with launch(READING) as discord:
        discord.disabled_intents.add("message_content")
        [session] = discord.gateway.live()
        await session.ws.close(code=4014)
        await discord.until(lambda: discord.gateway.identifies == 2 and discord.gateway.live())
        assert "1/6" in (await discord.slash("wordle guess", word="slate")).text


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
            await discord.say("Wordle 1,657 X/6", author=4),
            await discord.say("on a 3 day streak!\n1/6: <@2>", author=APP_ID),
        ]
        await discord.until(lambda: all(message.reactions for message in counted))
        assert not any(message.reactions for message in ignored)
        await discord.until(lambda: discord.posts)
        await discord.restart(now=NOON + timedelta(hours=21))
        await discord.until(lambda: len(discord.posts) == 2)
        assert all("**NYT Wordle**\n🥇 **user1** · 4/6" in post.text for post in discord.posts)


async def test_a_score_in_a_sentence_counts_only_when_its_writer_asks(launch):
    async with launch(READING) as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        wish = await discord.say("I wish I got Wordle 1657 1/6 lol", author=1)
        meant = await discord.say("phew\nWordle 1657 5/6", author=2)
        await discord.until(lambda: meant.reactions)
        assert not wish.reactions
        assert "✅" in (await discord.slash("wordle submit", result="I got Wordle 1657 3/6 today")).text


async def test_an_admin_is_told_in_private_of_a_plain_name_that_waits(launch):
    async with launch(READING) as discord:
        discord.bots |= {APP_ID}
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        recap = await discord.say("on a 3 day streak!\n3/6: @Sam", author=APP_ID)
        await discord.until(lambda: recap.reactions)
        reply = await discord.slash("wordle leaderboard", user=ADMIN)
        await discord.until(lambda: reply.followups)
        assert ">: “sam”" in reply.followups[0].text and reply.followups[0].ephemeral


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
            while not await database.reader.run("SELECT 1 FROM results"):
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


SHARE = "Wordle 1657 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"


async def players_on_the_board(discord):
    board = (await discord.slash("wordle leaderboard", source="nyt", user=ADMIN)).text
    return dict(re.findall(r"\*\*user(\d+)\*\* · (\w)/6", board))


async def test_the_apps_share_forwards_and_threads_live(launch):
    async with launch(READING) as discord:
        discord.bots |= {APP_ID, 50}
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        thread, elsewhere = await discord.start_thread(), await discord.start_thread(parent=77)
        ignored = [
            await discord.say("", author=50, fields=discord.app_reply("Wordle 1657 1/6", 1)),
            await discord.say("", author=APP_ID, fields=discord.app_reply("user2 is playing", 2)),
            await discord.say("", author=3, fields=discord.forward(SHARE)),
            await discord.say(SHARE, author=4, fields=elsewhere),
            await discord.say("my mum got Wordle 1657 1/6", author=5),
        ]
        counted = [
            await discord.say("", author=APP_ID, fields=discord.app_reply("Wordle 1657 3/6", 6)),
            await discord.say(SHARE, author=7, fields=thread),
            await discord.say("", author=APP_ID, fields=discord.app_reply("Wordle 1657 X/6", 8) | thread),
        ]
        await discord.until(lambda: all(message.reactions for message in counted))
        assert await players_on_the_board(discord) == {"6": "3", "7": "2", "8": "X"}
        assert not any(message.reactions for message in ignored)


async def test_the_apps_share_forwards_and_threads_by_the_menu(launch):
    async def count(author, user, fields, content=""):
        return (
            await discord.context_menu("Count Wordle result", content, author, user=user, fields=fields)
        ).text

    async with launch(disabled_intents=["message_content"]) as discord:
        discord.bots.add(APP_ID)
        shared = discord.app_reply("Wordle 1657 3/6", 1)
        assert "Only that message's author" in await count(APP_ID, 2, shared)
        assert "✅" in await count(APP_ID, 1, shared)
        assert "✅" in await count(APP_ID, ADMIN, discord.app_reply("Wordle 1657 4/6", 2))
        assert "only when whoever forwarded it asks" in await count(3, ADMIN, discord.forward(SHARE))
        assert "✅" in await count(4, 4, discord.forward(SHARE))
        assert "✅" in await count(5, 5, discord.forward(components=shared["components"]))
        assert "✅" in await count(6, 6, await discord.start_thread(), SHARE)
        assert await players_on_the_board(discord) == {"1": "3", "2": "4", "4": "2", "5": "3", "6": "2"}


async def test_the_apps_share_forwards_and_threads_in_a_backfill(launch):
    async def backfill():
        reply = await discord.slash("wordle-admin backfill", user=ADMIN)
        await discord.until(lambda: "under way" not in reply.text)
        return reply.text

    async with launch() as discord:
        discord.bots.add(APP_ID)
        await discord.slash("wordle leaderboard", user=ADMIN)
        thread, archived, closed = [await discord.start_thread(archived=n > 0) for n in range(3)]
        await discord.say("", author=APP_ID, fields=discord.app_reply("Wordle 1657 3/6", 1))
        await discord.say("", author=2, fields=discord.forward(SHARE))
        await discord.say(SHARE, author=3, fields=thread)
        await discord.say(SHARE, author=4, fields=archived)
        discord.fail("GET /channels/.*/threads/archived", 503)
        first = await backfill()
        assert "2 new scores" in first and "1 × a forward" in first and "Run it again" in first
        discord.fail(f"GET /channels/{closed['channel_id']}/messages", 403, 50001)
        second = await backfill()
        assert "Backfill done" in second and "Read 1 message" in second
        assert await players_on_the_board(discord) == {"1": "3", "3": "2", "4": "2"}
        assert "3 × already counted" in await backfill()

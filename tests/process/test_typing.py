"""Playing by typing in a DM, on the loopback Discord."""

from datetime import timedelta

from tests.loopback import APP, channel_id
from tests.process.conftest import NOON, both_databases
from tests.support import MISSES, eventually, newest_secret


def in_dm(discord, user=1):
    return list(discord.history[str(channel_id(None, user))])


def boards(discord, user=1):
    return [each for each in in_dm(discord, user) if "[Guess]" in each.text or "[Share]" in each.text]


async def answer(discord, text, user=1):
    """The bot's message under it, once the board before it has gone."""
    typed = await discord.say(text, author=user, guild=None)
    await discord.until(lambda: in_dm(discord, user)[-1] is not typed and len(boards(discord, user)) <= 1)
    assert in_dm(discord, user)[-2] is typed and in_dm(discord, user)[-1].data["author"]["id"] == str(APP)
    return in_dm(discord, user)[-1]


@both_databases
async def test_a_daily_a_practice_game_and_a_challenge_across_restarts(launch, database):
    async def restart():
        await eventually(database, f"SELECT 1 FROM players WHERE dm_board_id = {boards(discord)[0].id}")
        await discord.restart()

    async with launch() as discord:
        assert "I have not played **HELLO**" in (await answer(discord, "Hello")).text
        assert "1/6 used" in (await answer(discord, "slate")).text
        await restart()
        assert "2/6 used" in (await answer(discord, "Trace.")).text
        assert "3/6 · 4 points" in (await answer(discord, "CRANE ")).text

        ephemeral = await discord.slash("wordle practice", guild=None)
        await discord.until(lambda: not boards(discord))
        assert "1/6 used" in (await answer(discord, "salet")).text
        await discord.until(lambda: ephemeral.original.deleted)
        await restart()
        assert "2/6" in (await answer(discord, await newest_secret(database))).text

        await discord.slash("wordle challenge", user=2, word="zebras")
        await discord.until(discord.channel)
        in_server = await discord.click(discord.channel()[0], "Play")
        way = await discord.click(in_server, "Type in DM")
        assert way.ephemeral and f"/@me/{channel_id(None, 1)}" in way.text
        await discord.until(lambda: in_server.original.deleted)
        assert "1/6 used" in (await answer(discord, "debris")).text
        await restart()
        assert "2/6 · 5 points" in (await answer(discord, "||zebras||")).text
        await discord.until(lambda: "1 finished" in discord.channel()[0].text)
        assert len(boards(discord)) == 1 and discord.rejected == []


async def test_a_message_that_is_delivered_twice_plays_once(launch):
    async with launch() as discord:
        for word in ("hello", "slate", "zzzzz"):
            await answer(discord, word)
            await discord.announce(in_dm(discord)[-2])
        for message in [each for each in in_dm(discord) if each.data["author"]["id"] == "1"]:
            await discord.announce(message)
        assert "2/6 used" in (await answer(discord, "trace")).text
        assert len(in_dm(discord)) == 5


async def test_words_in_a_rush_are_played_in_order_and_leave_one_board(launch, database):
    async with launch() as discord:
        await discord.slash("wordle play")
        for word in MISSES:
            await discord.say(word, guild=None)
        await discord.until(lambda: "Out of guesses" in in_dm(discord)[-1].text and len(boards(discord)) == 1)
        played = await database.reader.run("SELECT word FROM guesses ORDER BY turn")
        assert [word for (word,) in played] == list(MISSES)


async def test_a_reminder_is_answered_with_a_guess_even_if_another_game_was_left_open(launch):
    async with launch() as discord:
        await discord.slash("wordle practice")
        await discord.slash("wordle settings", reminder_hour=15)
        await discord.skip_to(NOON + timedelta(hours=3, minutes=1))
        await discord.until(lambda: in_dm(discord))
        assert "Answer with your guess." in in_dm(discord)[0].text
        board = await answer(discord, "slate")
        assert board.text.startswith("Daily") and "1/6 used" in board.text


async def test_closed_dms_leave_the_board_where_it_is(launch):
    async with launch() as discord:
        board = await discord.slash("wordle guess", word="slate")
        discord.fail("POST /channels/.*/messages", 403, 50007)
        assert "Allow DMs" in (await discord.click(board, "Type in DM")).text
        assert not board.original.deleted

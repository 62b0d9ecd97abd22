import asyncio
import signal

import pytest
from discord import Intents

from guildle.game.words import word_list
from tests.loopback import GROUP_DM
from tests.process.conftest import both_databases


async def stored_guesses(database):
    return [row["word"] for row in await database.reader.run("SELECT word FROM guesses ORDER BY turn")]


async def test_after_kill_9_the_game_goes_on_and_old_buttons_and_forms_work(launch):
    async with launch(ready_wait=None) as discord:  # so that guesses arrive before on_ready
        board = await discord.slash("wordle guess", word="slate")
        form = await discord.click(board, "Guess")
        await discord.restart(signal.SIGKILL)
        assert "2/6 used" in (await discord.submit(form, "trace")).text
        assert "`CRANE`" in (await discord.click(await discord.click(board, "Hint"), "Words · 1 point")).text
        won = await discord.submit(await discord.click(board, "Guess"), "crane")
        assert "3/6 💡 · 3 points" in won.text
        assert won.ephemeral
        shared = await discord.click(won, "Share")
        assert (shared.ephemeral, shared.allowed_mentions) == (False, {"parse": []})
        assert sum(request.startswith("PUT") for request in discord.requests) == 1


@both_databases
async def test_twenty_simultaneous_guesses_store_six(launch, database):
    async with launch() as discord:
        words = word_list(5).answers[:20]
        replies = await asyncio.gather(*(discord.slash("wordle guess", word=word) for word in words))
        await discord.until(lambda: sum(bool(reply.text) for reply in replies) == 1, "the rest to make way")
    assert len(await stored_guesses(database)) == 6
    assert any("This game is over" in reply.text for reply in replies)


async def test_a_repeated_interaction_counts_once(launch, database):
    async with launch() as discord:
        first = await discord.slash("wordle guess", word="slate")
        text = first.text
        assert (await discord.repeat(first, fresh=True)).text == text
    assert await stored_guesses(database) == ["slate"]


async def test_one_game_in_two_servers_a_dm_and_as_a_user_install(launch, database):
    words = ["slate", "fuzzy", "jumpy", "vivid", "crane"]
    async with launch() as discord:
        for word, guild in zip(words, (10, 20, None, GROUP_DM, 77), strict=True):
            assert (await discord.slash("wordle guess", guild=guild, word=word)).ephemeral
        for guild in (10, 20):
            assert "5/6 · 2 pts" in (await discord.slash("wordle leaderboard", guild=guild, user=2)).text
    assert await stored_guesses(database) == words


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_starts_without_privileges_logs_no_secret_and_stops_cleanly(launch, stop):
    async with launch({"LOG_LEVEL": "debug"}, cold=True) as discord:
        await discord.slash("wordle guess", word="slate")
        await discord.slash("hint")
        assert await discord.kill(stop) == 0
        assert discord.intents == Intents(guilds=True, messages=True).value
        assert "oauth2/authorize?client_id=" in discord.log
        assert not any(secret in discord.log.lower() for secret in ("loopback.token", "crane", "slate"))


@pytest.mark.parametrize(
    ("env", "options", "status", "message"),
    [
        ({}, {"reject_token": True}, 2, "Discord rejected DISCORD_TOKEN"),
        ({"TIMEZONE": "Mars"}, {}, 2, "TIMEZONE: “Mars” is not a time zone"),
        ({"DATABASE_URL": "missing/guildle.db"}, {}, 1, "there is no folder"),
        ({"DATABASE_URL": "~nobody-at-all/guildle.db"}, {}, 1, "there is no folder"),
        ({"DATABASE_URL": "mysql://bob:hunter2@127.0.0.1/x"}, {}, 2, "must be a file's path"),
        ({"DATABASE_URL": "."}, {}, 1, "it is a folder"),
    ],
)
async def test_a_failed_start_gets_one_clear_line(launch, env, options, status, message):
    async with launch({"LOG_LEVEL": "WARNING", **env}, wait=False, **options) as discord:
        assert await discord.exited() == status
        [line] = discord.log.splitlines()
        assert message in line


async def test_fifty_hints_at_once_are_all_acknowledged_and_answered(launch):
    """The loopback Discord, like the real one, fails any interaction that is not acknowledged in 3 s."""
    async with launch() as discord:
        discord.timeout = 120
        openers = word_list(5).answers[::40][:50]
        replies = await asyncio.gather(
            *(
                discord.slash("hint", user=n, kind="best", clues=f"{word}:bbbbb")
                for n, word in enumerate(openers, 1)
            )
        )
    assert sum("I would play" in reply.text for reply in replies) == 50


async def test_a_typed_guess_takes_the_previous_board_away(launch):
    async with launch() as discord:
        first = (await discord.slash("wordle play")).original
        await discord.slash("wordle play")
        others = (await discord.slash("wordle play", user=2)).original
        second = (await discord.slash("wordle guess", word="slate")).original
        await discord.submit(await discord.click(second, "Guess"), "trace")
        hint = (await discord.click(second, "Hint")).original
        third = (await discord.slash("wordle guess", word="brace")).original
        await discord.until(lambda: second.deleted)
        assert [message.deleted for message in (first, others, hint, third)] == [True, False, False, False]
        discord.fail("DELETE /webhooks", 404, 10015)  # its token has run out
        assert "4/6" in (await discord.slash("wordle guess", word="crane")).text
        assert not third.deleted and "ERROR" not in discord.log

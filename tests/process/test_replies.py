"""Replies that reach the player, whatever the channel allows and however the bot stops."""

import asyncio
import itertools
import signal

from tests.loopback import NoReply
from tests.process.conftest import both_databases
from tests.support import MISSES


async def test_a_board_shows_without_embed_links_or_link_previews(launch):
    async with launch() as discord:
        await discord.deny(10, "embed_links")
        board = await discord.slash("wordle guess", word="slate")
        assert "1/6 used" in board.original.text_without_previews


async def test_the_full_reply_is_tried_first_and_cut_down_only_if_discord_refuses(launch):
    async with launch() as discord:
        await discord.slash("wordle guess", word="crane")
        await discord.deny(10, "embed_links", "attach_files")
        discord.replies_obey_permissions = False
        assert list((await discord.slash("wordle data", action="export")).files) == ["guildle-data.json"]
        discord.replies_obey_permissions = True
        assert "Try it in a DM" in (await discord.slash("wordle data", action="export")).text
        stats = await discord.slash("wordle stats")
        assert ("`1` ████████████ 1" in stats.text, stats.files) == (True, {})
        await discord.grant(10, "attach_files")
        discord.fail("PATCH /webhooks", 400, 400001)  # Discord has limited this server's uploads
        assert "Try it in a DM" in (await discord.slash("wordle data", action="export")).text
        await discord.slash("wordle settings", board="picture")
        for status, code in (400, 50035), (400, 20009), (413, 40005):
            discord.fail("PATCH /webhooks", status, code)
            assert "`CRANE`" in (await discord.slash("wordle play")).text


async def test_a_slow_upload_follows_an_acknowledgement(launch):
    async with launch() as discord:
        discord.upload_seconds = 5
        await discord.slash("wordle guess", word="crane")
        for asker in 1, 2:  # the second is drawn well within the time to acknowledge
            stats = await discord.slash("wordle stats", user=asker, player=1)
            assert (list(stats.files), stats.ephemeral) == (["guesses.png"], False)
        export = await discord.slash("wordle-admin export", user=999)
        assert (list(export.files), export.ephemeral) == (["guildle-results.csv"], True)


async def test_the_most_crowded_cards_are_shown_whole(launch):
    """The loopback Discord rejects any text that has more than 199 emojis and markdown elements."""
    async with launch() as discord:
        discord.quiet = 0
        for user in range(1, 12):
            discord.names[user] = "🦄*" * 16
            for word in (*MISSES[:5], "crane"):
                board = await discord.slash("wordle guess", user=user, word=word)
        assert (await discord.click(board, "Friends")).text.count("🟩🟩🟩🟩🟩") == 5
        assert (await discord.slash("wordle leaderboard")).text.count("🦄") == 160
        assert discord.rejected == []


@both_databases
async def test_a_stop_under_load_answers_every_stored_guess_and_leaves_a_clean_log(launch, database):
    players, shown = itertools.count(1), set()

    async def play():
        for player in players:
            for word in MISSES:
                try:
                    reply = await discord.slash("wordle guess", user=player, word=word)
                except NoReply:
                    return
                assert word.upper() in reply.text
                shown.add((player, word))

    async with launch() as discord:
        discord.quiet = 0
        await discord.slash("wordle-admin setup", user=999, channel=10)
        playing = asyncio.gather(*(play() for _ in range(24)))
        await discord.until(lambda: len(shown) > 300 and discord.posts)
        assert await discord.kill(signal.SIGTERM) == 0
        await playing
        assert "ERROR" not in discord.log and "WARNING" not in discord.log
    rows = await database.reader.run("SELECT player_id, word FROM guesses JOIN games ON id = game_id")
    assert set(map(tuple, rows)) == shown


async def test_work_that_outlasts_a_stop_says_so(launch):
    async with launch() as discord:
        discord.fail("GET /channels/.*/messages", 500, times=9)
        reply = await discord.slash("wordle-admin backfill", user=999)
        assert await discord.kill(signal.SIGTERM) == 0
        assert "I am restarting" in reply.text
        assert "ERROR" not in discord.log and "WARNING" not in discord.log

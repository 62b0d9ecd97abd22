"""Tiles and pictures through the loopback Discord, which rejects whatever is over Discord's limits."""

import sys
from contextlib import asynccontextmanager

import pytest

from guildle.game.words import Tier, word_list
from tests.support import MISSES

LONG_MISSES = [word for word, tier in word_list(7).tiers.items() if tier is Tier.RARE][::2000][:6]
# The bot, never deferring because the machine is busy, which would cost it a form.
UNHURRIED = (
    sys.executable,
    "-c",
    "from guildle.client import reply; reply.DEFER_AFTER = 60\n"
    "import runpy; runpy.run_module('guildle', run_name='__main__')",
)


@pytest.fixture
def unhurried(launch):
    """As `launch`, but nothing depends on how long an answer takes."""

    @asynccontextmanager
    async def launched(*, tiles=False):
        async with launch(command=UNHURRIED, tiles=tiles, start=False) as discord:
            discord.quiet, discord.timeout, discord.ack_deadline = 0, 120, 60
            await discord.start()
            if tiles:
                await discord.until_tiles()
                while "<:" not in (await discord.slash("wordle help", user=99)).text:
                    pass  # it has been sent the list of tiles, and has yet to read it
            yield discord

    return launched


async def test_every_card_fits_at_seven_letters_with_the_longest_names(unhurried):
    async with unhurried(tiles=True) as discord:
        discord.names |= dict.fromkeys(range(1, 8), "*_" * 16)
        await discord.slash("wordle challenge", user=7, word="thicket")
        await discord.until(lambda: discord.posts)
        for user in range(1, 7):
            board = await discord.click(discord.posts[0], "Play", user=user)
            for word in LONG_MISSES:
                form = await discord.click(board, "Guess")
                board = await discord.submit(form, word)
        assert sum(len(part.get("content", "")) for part in form.modal["components"]) <= 4000
        review, friends = await discord.click(board, "Review"), await discord.click(board, "Friends")
        assert review.text.count("<:") >= 42 and friends.text.count("<:") == 84

        coop = await discord.slash("wordle coop", length=7)
        for user, word in enumerate(LONG_MISSES[:5], 1):
            await discord.submit(await discord.click(coop, "Guess", user=user), word)
        assert coop.text.count("<:") == (await discord.slash("wordle coop")).text.count("<:") == 42 + 26
        assert "<:i_green" in (await discord.slash("wordle help")).text
        assert discord.rejected == []


async def test_friends_pages_hold_everyone_once(unhurried):
    async with unhurried(tiles=True) as discord:
        for user in range(1, 9):
            for word in (*MISSES[: user % 6], "crane"):
                board = await discord.slash("wordle guess", user=user, word=word)
        page = await discord.click(board, "Friends")
        texts = [page.text]
        while "page " in page.text and len(texts) < int(page.text.split(" of ")[-1][0]):
            page = await discord.click(page, "Next")
            texts.append(page.text)
        assert [sum(text.count(f"**user{user}**") for text in texts) for user in range(1, 8)] == [1] * 7
        assert "🟩" in (await discord.click(board, "Share")).text  # which stays fit for copying


async def test_a_picture_board_is_replaced_at_each_guess_and_falls_back_to_text(unhurried):
    async with unhurried() as discord:
        await discord.slash("wordle settings", board="picture")
        board = await discord.slash("wordle guess", word="slate")
        first = board.files["board.png"]
        await discord.submit(await discord.click(board, "Guess"), "trace")
        await discord.until(lambda: board.files.get("board.png", first) != first)
        assert board.ephemeral and len(board.files) == 1
        await discord.deny(10, "attach_files")
        assert "`TRACE`" in (await discord.slash("wordle play")).text


@pytest.mark.parametrize("variant", [{"boards": 8}, {"adversary": True}], ids=str)
async def test_the_largest_variants_fit_to_their_last_turn(unhurried, variant):
    misses = [word for word, tier in word_list(7).tiers.items() if tier is Tier.RARE][::1000]
    async with unhurried(tiles=True) as discord:
        discord.names |= dict.fromkeys((1, 2), "*_" * 16)
        await discord.slash("wordle settings", board="plain")
        await discord.slash("wordle settings", user=2, board="picture")
        coop = await discord.slash("wordle coop", length=7, **variant)
        for turn, word in enumerate(misses[: 12 if "boards" in variant else 9]):
            await discord.submit(await discord.click(coop, "Guess", user=1 + turn % 2), word)
        assert "(your copy)" in (await discord.slash("wordle coop")).text
        for user in 1, 2, 3:
            board = await discord.slash("wordle practice", user=user, length=7, **variant)
            for word in misses[:13]:
                if "[Guess]" in board.text:
                    board = await discord.slash("wordle guess", user=user, word=word)
        assert "Review" in (await discord.click(board, "Review")).text
        assert discord.rejected == []

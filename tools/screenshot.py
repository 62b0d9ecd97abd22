"""Regenerates docs/screenshot.png by playing the real bot in a simulated Discord.

From the repository's root: python -m tools.screenshot [--browser /usr/bin/chromium]
"""

import argparse
import asyncio
import io
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partialmethod
from pathlib import Path
from typing import Any
from unittest.mock import patch
from zoneinfo import ZoneInfo

import simcord
from PIL import Image
from playwright.async_api import BrowserType

from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from tests.support.chat import Chat

OUTPUT = Path(__file__).parent.parent / "docs" / "screenshot.png"
PHONE_WIDTH = 390
GAP = 12
# The preview is a local page, so the browser needs no other host.
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]
FRIENDS = {
    "Ben": ["crane", "about", "float"],
    "Cleo": ["audio", "coast", "gloat", "bloat", "float"],
    "Dev": ["stare", "plant", "bloat", "float"],
    "Emi": ["house", "crown", "block", "aloft", "gloat", "float"],
}


async def play(chat: Any) -> list[list[Image.Image]]:
    """Plays one day, and returns the captures as columns."""
    await chat.set_word("float")
    await chat.wait_until("2026-01-01T09:00Z")
    for name, words in FRIENDS.items():
        await chat.member(name).guess(*words)
    ada = chat.member("Ada")
    async with chat.env.preview(
        chat.server.channel, viewers=[ada.actor], width=PHONE_WIDTH, height=1100
    ) as preview:

        async def capture(seen: Any) -> Image.Image:
            await preview.refresh()
            shot = await preview.screenshot(target=seen.message, allow_incomplete=True)
            return Image.open(io.BytesIO(shot.png)).convert("RGB")

        board = await capture(await ada.guess("crane", "moist"))
        hint = await capture(await ada.run("hint"))
        await (await ada.guess("bloat", "float")).press("Share")
        shared = await capture(ada.see(chat.server.posts[-1]))
        review = await capture(await ada.run("wordle review"))
        standings = await capture(await ada.run("wordle leaderboard"))
    return [[board, standings], [hint, shared], [review]]


async def capture_all() -> list[list[Image.Image]]:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_resources(f"{folder}/guildle.db", ZoneInfo("UTC"), ThreadPoolExecutor) as resources,
            simcord.run(GuildleBot(resources, shard_count=1), settle_timeout=60) as env,
        ):
            with env.time_context():
                env.backend.bot_user.name = "Guildle"
                return await play(Chat(env, resources))  # type: ignore[no-untyped-call]


def side_by_side(columns: list[list[Image.Image]]) -> Image.Image:
    first = columns[0][0]
    height = max(sum(panel.height + GAP for panel in column) for column in columns) + GAP
    size = (len(columns) * (first.width + GAP) + GAP, height)
    picture = Image.new("RGB", size, first.getpixel((0, 0)))
    for index, column in enumerate(columns):
        top = GAP
        for panel in column:
            picture.paste(panel, (GAP + index * (first.width + GAP), top))
            top += panel.height + GAP
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", help="a Chromium to use instead of Playwright's own")
    browser = parser.parse_args().browser
    launch = partialmethod(BrowserType.launch, executable_path=browser, args=OFFLINE)
    with patch.object(BrowserType, "launch", launch):
        columns = asyncio.run(capture_all())
    side_by_side(columns).save(OUTPUT, optimize=True)


if __name__ == "__main__":
    main()

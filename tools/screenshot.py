"""Regenerates docs/screenshot.png by playing the real bot in a simulated Discord.

From the repository's root: python -m tools.screenshot [--browser /usr/bin/chromium]
"""

import argparse
import asyncio
import io
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partialmethod
from pathlib import Path
from typing import Any
from unittest.mock import patch
from zoneinfo import ZoneInfo

import simcord
from PIL import Image
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE

from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.render.pictures.tiles import tile_png
from guildle.render.tiles import ALL_TILES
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

Columns = list[list[Image.Image]]


async def play(chat: Any) -> Columns:
    """Plays one day, and returns the captures."""
    await chat.set_word("float")
    await chat.wait_until("2026-01-01T09:00Z")
    for name, words in FRIENDS.items():
        await chat.member(name).guess(*words)
    ada = chat.member("Ada")
    async with camera(chat, ada) as capture:
        board = await capture((await ada.guess("crane", "moist")).message)
        won = await capture((await ada.guess("bloat", "float")).message)
        review = await capture((await ada.run("wordle review")).message)
        standings = await capture((await ada.run("wordle leaderboard")).message)
    return [[board, standings], [won], [review]]


@asynccontextmanager
async def camera(chat: Any, viewer: Any, width: int = PHONE_WIDTH) -> AsyncIterator[Any]:
    ids = {tile: chat.resources.tiles[tile.name].rpartition(":")[2].rstrip(">") for tile in ALL_TILES}
    assets = {f"{CDN_BASE}/emojis/{ids[tile]}.png": (f"{tile.name}.png", tile_png(tile)) for tile in ids}
    async with chat.env.preview(
        chat.server.channel, viewers=[viewer.actor], width=width, height=1500, assets=assets
    ) as preview:

        async def capture(target: Any) -> Image.Image:
            await preview.refresh()
            shot = await preview.screenshot(target=target, allow_incomplete=True)
            return Image.open(io.BytesIO(shot.png)).convert("RGB")

        yield capture


async def simulate(story: Callable[[Any], Awaitable[Columns]], browser: str | None) -> Image.Image:
    launch = partialmethod(BrowserType.launch, executable_path=browser, args=OFFLINE)
    with tempfile.TemporaryDirectory() as folder, patch.object(BrowserType, "launch", launch):
        async with (
            open_resources(f"{folder}/guildle.db", ZoneInfo("UTC"), ThreadPoolExecutor) as resources,
            simcord.run(GuildleBot(resources, shard_count=1), settle_timeout=60) as env,
        ):
            with env.time_context():
                await env.settle()
                env.backend.bot_user.name = "Guildle"
                return side_by_side(await story(Chat(env, resources)))


def side_by_side(columns: Columns) -> Image.Image:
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
    asyncio.run(simulate(play, parser.parse_args().browser)).save(OUTPUT, optimize=True)


if __name__ == "__main__":
    main()

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

import pytest

from guildle.client import outbox
from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.features.tiles.keeper import TileKeeper
from tests.support.chat import Chat


def pytest_collection_modifyitems(items):
    for item in items:
        if "simcord_env" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(settle_timeout=50))


@pytest.fixture
async def resources(database_url):
    async with open_resources(database_url, ZoneInfo("UTC"), ThreadPoolExecutor) as opened:
        yield opened


@pytest.fixture
def simcord_bot(resources):
    return GuildleBot(resources, shard_count=1)


@pytest.fixture(autouse=True)
def plain_without_tiles(request, monkeypatch):
    if "tiles" not in request.fixturenames:
        monkeypatch.setattr(TileKeeper, "keep", AsyncMock(return_value=None))


@pytest.fixture(autouse=True)
def old_posts_edited_at_once(monkeypatch):
    """simcord would wait out the pause in real time."""
    monkeypatch.setattr(outbox, "OLD_EDIT_GAP", 0)


@pytest.fixture
async def tiles(simcord_env, resources):
    """The bot has uploaded its tiles. This is their markup, by name."""
    await simcord_env.settle()
    assert resources.tiles
    return resources.tiles


@pytest.fixture
async def chat(simcord_env, resources):
    return Chat(simcord_env, resources)


@pytest.fixture
async def ada(chat):
    return chat.member("Ada")


@pytest.fixture
async def ben(chat):
    return chat.member("Ben")

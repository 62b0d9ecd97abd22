from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from unittest.mock import AsyncMock, Mock
from zoneinfo import ZoneInfo

import asyncpg
import pytest
import simcord.env
from discord.app_commands import Command, Group

from guildle.client import outbox, reply, sync
from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.features.tiles import upload
from guildle.features.tiles.keeper import TileKeeper
from guildle.game.calendar import HOUR
from guildle.render.pictures.tiles import tile_png
from guildle.render.tiles import ALL_TILES
from tests.support.chat import Chat
from tests.support.migrated import postgres_url, sqlite_url  # noqa: F401

SETTLE_SECONDS = 50
SHORT_TIMER_SECONDS = 20
# They are about wording, and run none of the bot's statements that other tests do not.
ON_SQLITE_ONLY = {"test_changed_words", "test_commands", "test_hints", "test_tile_upload", "test_typed_zones"}


@cache
def drawn_tiles():
    return {tile: tile_png(tile) for tile in ALL_TILES}


def is_redundant(item):
    return (
        item.path.parent == Path(__file__).parent
        and item.path.stem in ON_SQLITE_ONLY
        and "database_url" in item.fixturenames
        and item.callspec.params["database_url"] == "postgres"
    )


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if not is_redundant(item)]
    for item in items:
        if "simcord_env" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(settle_timeout=SETTLE_SECONDS))


@pytest.fixture
async def resources(database_url):
    async with open_resources(database_url, ZoneInfo("UTC"), ThreadPoolExecutor) as opened:
        yield opened


@pytest.fixture
def simcord_bot(resources):
    return GuildleBot(resources, shard_count=1)


@pytest.fixture(autouse=True)
def plain_without_tiles(request, monkeypatch):
    if "tiles" in request.fixturenames:
        monkeypatch.setattr(upload, "tile_png", drawn_tiles().get)
    else:
        monkeypatch.setattr(TileKeeper, "keep", AsyncMock(return_value=None))


@pytest.fixture(autouse=True)
def old_posts_edited_at_once(monkeypatch):
    """simcord would wait out the pause in real time."""
    monkeypatch.setattr(outbox, "OLD_EDIT_GAP", 0)


@pytest.fixture(autouse=True)
def short_timers_skipped(monkeypatch):
    """When only a short timer is left, simcord waits for it in real time. It goes off at once instead."""
    look_at_waits = simcord.env._virtualize_recognized_waits  # called at each look at the bot

    def look_and_skip(state, tasks):
        look_at_waits(state, tasks)
        timers = [record for record in state.work.callbacks if not record.handle.cancelled()]
        if tasks or state.work.executors or state.advancing or not all(t.real_handle for t in timers):
            return
        soonest = min(timers, key=lambda timer: timer.when, default=None)
        if soonest and soonest.when - state.virtual_time <= SHORT_TIMER_SECONDS:
            soonest.real_handle._run()

    monkeypatch.setattr(simcord.env, "_virtualize_recognized_waits", look_and_skip)


@pytest.fixture(autouse=True)
def few_idle_wakings(monkeypatch):
    """Hourly ones would be most of the work in a test that lets days pass."""
    monkeypatch.setattr("guildle.client.bot.LONGEST_SLEEP", 12 * HOUR)


@pytest.fixture(autouse=True)
def never_too_slow(monkeypatch):
    """On a busy machine a reply would defer and lose its form."""
    monkeypatch.setattr(reply, "DEFER_AFTER", SETTLE_SECONDS)


@pytest.fixture(autouse=True)
def nothing_made_twice(monkeypatch):
    """Or each start would compile every catalogue, and each simulated hour reconnect to PostgreSQL."""
    monkeypatch.setattr(sync, "catalogue", Mock())
    monkeypatch.setattr(
        asyncpg, "create_pool", partial(asyncpg.create_pool, max_inactive_connection_lifetime=0)
    )


@pytest.fixture(autouse=True)
def commands_in_english(request, monkeypatch):
    """Or each start would translate them into thirty languages, and simcord would copy all that."""

    async def untranslated(command, tree, translator):
        return command.to_dict(tree)

    if request.path.stem != "test_translation":
        for kind in Command, Group:
            monkeypatch.setattr(kind, "get_translated_payload", untranslated)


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

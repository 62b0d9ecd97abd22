from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import pytest

from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_context
from tests.support.chat import Chat


def pytest_collection_modifyitems(items):
    for item in items:
        if "simcord_env" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(settle_timeout=25))


@pytest.fixture
async def context(database_url):
    async with open_context(database_url, ZoneInfo("UTC"), ThreadPoolExecutor) as opened:
        yield opened


@pytest.fixture
def simcord_bot(context):
    return GuildleBot(context, shard_count=1)


@pytest.fixture
async def chat(simcord_env, context):
    return Chat(simcord_env, context)


@pytest.fixture
async def ada(chat):
    return chat.member("Ada")


@pytest.fixture
async def ben(chat):
    return chat.member("Ben")

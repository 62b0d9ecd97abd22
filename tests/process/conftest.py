import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest

from tests.loopback import running_bot
from tests.support import set_word

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def launch(tmp_path, database, database_url):
    """Starts the unmodified bot against the loopback Discord, at noon on a day whose word is CRANE."""

    @asynccontextmanager
    async def launched(env=None, command=(sys.executable, "-m", "guildle"), **options):
        await set_word(database, NOON.date(), "crane")
        env = {"DATABASE_URL": database_url, **(env or {})}
        async with running_bot(command, env, tmp_path, **{"now": NOON, **options}) as discord:
            yield discord
            assert "Traceback" not in discord.log

    return launched

import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from tests.loopback import running_bot
from tests.support import eventually, set_word
from tests.support.migrated import sqlite_url  # noqa: F401

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


async def until_delivered(database):
    await eventually(
        database, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM posts WHERE changes > changes_shown)"
    )


@pytest.fixture
def database_url(request):
    """SQLite, unless a test asks for another."""
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_url")


@pytest.fixture
def launch(tmp_path, database, database_url):
    """Starts the unmodified bot against the loopback Discord, at noon on a day whose word is CRANE."""

    @asynccontextmanager
    async def launched(env=None, command=(sys.executable, "-m", "guildle"), **options):
        await set_word(database, NOON.date(), "crane")
        ports = list(filter(None, [urlsplit(database_url).port]))
        env = {"DATABASE_URL": database_url, **(env or {})}
        options = {"now": NOON, "allow": ports, "ready_wait": 0.1, **options}
        async with running_bot(command, env, tmp_path, **options) as discord:
            yield discord
            assert "Traceback" not in discord.log

    return launched

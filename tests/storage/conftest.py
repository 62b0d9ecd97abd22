import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from guildle.storage.engine import maintenance
from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.whereabouts import check_not_lost

SAMPLE = Path(__file__).parents[1] / "promises" / "format-1.sql"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The bot's folder, as the working one. It has the temporary files too, and saved.bak in format 1."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(sqlite3.connect("saved.bak")) as db:
        db.executescript(SAMPLE.read_text("utf-8"))
    return tmp_path


@pytest.fixture
def start():
    """Opens a database as a starting bot does, and returns how many games it has."""

    async def run(url, now):
        await check_not_lost(url)
        async with maintenance.open_database(url) as database:
            if now:
                await back_up_if_due(database, 7, now)
            return len(await database.reader.run("SELECT id FROM games"))

    return lambda url="guildle.db", now=None: asyncio.run(run(url, now))

"""What every test shares: seeded properties, a database, and no error going unnoticed."""

import logging

import pytest
from hypothesis import settings

from guildle.storage.connect import open_database

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=200, database=None)
settings.load_profile("quick")


@pytest.fixture
def database_url(tmp_path):
    return str(tmp_path / "guildle.db")


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as opened:
        yield opened


@pytest.fixture(autouse=True)
def error_log():
    """The messages logged as errors. A test that expects some must clear them."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield errors
    logging.getLogger().removeHandler(handler)
    assert not errors, "\n".join(errors)

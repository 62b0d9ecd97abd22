"""What every test shares: seeded properties, a database, and no error going unnoticed."""

import logging

import pytest
from hypothesis import settings

from guildle.storage.engine.maintenance import open_database
from tests.support.postgres import running_postgres

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=200, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def sqlite_url(tmp_path):
    return str(tmp_path / "guildle.db")


@pytest.fixture
async def postgres_url(postgres):
    return await postgres.empty_database()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Each test that uses a database runs on both kinds."""
    return request.getfixturevalue(f"{request.param}_url")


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

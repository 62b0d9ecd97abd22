"""What every test shares: seeded properties, a database, and no error going unnoticed."""

import gc
import logging
import os
import signal
import sys
from unittest.mock import AsyncMock

import pytest
from hypothesis import settings
from simcord import Env

from guildle.storage.engine.maintenance import open_database
from tests.support.postgres import running_postgres

# Every worker and every child would otherwise compile the same files, and start threads that nothing uses.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=200, database=None)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since many tests only wait for a process or a page."""
    workers = yield
    return workers if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else workers + 2


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the processes that tests send it to."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Or the garbage collector would keep walking every library and every collected test."""
    gc.set_threshold(50_000)
    try:
        return (yield)
    finally:
        gc.freeze()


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


@pytest.fixture
def games_left_unrated(monkeypatch):
    """For a test with hundreds of games that looks at nobody's skill. It must come before the bot."""
    monkeypatch.setattr("guildle.services.ratings.rate_some", AsyncMock(return_value=None))


@pytest.fixture(autouse=True, scope="session")
def quick_settling():
    """Spares simcord three ways of being slow to see that the bot has finished."""
    settle = Env._settle_internal
    with pytest.MonkeyPatch.context() as patch:
        # It would look only every 50 ms, and allow a start five seconds, however busy the machine.
        patch.setattr(
            Env,
            "_settle_internal",
            lambda env, timeout=None, idle=None, **others: settle(env, idle=0.005, **others),
        )
        # It tracks the bot's sleeps, yet looks for more among every timer that a query ever set.
        patch.setattr("simcord._dpy_internals.is_sleep_waiter", lambda *_: False)
        # It finds each callback in a list by comparing all their fields.
        patch.setattr("simcord._runtime._CallbackRecord.__eq__", object.__eq__)
        yield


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

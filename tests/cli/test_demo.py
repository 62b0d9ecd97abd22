import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from urllib.parse import urlsplit

import simcord

from guildle.client import demo as demo_module
from tests.support.chat import text_of


def test_the_demo_serves_its_page_and_leaves_the_real_database_alone(tmp_path):
    env = {**os.environ, "DISCORD_TOKEN": "", "DATABASE_URL": "real.db"}
    command = [sys.executable, "-m", "guildle", "demo"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as demo:
        try:
            assert demo.stdout.readline() == "Starting the demo...\n"
            address = urlsplit(demo.stdout.readline().split()[-1])
            assert address.hostname == "127.0.0.1"
            page = HTTPConnection(address.netloc)
            page.request("GET", "/")
            assert page.getresponse().status == 200
        finally:
            demo.send_signal(signal.SIGINT)
        assert (demo.wait(30), demo.stdout.read()) == (0, "Nothing is kept. Press Ctrl-C to stop.\n")
    assert list(tmp_path.iterdir()) == []


async def test_ten_years_on_the_demo_starts_at_that_date_and_plays(monkeypatch):
    later = datetime.now(UTC) + timedelta(days=3653)
    start, preview, seen = simcord.Env.start, simcord.Env.preview, {}

    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return later

    async def start_today(env):
        assert abs(env.now() - later) < timedelta(minutes=1)  # so that no timer has to catch up
        await start(env)

    @asynccontextmanager
    async def guess_first(env, channel, viewers, **options):
        seen["reply"] = (await viewers[0].slash(channel, "wordle guess", word="salet")).response.message
        async with preview(env, channel, viewers=viewers, **options) as page:
            signal.raise_signal(signal.SIGINT)
            yield page

    monkeypatch.setattr(demo_module, "datetime", Later)
    monkeypatch.setattr(simcord.Env, "start", start_today)
    monkeypatch.setattr(simcord.Env, "preview", guess_first)
    said = []
    await demo_module.run_demo(None, said.append)
    assert said[1].startswith("The demo is at http://127.0.0.1:")
    assert "1/6 used" in text_of(seen["reply"])

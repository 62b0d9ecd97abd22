"""What only the real process shows about languages."""

import subprocess
import sys

UNUSED = """
import asyncio, sys
from zoneinfo import ZoneInfo
from babel import localedata
from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.features.play import render, service
from guildle.game import words
from guildle.render import i18n
from guildle.services.request import Request

async def main():
    words.check_word_data()
    async with open_resources(sys.argv[1], ZoneInfo("UTC")) as resources, GuildleBot(resources) as bot:
        await bot.load_commands()
        render.board_card(await service.guess(Request(resources, 1, resources.now(), 1, "Ada"), "crane"))
    loaded = {name.partition("_")[0] for name in localedata._cache} - {"root"}
    print(words._word_list.cache_info().currsize, i18n.catalogue.cache_info().currsize, *loaded)

asyncio.run(main())
"""


def test_a_language_that_nobody_uses_is_never_loaded(tmp_path):
    run = subprocess.run([sys.executable, "-c", UNUSED, tmp_path / "g.db"], capture_output=True, text=True)
    assert run.stdout.split() == ["1", "1", "en"], run.stderr

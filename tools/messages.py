"""Writes the template that a translation starts from: python -m tools.messages guildle.pot"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from zoneinfo import ZoneInfo

from babel.messages import Catalog, extract, pofile
from discord import app_commands

import guildle
from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources


async def template() -> Catalog:
    catalog = Catalog(project="Guildle")
    for file, _, message, _, context in extract.extract_from_dir(Path(guildle.__file__).parent):
        catalog.add(message, locations=[(file, None)], context=context)
    for description in await _command_descriptions():
        catalog.add(description, auto_comments=["A command's description: at most 100 characters."])
    return catalog


async def _command_descriptions() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_resources(f"{folder}/empty.db", ZoneInfo("UTC")) as resources,
            GuildleBot(resources) as bot,
        ):
            await bot.load_commands()
            commands = list(bot.tree.walk_commands())
    options = [
        option for each in commands if isinstance(each, app_commands.Command) for option in each.parameters
    ]
    return [described.description for described in (*commands, *options)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path)
    with parser.parse_args().template.open("wb") as output:
        pofile.write_po(output, asyncio.run(template()), include_lineno=False)

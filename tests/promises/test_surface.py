"""What has been released keeps working. surface.txt may only grow: never edit or remove a line of it."""

import inspect
from dataclasses import fields
from pathlib import Path
from zoneinfo import ZoneInfo

import click
import pytest

import guildle
from guildle import config
from guildle.cli import main
from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.game.languages import languages
from guildle.game.words import find_language

SNAPSHOT = Path(__file__).with_name("surface.txt")


@pytest.fixture
async def simcord_bot(sqlite_url):
    async with open_resources(sqlite_url, ZoneInfo("UTC")) as resources:
        yield GuildleBot(resources, shard_count=1)


def slash_facts(command, path):
    options = command.get("options", [])
    for context_type in command.get("contexts") or []:
        yield f"{path} works in context {context_type}"
    for install_type in command.get("integration_types") or []:
        yield f"{path} works in install {install_type}"
    if subcommands := [option for option in options if option["type"] == 1]:
        for subcommand in subcommands:
            yield from slash_facts(subcommand, f"{path} {subcommand['name']}")
        return
    yield f"{path} requires {[option['name'] for option in options if option['required']]}"
    for option in options:
        yield f"{path} takes {option['name']} of type {option['type']}"
        allowed = [choice["name"] for choice in option.get("choices", [])]
        if option["name"] == "language":  # it autocompletes
            allowed = [each.name for code, each in languages().items() if find_language(each.name) == code]
        if "min_value" in option:
            allowed = range(option["min_value"], option["max_value"] + 1)
        yield from (f"{path} takes {option['name']}:{value}" for value in allowed)


def command_line_facts(name, command):
    yield f"guildle {name} requires {[parameter.name for parameter in command.params if parameter.required]}"
    for parameter in command.params:
        for spelling in parameter.opts:
            yield f"guildle {name} takes {spelling}"
            if isinstance(parameter.type, click.Choice):
                yield from (f"guildle {name} takes {spelling} {choice}" for choice in parameter.type.choices)


def python_facts(name, value):
    if inspect.isclass(value):
        yield from (f"python {name}.{member.name} = {member.value}" for member in value)
    else:
        yield f"python {name}({', '.join(inspect.signature(value).parameters)})"


def surface(bot):
    for command in bot.tree.get_commands():
        yield from slash_facts(command.to_dict(bot.tree), f"/{command.name}")
    for name, command in main.commands.items():
        yield from command_line_facts(name, command)
    for name in guildle.__all__:
        yield from python_facts(name, getattr(guildle, name))
    for setting in (*fields(config.Config), *fields(config.BrowserConfig)):
        yield f"setting {setting.metadata['name']}"


async def test_the_surface_only_grows(simcord_env):
    released, current = set(SNAPSHOT.read_text().splitlines()), set(surface(simcord_env.bot))
    assert not released - current, "These were promised, and must keep working"
    assert not current - released, f"Add these to {SNAPSHOT.name}:\n" + "\n".join(sorted(current - released))

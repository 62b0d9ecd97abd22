import ast
from pathlib import Path

from discord import AppInfo, app_commands

import guildle


def syncs(chat):
    return [
        call for call in chat.env.http_requests if call.method == "PUT" and call.path.endswith("/commands")
    ]


async def test_commands_are_synced_only_when_they_changed(chat):
    await chat.restart()
    assert len(syncs(chat)) == 1
    async with chat.resources.database.transaction() as tx:
        await tx.run("UPDATE installation SET value = 'older' WHERE name = 'synced_commands'")
    await chat.restart()
    assert len(syncs(chat)) == 2


async def test_every_command_and_option_is_described(chat):
    commands = [c for c in chat.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert len(commands) >= 7
    for described in [*commands, *(option for command in commands for option in command.parameters)]:
        assert not described.description.endswith("…"), described.name


async def test_user_installs_are_not_asked_for_where_the_portal_has_them_off(chat, monkeypatch):
    monkeypatch.setattr(AppInfo, "guild_integration_config", object())
    monkeypatch.setattr(AppInfo, "user_integration_config", None)
    await chat.restart()
    tree = chat.env.bot.tree
    assert len(syncs(chat)) == 2
    for command in tree.get_commands():
        assert command.to_dict(tree)["integration_types"] == [0]
        assert 2 not in command.to_dict(tree)["contexts"]


async def test_every_button_and_form_names_an_action_that_a_cog_answers(chat):
    sources = "".join(file.read_text("utf-8") for file in Path(guildle.__file__).parent.rglob("*.py"))
    named = {
        call.args[place].value
        for call in ast.walk(ast.parse(sources))
        if (
            place := {"Button": 1, "Form": 2, "paging": 0}.get(getattr(getattr(call, "func", None), "id", ""))
        )
        is not None
        and isinstance(call.args[place], ast.Constant)
    }
    assert len(named) > 20 and named <= chat.env.bot.actions.keys()

"""The command groups. The client owns them, so that several cogs can add to each."""

import discord
from discord import app_commands


def command_groups() -> list[app_commands.Group]:
    return [
        app_commands.Group(name="wordle", description="The daily word game"),
        app_commands.Group(
            name="wordle-admin",
            description="Run the word game in this server",
            default_permissions=discord.Permissions(manage_guild=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        ),
    ]

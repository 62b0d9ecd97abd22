"""The baseline for load.py: a discord.py bot that answers a guess and does nothing else."""

import os

import discord

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)
group = discord.app_commands.Group(name="wordle", description="Nothing")
tree.add_command(group)
client.setup_hook = tree.sync


@group.command()
async def guess(interaction: discord.Interaction, word: str) -> None:
    await interaction.response.send_message("ok", ephemeral=True)


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)

"""A cog as discord.py's own manual would write it."""

import discord
from discord import app_commands
from discord.ext import commands


class Counter(discord.ui.View):
    @discord.ui.button(label="Count")
    async def count(self, interaction, button):
        await interaction.response.send_message("Counted", ephemeral=True)


class Ordinary(commands.Cog):
    @app_commands.command(description="Show a button")
    @app_commands.checks.cooldown(1, 600)
    async def counter(self, interaction: discord.Interaction):
        await interaction.response.send_message("Here", view=Counter(timeout=None))

    @app_commands.command(description="For moderators")
    @app_commands.checks.has_permissions(ban_members=True)
    async def guarded(self, interaction: discord.Interaction):
        await interaction.response.send_message("Welcome")

    @app_commands.command(description="Reload every cog")
    async def reload(self, interaction: discord.Interaction):
        for extension in list(interaction.client.extensions):
            await interaction.client.reload_extension(extension)
        await interaction.response.send_message("Reloaded")


async def setup(bot):
    await bot.add_cog(Ordinary())

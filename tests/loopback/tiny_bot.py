"""The bot that test_loopback.py drives. Each command reports what the process sees."""

import asyncio
import multiprocessing
import os
import socket
import sys
from concurrent.futures import ProcessPoolExecutor


def reach(target: str) -> str:
    address = ("127.0.0.1", int(target)) if target.isdigit() else target
    with socket.socket(socket.AF_INET if target.isdigit() else socket.AF_UNIX) as sock:
        try:
            sock.connect(address)
        except PermissionError:
            return "refused"
    return "connected"


def work(target: str) -> str:
    loaded = "discord" in sys.modules
    import discord

    return f"{reach(target)} loaded={loaded} redirected={'127.0.0.1' in discord.http.Route.BASE}"


def main() -> None:
    # Imported here because a spawned worker runs the top of this file again.
    import discord

    intents = discord.Intents(**dict.fromkeys(os.environ.get("INTENTS", "guilds").split(), True))
    shards = {"shard_count": 3, "shard_ids": [*map(int, ids)]} if (ids := os.environ.get("SHARDS")) else {}
    client = discord.AutoShardedClient(intents=intents, **shards)
    tree = discord.app_commands.CommandTree(client)

    @client.event
    async def setup_hook():
        print("content flag:", client.application.flags.gateway_message_content_limited)
        await tree.sync()

    @client.event
    async def on_message(message):
        print(f"heard {message.content!r} from {message.author.display_name} in {message.created_at.year}")
        await message.add_reaction("✅")

    @client.event
    async def on_raw_message_delete(event):
        print("deleted", event.message_id)

    def command(describe):
        @tree.command(name=describe.__name__)
        async def run(interaction: discord.Interaction, arg: str = ""):
            await interaction.response.defer()
            try:
                text = await describe(interaction, arg)
            except discord.HTTPException as error:
                text = f"{error.status}/{error.code}"
            await interaction.followup.send(text)

    @command
    async def who(interaction, _):
        return f"{interaction.user.display_name} {interaction.permissions.manage_guild}"

    @command
    async def where(interaction, _):
        return f"{os.getpid()} {interaction.guild.shard_id if interaction.guild else 'dm'}"

    @command
    async def clock(interaction, _):
        return f"{discord.utils.utcnow():%F %H} {interaction.created_at:%F %H}"

    @command
    async def can(interaction, _):
        cached = interaction.channel.permissions_for(interaction.guild.me)
        return f"{interaction.app_permissions.send_messages} {cached.send_messages}"

    @command
    async def post(interaction, _):
        await (await client.fetch_channel(interaction.channel_id)).send("hello")
        return "posted"

    @command
    async def member(interaction, user):
        return (await interaction.guild.fetch_member(int(user))).display_name

    @command
    async def history(interaction, after):
        bounds = {"after": discord.Object(int(after))} if after else {"before": interaction.created_at}
        pages = interaction.channel.history(limit=250, **bounds)
        seen = [message.content async for message in pages if not message.author.bot]
        return f"{len(seen)} {seen[0]} {seen[-1]}"

    @command
    async def connect(_, target):
        return reach(target)

    @command
    async def worker(_, target):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return await asyncio.wrap_future(pool.submit(work, target))

    @tree.command()
    async def button(interaction: discord.Interaction):
        view = discord.ui.View().add_item(discord.ui.Button(label="Go", custom_id="go"))
        await interaction.response.send_message(str(interaction.id), view=view)
        await asyncio.sleep(0.02)
        await interaction.followup.send("late")
        print("followed up")

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()

"""A cog as the first release's manual said to write it."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, slash
from guildle.game.errors import Refusal
from guildle.render.cards import Card
from guildle.render.text import name
from guildle.services.context import Visit
from guildle.services.seat import seated


class HelloCog(Cog):
    @slash("wordle hello")
    async def hello(self, visit: Visit) -> Card:
        """Be greeted."""
        async with seated(visit) as seat:
            if seat.player.hard_mode:
                raise Refusal("No greetings in hard mode.")
        return Card(f"Hello, {name(visit.name)}!")


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(HelloCog(bot))

"""Hints."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.hints import service
from guildle.features.hints.render import hint_card
from guildle.game.notation import parse_clues, unpack_clues
from guildle.render.cards import Action, Card
from guildle.services.request import Request
from guildle.solver.hints import HintKind


class HintsCog(Cog):
    @slash("hint")
    async def hint(self, request: Request, kind: HintKind = HintKind.words, clues: str | None = None) -> Card:
        """Get help with your game. After your first guess it costs 1 point a turn.

        Args:
            kind: Words that fit (default), only how many, one telling letter, or the best guess
            clues: Rows from a game played elsewhere, such as crane:bygbb
        """
        if clues:
            return hint_card(await service.for_clues(request, kind, parse_clues(clues)), kind)
        return hint_card(await service.for_game(request, kind), kind)

    @button(Action.HINT, Visibility.EPHEMERAL)
    async def hint_for_game(self, request: Request, game_id: int, kind: HintKind) -> Card:
        return hint_card(await service.for_game(request, kind, game_id), kind)

    @button(Action.HINT_CONFIRMED)
    async def confirm_hint(self, request: Request, game_id: int, kind: HintKind) -> Card:
        return hint_card(await service.for_game(request, kind, game_id, confirmed=True), kind)

    @button(Action.CLUES)
    async def confirm_clues(self, request: Request, kind: HintKind, clues: str) -> Card:
        return hint_card(await service.for_clues(request, kind, unpack_clues(clues), confirmed=True), kind)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(HintsCog(bot))

"""Hints."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.hints import service
from guildle.features.hints.render import hint_card, menu_card
from guildle.game.rules import Price
from guildle.parsing.boards import parse_boards
from guildle.parsing.notation import unpack_clues
from guildle.render.cards import Card
from guildle.services.request import Request
from guildle.services.session import look_up
from guildle.solver.hints import HintKind


class HintsCog(Cog):
    @slash("hint")
    async def hint(
        self,
        request: Request,
        kind: HintKind = HintKind.words,
        clues: str | None = None,
        hard_mode: bool = False,
    ) -> Card:
        """Get help with your game. After your first guess it costs 1 point a turn.

        Args:
            kind: Words that fit (default), only how many, one telling letter, or the best guess
            clues: Rows from a game played elsewhere, such as crane:bygbb (g green, y yellow, b grey)
            hard_mode: With clues: that game is in hard mode
        """
        if clues:
            boards = parse_boards(clues, (await look_up(request)).series.language)
            return hint_card(await service.for_clues(request, kind, boards, hard=hard_mode), kind)
        return hint_card(await service.for_game(request, kind), kind)

    @button("hints", Visibility.EPHEMERAL)
    async def offer_kinds(self, request: Request, game_id: int) -> Card:
        return menu_card(await service.menu(request, game_id))

    @button("hint+")
    async def give_hint(
        self, request: Request, game_id: int, kind: HintKind, agreed: Price, page: int
    ) -> Card:
        return hint_card(await service.for_game(request, kind, game_id, agreed, page), kind)

    @button("clues")
    async def confirm_clues(
        self, request: Request, kind: HintKind, clues: str, agreed: Price, hard: bool
    ) -> Card:
        return hint_card(
            await service.for_clues(request, kind, [unpack_clues(clues)], agreed, hard=hard), kind
        )

    @button("fit")
    async def turn_page(self, request: Request, clues: str, page: int) -> Card:
        result = await service.for_clues(request, HintKind.words, [unpack_clues(clues)], page=page)
        return hint_card(result, HintKind.words)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(HintsCog(bot))

"""Hints."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.hints import service as hints
from guildle.features.hints.render import hint_card, hint_warning_card
from guildle.features.hints.results import GivenHint, HintWarning
from guildle.features.play.render import which_game_card
from guildle.features.play.results import WhichGame
from guildle.game.notation import parse_clues, unpack_clues
from guildle.render.cards import Action, Card
from guildle.services.request import Request
from guildle.solver.hints import HintKind


class HintCog(Cog):
    @slash("hint")
    async def hint(self, request: Request, kind: HintKind = HintKind.words, clues: str | None = None) -> Card:
        """Get help with your game. After your first guess it costs 1 point a turn.

        Args:
            kind: Words that fit (default), only how many, one telling letter, or the best guess
            clues: Rows from a game played elsewhere, such as crane:bygbb
        """
        if clues:
            return _card(await hints.for_clues(request, kind, parse_clues(clues)), kind)
        return _card(await hints.for_game(request, kind), kind)

    @button(Action.HINT, Visibility.EPHEMERAL)
    async def hint_for_game(self, request: Request, game_id: int, kind: HintKind) -> Card:
        return _card(await hints.for_game(request, kind, game_id), kind)

    @button(Action.HINT_CONFIRMED)
    async def confirm_hint(self, request: Request, game_id: int, kind: HintKind) -> Card:
        return _card(await hints.for_game(request, kind, game_id, confirmed=True), kind)

    @button(Action.CLUES)
    async def confirm_clues(self, request: Request, kind: HintKind, clues: str) -> Card:
        return _card(await hints.for_clues(request, kind, unpack_clues(clues), confirmed=True), kind)


def _card(result: GivenHint | HintWarning | WhichGame, kind: HintKind) -> Card:
    if isinstance(result, WhichGame):
        return which_game_card(result, "Which game is the hint for?", Action.HINT, kind.value)
    return hint_card(result) if isinstance(result, GivenHint) else hint_warning_card(result)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(HintCog(bot))

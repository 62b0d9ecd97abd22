"""One board for the whole channel."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog, WordLength, button, slash
from guildle.client.errors import Answers, aside, then
from guildle.client.languages import privately
from guildle.client.outbox import PostType
from guildle.client.reply import Ephemeral, Tracked, Visibility
from guildle.features.coop import service
from guildle.features.coop.render import coop_card
from guildle.features.coop.results import CoopBoard
from guildle.features.play.render import guess_form
from guildle.features.play.service import note_pressed
from guildle.game.errors import Refusal
from guildle.game.words import DAILY_LENGTH
from guildle.render.cards import Action, Card
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.storage.posts import PostKind


class CoopCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.COOP] = PostType(service.draft, coop_card, end_game=service.abandon)
        self.schedule(Job.COOP, partial(service.expire_due, self.bot.resources))

    @slash("wordle coop", Visibility.PUBLIC)
    async def start_coop(self, request: Request, length: WordLength = DAILY_LENGTH) -> Tracked | Ephemeral:
        """Post one board for this channel to solve together.

        Args:
            length: 4 to 7 letters. Default: 5
        """
        board = await service.start(
            request, access_to(self.bot, request.server(), request.channel_id), length
        )
        if board.copied_at:
            return _own_copy(request, board)
        return Tracked(coop_card(board), partial(service.record_post, request))

    @button(Action.COOP_GUESS)
    async def ask_for_word(self, request: Request, game_id: int, rows_seen: int, draft: str = "") -> Answers:
        """The form shows the board as it is now, whichever rows the button was under."""
        noted = partial(note_pressed, request, game_id)
        with privately(request):
            try:
                return then(guess_form(*await service.peek(request, game_id), draft), noted)
            except Refusal as refusal:  # told to wait, they may well type their word instead
                return then(aside(refusal), noted)

    @button(Action.COOP_WORD)
    async def play_word(self, request: Request, game_id: int, rows_seen: int, word: str) -> Card | Ephemeral:
        board = await service.guess(request, game_id, rows_seen, word)
        return (
            _own_copy(request, board) if board.copied_at and request.on_public_message else coop_card(board)
        )


def _own_copy(request: Request, board: CoopBoard) -> Ephemeral:
    with privately(request):
        return Ephemeral(coop_card(board))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(CoopCog(bot))

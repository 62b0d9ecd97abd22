"""One board for the whole channel."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_here
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import Answers, aside, then
from guildle.client.options import Boards, WordLength
from guildle.client.outbox import PostType
from guildle.client.reply import Ephemeral, Tracked, Visibility
from guildle.features.play import coop, service
from guildle.features.play.boards import SharedBoard, completed
from guildle.features.play.render_guessing import guess_form
from guildle.features.play.render_shared import shared_card
from guildle.game.errors import Refusal
from guildle.game.rules import Variant
from guildle.game.words import DAILY_LENGTH
from guildle.render.cards import Card
from guildle.services.guards import check_not_removed
from guildle.services.request import Request
from guildle.services.session import note_pressed
from guildle.storage.posts import PostKind


class CoopCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.COOP] = PostType(coop.draft, shared_card, end_game=coop.abandon)
        self.schedule(coop.EXPIRY_JOB, partial(coop.expire_due, self.bot.resources))

    @slash("wordle coop", Visibility.PUBLIC)
    async def start_coop(
        self, request: Request, length: WordLength = DAILY_LENGTH, boards: Boards = 1, adversary: bool = False
    ) -> Tracked | Ephemeral:
        """Post one board for this channel to solve together.

        Args:
            length: 4 to 7 letters. Default: 5
            boards: Find 2, 4 or 8 words at once, with the same guesses
            adversary: Play against a word that dodges your guesses
        """
        access = access_here(self.bot, request)
        with self.bot.game_posts.spending(request):
            board = await coop.start(request, access, length, Variant(boards, adversary))
        if board.is_copy:
            self.bot.game_posts.give_back(request)
            return _own_copy(request, board)
        return Tracked(shared_card(board), partial(coop.record_post, request))

    @button("coop")
    async def ask_for_word(self, request: Request, game_id: int, rows_seen: int, draft: str = "") -> Answers:
        """The form shows the board as it is now, whichever rows the button was under."""
        noted = partial(note_pressed, request, game_id)
        with request.privately():
            try:
                game, look = await service.peek(request, game_id)
                await check_not_removed(request.db, request)
                game.check_turn(request.player_id, request.now)
                return then(guess_form(game, look, draft), noted)
            except Refusal as refusal:  # the board still becomes current, as they may type their word next
                return then(aside(refusal), noted)

    @button("coop+")
    async def play_word(self, request: Request, game_id: int, rows_seen: int, word: str) -> Card | Ephemeral:
        board = await completed(request, await service.guess(request, word, game_id, rows_seen))
        assert isinstance(board, SharedBoard), "only a shared board has this button"
        return (
            _own_copy(request, board) if board.is_copy and request.on_public_message else shared_card(board)
        )


def _own_copy(request: Request, board: SharedBoard) -> Ephemeral:
    with request.privately():
        return Ephemeral(shared_card(board))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(CoopCog(bot))

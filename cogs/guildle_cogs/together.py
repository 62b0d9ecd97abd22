"""Playing with the channel: challenges, races and co-op."""

from collections.abc import AsyncIterator
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog, WordLength, button, slash
from guildle.client.reply import Ephemeral, Tracked, Visibility
from guildle.features.challenges import service as challenges
from guildle.features.challenges.render import (
    challenge_card,
    challenge_set_card,
    coop_busy_card,
    coop_card,
    coop_moved_card,
)
from guildle.features.coop import service as coop
from guildle.features.coop.results import CoopMoved
from guildle.features.play.render import board_card, guess_form
from guildle.features.play.results import BoardState
from guildle.features.setup.render import challenge_refused_card
from guildle.game.access import Blocked, ChannelAccess
from guildle.game.challenge import Challenge
from guildle.game.words import DAILY_LENGTH
from guildle.render.cards import Action, Card, Form
from guildle.services.request import Request


class TogetherCog(Cog):
    @slash("wordle challenge")
    async def challenge(self, request: Request, word: str | None = None) -> AsyncIterator[Card]:
        """Post a puzzle for this channel, open for 24 hours.

        Args:
            word: Your secret word of 4 to 7 letters. Leave it out to race on a random one
        """
        return self._post(await challenges.create(request, self._access(request), word))

    async def _post(self, challenge: Challenge) -> AsyncIterator[Card]:
        yield challenge_set_card(challenge)
        try:
            await self.bot.outbox.post_challenge(challenge.server_id, challenge.id)
        except Blocked as blocked:
            yield challenge_refused_card(blocked.obstacle)

    def _access(self, request: Request) -> ChannelAccess:
        return access_to(self.bot, request.server(), request.channel_id)

    @button(Action.CHALLENGE, Visibility.EPHEMERAL)
    async def join(self, request: Request, challenge_id: int) -> Card:
        result = await challenges.join(request, challenge_id)
        return board_card(result) if isinstance(result, BoardState) else challenge_card(result)

    @slash("wordle coop", Visibility.PUBLIC)
    async def start_coop(self, request: Request, length: WordLength = DAILY_LENGTH) -> Tracked | Ephemeral:
        """Post one board for this channel to solve together.

        Args:
            length: 4 to 7 letters. Default: 5
        """
        board = await coop.start(request, self._access(request), length)
        if board.game.id != request.id:
            return Ephemeral(coop_busy_card(board))
        return Tracked(coop_card(board), partial(coop.record_post, request))

    @button(Action.COOP_GUESS)
    async def ask_for_word(self, request: Request, game_id: int, rows_seen: int) -> Form:
        return guess_form(await coop.peek(request, game_id), Action.COOP_WORD, rows_seen)

    @button(Action.COOP_WORD)
    async def play_word(self, request: Request, game_id: int, rows_seen: int, word: str) -> Card | Ephemeral:
        result = await coop.guess(request, game_id, rows_seen, word)
        return Ephemeral(coop_moved_card(result)) if isinstance(result, CoopMoved) else coop_card(result)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(TogetherCog(bot))

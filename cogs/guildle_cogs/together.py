"""Playing with the channel: challenges, races and co-op."""

from collections.abc import AsyncIterator
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog, WordLength, button, slash
from guildle.client.reply import Aside, Shown, Tracked
from guildle.game.access import Blocked, ChannelAccess
from guildle.game.challenge import Challenge
from guildle.game.words import DAILY_LENGTH
from guildle.render.admin import challenge_refused_card
from guildle.render.board import board_card, guess_form
from guildle.render.cards import Action, Card, Form
from guildle.render.together import (
    challenge_card,
    challenge_set_card,
    coop_busy_card,
    coop_card,
    coop_moved_card,
)
from guildle.render.views import Board, CoopMoved
from guildle.services import challenges, coop
from guildle.services.context import Visit


class TogetherCog(Cog):
    @slash("wordle challenge")
    async def challenge(self, visit: Visit, word: str | None = None) -> AsyncIterator[Card]:
        """Post a puzzle for this channel, open for 24 hours.

        Args:
            word: Your secret word of 4 to 7 letters. Leave it out to race on a random one
        """
        return self._post(await challenges.create(visit, self._access(visit), word))

    async def _post(self, challenge: Challenge) -> AsyncIterator[Card]:
        yield challenge_set_card(challenge)
        try:
            await self.bot.outbox.post_challenge(challenge.server_id, challenge.id)
        except Blocked as blocked:
            yield challenge_refused_card(blocked.obstacle)

    def _access(self, visit: Visit) -> ChannelAccess:
        return access_to(self.bot, visit.server(), visit.channel_id)

    @button(Action.CHALLENGE, Shown.PRIVATELY)
    async def join(self, visit: Visit, challenge_id: int) -> Card:
        result = await challenges.join(visit, challenge_id)
        return board_card(result) if isinstance(result, Board) else challenge_card(result)

    @slash("wordle coop", Shown.PUBLICLY)
    async def start_coop(self, visit: Visit, length: WordLength = DAILY_LENGTH) -> Tracked | Aside:
        """Post one board for this channel to solve together.

        Args:
            length: 4 to 7 letters. Default: 5
        """
        board = await coop.start(visit, self._access(visit), length)
        if board.game.id != visit.id:
            return Aside(coop_busy_card(board))
        return Tracked(coop_card(board), partial(coop.record_post, visit))

    @button(Action.COOP_GUESS)
    async def ask_for_word(self, visit: Visit, game_id: int, rows_seen: int) -> Form:
        return guess_form(await coop.peek(visit, game_id), Action.COOP_WORD, rows_seen)

    @button(Action.COOP_WORD)
    async def play_word(self, visit: Visit, game_id: int, rows_seen: int, word: str) -> Card | Aside:
        result = await coop.guess(visit, game_id, rows_seen, word)
        return Aside(coop_moved_card(result)) if isinstance(result, CoopMoved) else coop_card(result)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(TogetherCog(bot))

"""Challenges and races."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_here
from guildle.client.cog import Cog, button, slash
from guildle.client.direct import UNSENT, open_direct, send_direct
from guildle.client.options import Boards
from guildle.client.outbox import PostType
from guildle.client.reply import Visibility
from guildle.features.challenges import service
from guildle.features.challenges.render import challenge_card, challenge_refused_card, challenge_set_card
from guildle.features.challenges.service import ChallengePost
from guildle.features.play.boards import completed
from guildle.features.play.render import board_card
from guildle.game.challenge import Challenge
from guildle.game.rules import Variant
from guildle.people.access import Blocked, Obstacle
from guildle.render.cards import Card
from guildle.render.i18n import speaking
from guildle.services.request import Request
from guildle.storage.posts import Post, PostKind


class ChallengesCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.CHALLENGE] = PostType(
            service.draft, challenge_card, end_game=service.cancel, on_refusal=self._tell_setter
        )
        self.schedule(service.CLOSING_JOB, partial(service.close_due, self.bot.resources))

    @slash("wordle challenge")
    async def challenge(
        self, request: Request, word: str | None = None, boards: Boards = 1, adversary: bool = False
    ) -> AsyncIterator[Card]:
        """Post a puzzle for this channel, open for 24 hours.

        Args:
            word: Your secret word of 4 to 7 letters. Leave it out to race on a random one
            boards: Find 2, 4 or 8 words at once, with the same guesses
            adversary: Play against a word that dodges your guesses
        """
        access = access_here(self.bot, request)
        with self.bot.game_posts.spending(request):
            return self._post(await service.create(request, access, word, Variant(boards, adversary)))

    @button("challenge", Visibility.EPHEMERAL)
    async def join(self, request: Request, challenge_id: int) -> Card:
        result = await completed(request, await service.join(request, challenge_id))
        return challenge_card(result) if isinstance(result, ChallengePost) else board_card(result)

    async def _post(self, challenge: Challenge) -> AsyncIterator[Card]:
        yield challenge_set_card(challenge)
        try:
            await self.bot.outbox.post_now(challenge.server_id, PostKind.CHALLENGE, challenge.id)
        except Blocked as blocked:
            yield challenge_refused_card(blocked.obstacle)

    async def _tell_setter(self, post: Post, obstacle: Obstacle) -> None:
        """By DM, as their command is long past."""
        if setter_id := await service.setter_of(self.bot.resources, post.subject):
            with suppress(*UNSENT), speaking(post.series.language):
                channel_id = await open_direct(self.bot, setter_id)
                await send_direct(self.bot, channel_id, challenge_refused_card(obstacle))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ChallengesCog(bot))

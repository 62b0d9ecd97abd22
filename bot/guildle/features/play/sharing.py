"""Posting a finished game's squares in a channel."""

from collections.abc import Collection
from dataclasses import dataclass

from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import open_session, own_game
from guildle.storage import shares


@dataclass(frozen=True)
class Share:
    game: Game
    name: str
    high_contrast: bool


async def share(request: Request, game_id: int) -> Share:
    """Once in each channel."""
    async with open_session(request) as session:
        game = await own_game(session.tx, request, game_id)
        if game.live:
            raise Refusal("Finish the game first.")
        if not await shares.claim(session.tx, game_id, request.channel_id, request.now):
            raise Refusal("You have already shared that game here.")
        await session.note_move(game_id)
        return Share(game, request.name, session.player.high_contrast)


async def record_share(request: Request, game_id: int, message_id: int) -> None:
    async with request.resources.transaction() as tx:
        await shares.record(tx, game_id, request.channel_id, message_id)


async def forget_shares(resources: Resources, message_ids: Collection[int]) -> None:
    """A share that was deleted can be posted again."""
    if await shares.any_among(resources.db, message_ids):
        async with resources.transaction() as tx:
            await shares.forget(tx, message_ids)

"""Posting a finished game's squares in a channel."""

from collections.abc import Collection

from guildle.features.play.results import Share
from guildle.game.errors import Reason, Refusal
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import open_session
from guildle.storage import shares


async def share(request: Request, game_id: int) -> Share:
    """Once in each channel."""
    async with open_session(request) as session:
        game = await session.own_game(game_id)
        if game.live:
            raise Refusal(Reason.NOT_FINISHED)
        if not await shares.claim(session.tx, game_id, request.channel_id, request.now):
            raise Refusal(Reason.ALREADY_SHARED)
        await session.note_move(game_id)
        return Share(game, request.name, session.player.high_contrast)


async def record_share(request: Request, game_id: int, message_id: int) -> None:
    async with request.resources.transaction() as tx:
        await shares.record(tx, game_id, request.channel_id, message_id)


async def forget_shares(resources: Resources, message_ids: Collection[int]) -> None:
    """A share that was deleted can be posted again."""
    if await shares.any_among(resources.database.reader, message_ids):
        async with resources.transaction() as tx:
            await shares.forget(tx, message_ids)

"""Posting a finished game's squares in a channel."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from guildle.game.calendar import MINUTE
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.services.guards import check_not_removed
from guildle.services.request import Request
from guildle.services.session import open_session, own_game
from guildle.storage import shares
from guildle.storage.shares import Shared

_ON_ITS_WAY = 10  # seconds, after which a share that was never recorded is taken to have failed
_STILL_IN_SIGHT = 10 * MINUTE

#: Is given a message's id. None if the bot cannot look.
IsThere = Callable[[int], Awaitable[bool | None]]


@dataclass(frozen=True)
class Share:
    game: Game
    name: str
    high_contrast: bool


async def share(request: Request, game_id: int, is_there: IsThere) -> Share:
    """Once in each channel, unless the earlier one cannot be seen there."""
    await check_not_removed(request.db, request)
    earlier = await shares.get(request.db, game_id, request.channel_id)
    replaceable = earlier is None or not await _stands(earlier, request.now, is_there)
    async with open_session(request) as session:
        game = await own_game(session.tx, request, game_id)
        if game.live:
            raise Refusal("Finish the game first.")
        if not replaceable or await shares.get(session.tx, game_id, request.channel_id) != earlier:
            raise Refusal("You have already shared that game here.")
        await shares.save(session.tx, Shared(game_id, request.channel_id, request.now))
        return Share(game, request.name, session.player.high_contrast)


async def record_share(request: Request, game_id: int, message_id: int | None) -> None:
    """With no message, Discord showed it to the player alone."""
    async with request.resources.transaction() as tx:
        await shares.record(tx, game_id, request.channel_id, message_id)


async def _stands(earlier: Shared, now: int, is_there: IsThere) -> bool:
    if earlier.message_id is None:
        return now - earlier.asked_at <= _ON_ITS_WAY
    there = await is_there(earlier.message_id)
    return now - earlier.asked_at < _STILL_IN_SIGHT if there is None else there

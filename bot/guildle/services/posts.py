"""What the outbox asks of each kind of post, and which posts a game appears in."""

from dataclasses import dataclass

from guildle.game.game import Game
from guildle.render.cards import Card
from guildle.storage import challenges, posts
from guildle.storage.engine.database import Transaction
from guildle.storage.posts import PostKind


@dataclass(frozen=True)
class Draft:
    """What a post should say now."""

    card: Card | None  # None if there is nothing to post after all
    channel_id: int | None = None
    final: bool = False
    not_before: int = 0


async def outdate_posts(tx: Transaction, game: Game) -> bool:
    """Whether any post shows this game."""
    if game.day:
        return await posts.touch_days(tx, game.player_id, game.day)
    if game.server_id:
        await posts.touch(tx, game.server_id, PostKind.COOP, game.id)
        return True
    if game.challenge_id and (challenge := await challenges.get(tx, game.challenge_id)):
        await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)
        return True
    return False

"""A typed score may be a slip, so a real share replaces it, in whichever order the two are read."""

from guildle.game.nyt.shares import Share
from guildle.storage import nyt
from guildle.storage.engine.database import Transaction
from guildle.storage.values import day_number

_THAT_RESULT = "player_id = $1 AND day = $2"


async def add_or_correct(
    tx: Transaction, player_id: int, share: Share, posted_at: int, *, bare: bool
) -> bool:
    """False if this one changed nothing."""
    key = player_id, day_number(share.day)
    if not bare:
        await tx.run(f"DELETE FROM nyt_shares WHERE {_THAT_RESULT} AND bare", *key)
    elif await tx.run(f"SELECT 1 FROM nyt_shares WHERE {_THAT_RESULT} AND NOT bare AND NOT in_passing", *key):
        return False
    new = await nyt.add_share(tx, player_id, share, posted_at)
    if new and bare:
        await tx.run(f"UPDATE nyt_shares SET bare = TRUE WHERE {_THAT_RESULT}", *key)
    return new

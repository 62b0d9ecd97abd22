"""Challenges."""

from guildle.game.challenge import Challenge, State
from guildle.storage import games, posts
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction
from guildle.storage.posts import PostKind
from guildle.storage.rows import Table, first

_CHALLENGES = Table("challenges", Challenge, skip="rules", also="rules.secret rules.language rules.adversary")
_HOLD = Keyed("SELECT 1 FROM challenges WHERE id = $1 FOR SHARE")
_UNOPENED = Keyed(
    """SELECT * FROM challenges WHERE state = 'open' AND server_id = $1
       AND EXISTS (SELECT 1 FROM posts WHERE posts.server_id = $1 AND kind = 'challenge'
                   AND subject = challenges.id AND channel_id = $2)
       AND NOT EXISTS (SELECT 1 FROM games WHERE post_subject = challenges.id AND player_id = $3)"""
)


async def get(db: Connection, challenge_id: int) -> Challenge | None:
    return first(await _select(db, "id = $1", challenge_id))


async def still_open(db: Connection, server_id: int | None, setter_id: int | None) -> list[Challenge]:
    """Those in the server, and those by the setter."""
    here = "SELECT id FROM challenges WHERE state = 'open' AND server_id = $1"
    theirs = "SELECT id FROM challenges WHERE state = 'open' AND setter_id = $2"
    return await _select(db, f"id IN ({here} UNION {theirs})", server_id, setter_id)


async def unopened_in(db: Connection, server_id: int, channel_id: int, player_id: int) -> list[Challenge]:
    """The open ones in a channel that the player has no game on."""
    return list(map(_challenge, await db.run(_UNOPENED, server_id, channel_id, player_id)))


async def set_by(db: Connection, setter_id: int) -> list[Challenge]:
    return await _select(db, "setter_id = $1 ORDER BY id", setter_id)


async def first_to_close(db: Connection) -> Challenge | None:
    return first(await _select(db, "state = 'open' ORDER BY closes_at LIMIT 1"))


async def add(tx: Transaction, challenge: Challenge) -> None:
    await _CHALLENGES.save(tx, challenge)


async def hold(tx: Transaction, challenge_id: int) -> None:
    """Keep it from ending until this transaction has, or wait if it is ending now."""
    await tx.run(_HOLD, challenge_id)


async def end(tx: Transaction, challenge_id: int, state: State, instant: int) -> None:
    """Its unfinished games run out of time with it, once nobody holds it."""
    sql = "UPDATE challenges SET state = $2 WHERE id = $1 AND state = 'open'"
    await tx.run(sql, challenge_id, state.value)
    for game in await games.on_post(tx, challenge_id):
        if game.live:
            await games.save(tx, game.cut_short(instant))


async def cancel_open(
    tx: Transaction, now: int, *, server_id: int | None = None, setter_id: int | None = None
) -> None:
    """Those in a server, those by a setter, or given both, the setter's in that server."""
    for challenge in await still_open(tx, server_id, setter_id):
        if server_id in (None, challenge.server_id) and setter_id in (None, challenge.setter_id):
            await end(tx, challenge.id, State.CANCELLED, now)
            await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)


async def forget_words_of(tx: Transaction, setter_id: int) -> None:
    """Only their lengths stay. A game that somebody has played on such a word is that player's own."""
    theirs = "setter_id = $1 AND NOT race"
    await tx.run(
        f"""DELETE FROM games
            WHERE ends_at IS NULL AND post_subject IN (SELECT id FROM challenges WHERE {theirs})""",
        setter_id,
    )
    await tx.run(
        f"UPDATE challenges SET secret = SUBSTR('???????', 1, LENGTH(secret)) WHERE {theirs}", setter_id
    )


async def _select(db: Connection, condition: str, *arguments: object) -> list[Challenge]:
    return list(map(_challenge, await db.run(f"SELECT * FROM challenges WHERE {condition}", *arguments)))


def _challenge(row: Row) -> Challenge:
    return _CHALLENGES.read(row, rules=games.rules_in(row))

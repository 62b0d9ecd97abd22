"""Challenges."""

from guildle.game.challenge import Challenge, State
from guildle.storage.engine.database import Connection, Keyed, Transaction

_HOLD = Keyed("SELECT 1 FROM challenges WHERE id = $1 FOR SHARE")


async def get(db: Connection, challenge_id: int) -> Challenge | None:
    return next(iter(await _select(db, "id = $1", challenge_id)), None)


async def still_open(db: Connection, server_id: int | None, setter_id: int | None) -> list[Challenge]:
    """In the server, or by the setter."""
    here = "SELECT id FROM challenges WHERE state = 'open' AND server_id = $1"
    theirs = "SELECT id FROM challenges WHERE state = 'open' AND setter_id = $2"
    return await _select(db, f"id IN ({here} UNION {theirs})", server_id, setter_id)


async def set_by(db: Connection, setter_id: int) -> list[Challenge]:
    return await _select(db, "setter_id = $1 ORDER BY id", setter_id)


async def first_to_close(db: Connection) -> Challenge | None:
    return next(iter(await _select(db, "state = 'open' ORDER BY closes_at LIMIT 1")), None)


async def add(tx: Transaction, challenge: Challenge) -> None:
    await tx.run(
        """INSERT INTO challenges (id, server_id, setter_id, race, secret, created_at, closes_at,
                                   language, state)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 'open')""",
        challenge.id,
        challenge.server_id,
        challenge.setter_id,
        challenge.race,
        challenge.secret,
        challenge.created_at,
        challenge.closes_at,
        challenge.language,
    )


async def hold(tx: Transaction, challenge_id: int) -> None:
    """Keep it from ending until this transaction has, or wait if it is ending now."""
    await tx.run(_HOLD, challenge_id)


async def end(tx: Transaction, challenge_id: int, state: State) -> None:
    """It waits for whoever holds the challenge, so that its games can then be changed safely."""
    await tx.run(
        "UPDATE challenges SET state = $2 WHERE id = $1 AND state = 'open'", challenge_id, state.value
    )


async def forget_words_of(tx: Transaction, setter_id: int) -> None:
    """Only their lengths stay. A game that somebody has played on such a word is that player's own."""
    theirs = "setter_id = $1 AND NOT race"
    await tx.run(
        f"""DELETE FROM games WHERE turns = 0 AND COALESCE(outcome, '') <> 'gave_up'
            AND challenge_id IN (SELECT id FROM challenges WHERE {theirs})""",
        setter_id,
    )
    await tx.run(
        f"UPDATE challenges SET secret = SUBSTR('???????', 1, LENGTH(secret)) WHERE {theirs}", setter_id
    )


async def _select(db: Connection, condition: str, *arguments: object) -> list[Challenge]:
    return [
        Challenge(
            id=row["id"],
            server_id=row["server_id"],
            setter_id=row["setter_id"],
            race=bool(row["race"]),
            secret=row["secret"],
            created_at=row["created_at"],
            closes_at=row["closes_at"],
            state=State(row["state"]),
            language=row["language"],
        )
        for row in await db.run(f"SELECT * FROM challenges WHERE {condition}", *arguments)
    ]

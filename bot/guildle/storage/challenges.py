"""Challenges, and the results of their games."""

from guildle.game.challenge import Challenge, Entry, State
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.games import STARTED


async def get(db: Connection, challenge_id: int) -> Challenge | None:
    return next(iter(await _select(db, "id = $1", challenge_id)), None)


async def still_open(db: Connection, server_id: int | None, setter_id: int | None) -> list[Challenge]:
    """In the server, or by the setter."""
    return await _select(db, "state = 'open' AND (server_id = $1 OR setter_id = $2)", server_id, setter_id)


async def set_by(db: Connection, setter_id: int) -> list[Challenge]:
    return await _select(db, "setter_id = $1 ORDER BY id", setter_id)


async def first_to_close(db: Connection) -> Challenge | None:
    return next(iter(await _select(db, "state = 'open' ORDER BY closes_at LIMIT 1")), None)


async def add(tx: Transaction, challenge: Challenge) -> None:
    await tx.run(
        """INSERT INTO challenges (id, server_id, setter_id, race, secret, created_at, closes_at, state)
           VALUES ($1, $2, $3, $4, $5, $6, $7, 'open')""",
        challenge.id,
        challenge.server_id,
        challenge.setter_id,
        challenge.race,
        challenge.secret,
        challenge.created_at,
        challenge.closes_at,
    )


async def end(tx: Transaction, challenge_id: int, state: State, now: int) -> None:
    """Its unfinished games run out of time with it."""
    await tx.run(
        "UPDATE challenges SET state = $2 WHERE id = $1 AND state = 'open'", challenge_id, state.value
    )
    await tx.run(
        "UPDATE games SET deadline = $2 WHERE challenge_id = $1 AND outcome IS NULL AND deadline > $2",
        challenge_id,
        now,
    )


async def entries(db: Connection, challenge_id: int, server_id: int, now: int) -> list[Entry]:
    """Best first."""
    rows = await db.run(
        f"""SELECT games.*, name, COALESCE(finished_at, deadline) AS ends_at,
                   COALESCE((SELECT hints FROM servers WHERE id = $2), TRUE) AS hints_score
            FROM games JOIN members ON members.player_id = games.player_id AND members.server_id = $2
            WHERE challenge_id = $1 AND {STARTED} ORDER BY ends_at, id""",
        challenge_id,
        server_id,
    )
    found = (
        Entry(
            player_id=row["player_id"],
            name=row["name"],
            game_id=row["id"],
            finished=row["ends_at"] <= now,
            won=row["outcome"] == "won",
            turns=row["turns"],
            hints=row["hints"],
            hard=bool(row["hard"]),
            points=row["points"] if row["hints_score"] or not row["hints"] else 0,
            seconds=row["ends_at"] - row["started_at"],
        )
        for row in rows
    )
    return sorted(found, key=lambda entry: entry.standing)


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
        )
        for row in await db.run(f"SELECT * FROM challenges WHERE {condition}", *arguments)
    ]

"""Games and their guesses."""

from collections.abc import Collection
from datetime import date
from itertools import groupby

from guildle.game.game import Game, Kind, Outcome
from guildle.storage.engine.database import Connection, Row, Transaction
from guildle.storage.values import day_number, id_list, to_day

#: A board that was only looked at is no game.
STARTED = "(turns > 0 OR outcome = 'gave_up')"


async def get(db: Connection, game_id: int) -> Game | None:
    return await _one(db, "games.id = $1", game_id)


async def get_many(db: Connection, game_ids: Collection[int]) -> dict[int, Game]:
    games = await _select(db, f"games.id IN ({id_list(game_ids)})")
    return {game.id: game for game in games}


async def of_player(db: Connection, player_id: int) -> list[Game]:
    return await _select(db, "games.player_id = $1", player_id)


async def in_challenge(db: Connection, challenge_id: int, player_id: int) -> Game | None:
    return await _one(db, "challenge_id = $1 AND player_id = $2", challenge_id, player_id)


async def on(db: Connection, player_id: int, day: date) -> Game | None:
    return await _one(db, "player_id = $1 AND day = $2", player_id, day_number(day))


async def in_channel(db: Connection, channel_id: int) -> Game | None:
    """The channel's unsettled co-op game."""
    return await _one(db, "channel_id = $1 AND outcome IS NULL", channel_id)


async def first_coop_to_expire(db: Connection) -> Game | None:
    first = "SELECT id FROM games WHERE channel_id IS NOT NULL AND outcome IS NULL ORDER BY deadline LIMIT 1"
    return await _one(db, f"games.id = ({first})")


async def coop_guesses_by(db: Connection, player_id: int) -> list[str]:
    rows = await db.run("SELECT word FROM guesses WHERE author_id = $1 ORDER BY game_id, turn", player_id)
    return [row["word"] for row in rows]


async def extra_games_since(db: Connection, player_id: int, instant: int) -> int:
    """How many practice games, co-op boards and challenges the player has started."""
    [row] = await db.run(
        """SELECT (SELECT COUNT(*) FROM games
                   WHERE player_id = $1 AND day IS NULL AND challenge_id IS NULL AND started_at > $2)
                + (SELECT COUNT(*) FROM challenges WHERE setter_id = $1 AND created_at > $2)""",
        player_id,
        instant,
    )
    return int(row[0])


async def commonest_opener(db: Connection, game_ids: Collection[int]) -> tuple[str, int] | None:
    rows = await db.run(
        f"""SELECT word, COUNT(*) FROM guesses WHERE turn = 1 AND game_id IN ({id_list(game_ids)})
            GROUP BY word ORDER BY COUNT(*) DESC, word LIMIT 1"""
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def in_play(
    db: Connection, player_id: int, today: date, interaction_id: int
) -> tuple[list[Game], Game | None]:
    """The player's unsettled games and today's; also the game that this interaction already played in.

    It is one query because every guess runs it.
    """
    condition = """games.id IN (
        SELECT id FROM games WHERE player_id = $1 AND outcome IS NULL AND channel_id IS NULL
        UNION ALL SELECT id FROM games WHERE player_id = $1 AND day = $2
        UNION ALL SELECT game_id FROM guesses WHERE interaction_id = $3)"""
    rows = await _rows(db, condition, player_id, day_number(today), interaction_id)
    games = _games(rows)
    played_in = {row["id"] for row in rows if row["interaction_id"] == interaction_id}
    return games, next((game for game in games if game.id in played_in), None)


async def last_finished(db: Connection, player_id: int, now: int) -> Game | None:
    """Of those with a guess. One that ran out of time counts, settled or not."""
    condition = """games.id = (
        SELECT id FROM games
        WHERE player_id = $1 AND channel_id IS NULL AND turns > 0 AND COALESCE(finished_at, deadline) <= $2
        ORDER BY COALESCE(finished_at, deadline) DESC, id DESC LIMIT 1)"""
    return next((game.as_of(now) for game in await _select(db, condition, player_id, now)), None)


async def save(tx: Transaction, game: Game) -> None:
    await tx.run(
        """INSERT INTO games (id, kind, player_id, day, secret, started_at, touched_at, deadline, hard,
                              hints, hinted_turn, outcome, finished_at, turns, points,
                              challenge_id, server_id, channel_id)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
           ON CONFLICT (id) DO UPDATE SET started_at = $6, touched_at = $7, deadline = $8, hard = $9,
               hints = $10, hinted_turn = $11, outcome = $12, finished_at = $13, turns = $14, points = $15""",
        game.id,
        game.kind.value,
        game.player_id,
        game.day and day_number(game.day),
        game.secret,
        game.started_at,
        game.touched_at,
        game.deadline,
        game.hard,
        game.hints,
        game.hinted_turn,
        game.outcome and game.outcome.value,
        game.finished_at,
        game.turns,
        game.points,
        game.challenge_id,
        game.server_id,
        game.channel_id,
    )


async def add_last_guess(tx: Transaction, game: Game, interaction_id: int) -> None:
    await tx.run(
        "INSERT INTO guesses (game_id, turn, word, interaction_id, author_id) VALUES ($1, $2, $3, $4, $5)",
        game.id,
        game.turns,
        game.guesses[-1],
        interaction_id,
        game.authors[-1] if game.authors else None,
    )


async def delete(tx: Transaction, game_id: int) -> None:
    await tx.run("DELETE FROM games WHERE id = $1", game_id)


async def _one(db: Connection, condition: str, *arguments: object) -> Game | None:
    return next(iter(await _select(db, condition, *arguments)), None)


async def _select(db: Connection, condition: str, *arguments: object) -> list[Game]:
    return _games(await _rows(db, condition, *arguments))


async def _rows(db: Connection, condition: str, *arguments: object) -> list[Row]:
    query = f"""SELECT games.*, guesses.turn, guesses.word, guesses.interaction_id, guesses.author_id
                FROM games LEFT JOIN guesses ON guesses.game_id = games.id
                WHERE {condition}"""
    # Sorted here: for a handful of rows, SQLite's sorter costs as much as the query.
    return sorted(await db.run(query, *arguments), key=lambda row: (row["id"], row["turn"]))


def _games(rows: list[Row]) -> list[Game]:
    return [_game(list(group)) for _, group in groupby(rows, lambda row: row["id"])]


def _game(rows: list[Row]) -> Game:
    row = rows[0]
    return Game(
        id=row["id"],
        kind=Kind(row["kind"]),
        player_id=row["player_id"],
        secret=row["secret"],
        started_at=row["started_at"],
        touched_at=row["touched_at"],
        deadline=row["deadline"],
        day=row["day"] and to_day(row["day"]),
        challenge_id=row["challenge_id"],
        server_id=row["server_id"],
        channel_id=row["channel_id"],
        authors=tuple(guess["author_id"] for guess in rows if guess["word"] and row["channel_id"]),
        hard=bool(row["hard"]),
        guesses=tuple(guess["word"] for guess in rows if guess["word"]),
        hints=row["hints"],
        hinted_turn=row["hinted_turn"],
        outcome=row["outcome"] and Outcome(row["outcome"]),
        finished_at=row["finished_at"],
    )

"""Games and their guesses."""

from collections.abc import Collection
from dataclasses import fields
from datetime import date
from itertools import groupby
from typing import Any, TypeVar

from guildle.game.game import Game, Outcome
from guildle.game.kinds import KINDS, Attempt, Coop, Daily
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction
from guildle.storage.values import day_number, id_list, to_day

Kind = TypeVar("Kind", bound=Game)

_WITH_GUESSES = """SELECT games.*, guesses.turn, guesses.word, guesses.interaction_id, guesses.author_id
                   FROM games LEFT JOIN guesses ON guesses.game_id = games.id WHERE"""
_BY_ID = Keyed(f"{_WITH_GUESSES} games.id = $1")
_IN_CHANNEL = Keyed(f"{_WITH_GUESSES} channel_id = $1 AND outcome IS NULL")
_LATEST_IN_CHANNEL = Keyed("SELECT MAX(id) FROM games WHERE channel_id = $1")
_IN_PLAY = Keyed(
    f"""{_WITH_GUESSES} games.id IN (
        SELECT id FROM games WHERE player_id = $1 AND outcome IS NULL AND channel_id IS NULL
        UNION ALL SELECT id FROM games WHERE player_id = $1 AND day = $2
        UNION ALL SELECT game_id FROM guesses WHERE interaction_id = $3
        UNION ALL SELECT current_game_id FROM players WHERE id = $1)"""
)
# The rules work out ends_at and both kinds of points, so that standings need neither rules nor guesses.
_SAVE = Keyed(
    """INSERT INTO games (started_at, touched_at, deadline, hard, hints, hinted_turn, outcome, finished_at,
                          turns, points, strict_points, ends_at, id, kind, player_id, language, secret, day,
                          challenge_id, race, server_id, channel_id, given_up_by, own_clock, replay_of)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20,
               $21, $22, $23, $24, $25)
       ON CONFLICT (id) DO UPDATE SET started_at = $1, touched_at = $2, deadline = $3, hard = $4, hints = $5,
           hinted_turn = $6, outcome = $7, finished_at = $8, turns = $9, points = $10, strict_points = $11,
           ends_at = $12, given_up_by = $23, own_clock = $24"""
)
_ADD_GUESS = Keyed(
    "INSERT INTO guesses (game_id, turn, word, interaction_id, author_id) VALUES ($1, $2, $3, $4, $5)"
)
_OWN_FIELDS = {
    name: {field.name for field in fields(kind)} - {field.name for field in fields(Game)}
    for name, kind in KINDS.items()
}


async def get(db: Connection, game_id: int) -> Game | None:
    return next(iter(_games(await db.run(_BY_ID, game_id))), None)


async def get_many(db: Connection, game_ids: Collection[int]) -> dict[int, Game]:
    return {game.id: game for game in await _select(db, Game, f"games.id IN ({id_list(game_ids)})")}


async def of_player(db: Connection, player_id: int) -> list[Game]:
    return await _select(db, Game, "games.player_id = $1", player_id)


async def on(db: Connection, player_id: int, day: date, language: str | None = None) -> Daily | None:
    """With no language, the one that they got furthest with."""
    found = await _select(db, Daily, "player_id = $1 AND day = $2", player_id, day_number(day))
    fitting = (game for game in found if game.is_daily(day, language))
    return max(fitting, key=lambda game: (game.started, not game.live), default=None)


async def attempt(db: Connection, challenge_id: int, player_id: int) -> Attempt | None:
    return await _one(db, Attempt, "challenge_id = $1 AND player_id = $2", challenge_id, player_id)


async def attempts(db: Connection, challenge_id: int) -> list[Attempt]:
    return await _select(db, Attempt, "challenge_id = $1", challenge_id)


async def coop(db: Connection, game_id: int) -> Coop | None:
    return game if isinstance(game := await get(db, game_id), Coop) else None


async def in_channel(db: Connection, channel_id: int) -> Coop | None:
    """The channel's unsettled co-op game."""
    found = _games(await db.run(_IN_CHANNEL, channel_id))
    return next((game for game in found if isinstance(game, Coop)), None)


async def latest_in_channel(db: Connection, channel_id: int) -> Coop | None:
    [(latest,)] = await db.run(_LATEST_IN_CHANNEL, channel_id)
    return await coop(db, latest) if latest else None


async def coops_of(db: Connection, player_id: int) -> list[Coop]:
    """The unsettled boards that they started or have played on."""
    played = "player_id = $1 OR games.id IN (SELECT game_id FROM guesses WHERE author_id = $1)"
    return await _select(db, Coop, f"channel_id IS NOT NULL AND outcome IS NULL AND ({played})", player_id)


async def first_coop_to_expire(db: Connection) -> Coop | None:
    first = "SELECT id FROM games WHERE channel_id IS NOT NULL AND outcome IS NULL ORDER BY deadline LIMIT 1"
    return await _one(db, Coop, f"games.id = ({first})")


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
    """The player's unsettled games, today's and their current one; also any that this interaction played in.

    It is one query because every guess runs it.
    """
    rows = await db.run(_IN_PLAY, player_id, day_number(today), interaction_id)
    games = _games(rows)
    played_in = {row["id"] for row in rows if row["interaction_id"] == interaction_id}
    return games, next((game for game in games if game.id in played_in), None)


async def last_finished(db: Connection, player_id: int, now: int) -> Game | None:
    """Of those with a guess, co-op boards that they played on included. One that ran out of time counts."""
    condition = """games.id = (
        SELECT id FROM (
            SELECT id, turns, ends_at FROM games WHERE player_id = $1
            UNION ALL SELECT id, turns, ends_at FROM guesses JOIN games ON id = game_id WHERE author_id = $1
        ) AS theirs WHERE turns > 0 AND ends_at <= $2 ORDER BY ends_at DESC, id DESC LIMIT 1)"""
    game = await _one(db, Game, condition, player_id, now)
    return game and game.as_of(now)


async def unrated(db: Connection, now: int, limit: int) -> list[Daily]:
    """Daily games that are over, the latest first."""
    latest = """SELECT id FROM games WHERE day IS NOT NULL AND ends_at IS NOT NULL AND NOT rated
                AND ends_at <= $1 ORDER BY ends_at DESC LIMIT $2"""
    return await _select(db, Daily, f"games.id IN ({latest})", now, limit)


async def rate(tx: Transaction, game_id: int, skill: int | None, luck: int | None) -> None:
    await tx.run("UPDATE games SET rated = TRUE, skill = $2, luck = $3 WHERE id = $1", game_id, skill, luck)


async def save(tx: Transaction, game: Game) -> None:
    own = vars(game)
    await tx.run(
        _SAVE,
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
        game.points_where(hints_allowed=False),
        game.ends_at,
        game.id,
        game.kind,
        game.player_id,
        game.language,
        game.secret,
        _day_number(own.get("day")),
        own.get("challenge_id"),
        own.get("race", False),
        own.get("server_id"),
        own.get("channel_id"),
        own.get("given_up_by"),
        own.get("own_clock", False),
        _day_number(own.get("replay_of")),
    )


async def add_last_guess(
    tx: Transaction, game: Game, interaction_id: int, author_id: int | None = None
) -> None:
    await tx.run(_ADD_GUESS, game.id, game.turns, game.guesses[-1], interaction_id, author_id)


async def hand_over_coops(tx: Transaction, player_id: int) -> None:
    """Each board that they started goes to the first other person who played on it."""
    heir = "SELECT author_id FROM guesses WHERE game_id = games.id AND author_id <> $1 ORDER BY turn LIMIT 1"
    await tx.run(
        f"""UPDATE games SET player_id = ({heir})
            WHERE player_id = $1 AND channel_id IS NOT NULL AND EXISTS ({heir})""",
        player_id,
    )


async def latest_day(db: Connection, player_id: int) -> date | None:
    [(day,)] = await db.run("SELECT MAX(day) FROM games WHERE player_id = $1", player_id)
    return to_day(day) if day else None


async def delete(tx: Transaction, game_id: int) -> None:
    await tx.run("DELETE FROM games WHERE id = $1", game_id)


async def _one(db: Connection, kind: type[Kind], condition: str, *arguments: object) -> Kind | None:
    return next(iter(await _select(db, kind, condition, *arguments)), None)


async def _select(db: Connection, kind: type[Kind], condition: str, *arguments: object) -> list[Kind]:
    games = _games(await db.run(f"{_WITH_GUESSES} {condition}", *arguments))
    return [game for game in games if isinstance(game, kind)]


def _day_number(day: date | None) -> int | None:
    return day_number(day) if day else None


def _games(rows: Collection[Row]) -> list[Game]:
    # Sorted here: for a handful of rows, SQLite's sorter costs as much as the query.
    ordered = sorted(rows, key=lambda row: (row["id"], row["turn"]))
    return [_game(list(group)) for _, group in groupby(ordered, lambda row: row["id"])]


def _game(rows: list[Row]) -> Game:
    row, guesses = rows[0], [guess for guess in rows if guess["word"]]
    return KINDS[row["kind"]](
        id=row["id"],
        player_id=row["player_id"],
        secret=row["secret"],
        started_at=row["started_at"],
        touched_at=row["touched_at"],
        language=row["language"],
        deadline=row["deadline"],
        hard=bool(row["hard"]),
        guesses=tuple(guess["word"] for guess in guesses),
        hints=row["hints"],
        hinted_turn=row["hinted_turn"],
        outcome=row["outcome"] and Outcome(row["outcome"]),
        finished_at=row["finished_at"],
        **{name: _own_value(name, row, guesses) for name in _OWN_FIELDS[row["kind"]]},
    )


def _own_value(name: str, row: Row, guesses: list[Row]) -> Any:
    match name:
        case "authors":
            return tuple(guess["author_id"] for guess in guesses)
        case "day" | "replay_of":
            return row[name] and to_day(row[name])
        case "race" | "own_clock":
            return bool(row[name])
    return row[name]

"""Games and their guesses."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter

from guildle.game.game import Game, of_kind
from guildle.game.kinds import KINDS, Daily, Retold
from guildle.game.rules import Rules
from guildle.game.series import Puzzle, Series
from guildle.storage import results
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction
from guildle.storage.rows import Table, day_number, first, id_list

_TABLES: dict[str, Table[Game]] = {
    kind.kind: Table(
        "games",
        kind,
        skip="rules guesses authors",
        also="kind rules.secret rules.language rules.adversary turns ends_at",
        fixed="kind player_id language adversary series day server_id post_subject channel_id "
        "rated skill luck",
    )
    for kind in KINDS
}
_WITH_GUESSES = """SELECT games.*, guesses.turn, guesses.word, guesses.interaction_id, guesses.author_id
                   FROM games LEFT JOIN guesses ON guesses.game_id = games.id WHERE"""
_BY_ID = Keyed(f"{_WITH_GUESSES} games.id = $1")
_IN_CHANNEL = Keyed(f"{_WITH_GUESSES} channel_id = $1 AND outcome IS NULL")
_IN_PLAY = Keyed(
    f"""{_WITH_GUESSES} games.id IN (
        SELECT id FROM games WHERE player_id = $1 AND outcome IS NULL AND channel_id IS NULL
        UNION ALL SELECT id FROM games WHERE player_id = $1 AND day = $2
        UNION ALL SELECT game_id FROM guesses WHERE interaction_id = $3
        UNION ALL SELECT MAX(id) FROM games WHERE channel_id = $4
        UNION ALL SELECT current_game_id FROM players WHERE id = $1)"""
)
_RETOLD = Keyed(f"{_WITH_GUESSES} player_id = $1 AND day IS NULL AND series = $2 AND replay_of = $3")
_ADD_GUESS = Keyed(
    "INSERT INTO guesses (game_id, turn, word, interaction_id, author_id) VALUES ($1, $2, $3, $4, $5)"
)


async def get(db: Connection, game_id: int) -> Game | None:
    return first(_games(await db.run(_BY_ID, game_id)))


async def get_many(db: Connection, game_ids: Iterable[int | None]) -> dict[int | None, Game]:
    return {game.id: game for game in await _select(db, f"games.id IN ({id_list(filter(None, game_ids))})")}


async def of_player(db: Connection, player_id: int) -> list[Game]:
    return await _select(db, "games.player_id = $1", player_id)


async def on(db: Connection, player_id: int, day: date, series: Series | None = None) -> Daily | None:
    """A player's daily game. With no series, the one that they got furthest with that day."""
    found = of_kind(Daily, await _select(db, "player_id = $1 AND day = $2", player_id, day_number(day)))
    fitting = (game for game in found if series in (None, game.series))
    return max(fitting, key=lambda game: (game.started, not game.live), default=None)


async def on_post(db: Connection, subject: int, player_id: int | None = None) -> list[Game]:
    """The games that one post shows, such as the attempts at a challenge: everyone's, or one player's."""
    return await _select(
        db, "post_subject = $1" + (f" AND player_id = {player_id:d}" if player_id else ""), subject
    )


async def in_channel(db: Connection, channel_id: int) -> Game | None:
    """The channel's shared board, unless its end has been stored."""
    return first(_games(await db.run(_IN_CHANNEL, channel_id)))


async def shared_with(db: Connection, player_id: int) -> list[Game]:
    """The unfinished shared boards that a player started or has played on."""
    played = "player_id = $1 OR games.id IN (SELECT game_id FROM guesses WHERE author_id = $1)"
    return await _select(db, f"channel_id IS NOT NULL AND outcome IS NULL AND ({played})", player_id)


async def first_shared_to_expire(db: Connection) -> Game | None:
    soonest = (
        "SELECT id FROM games WHERE channel_id IS NOT NULL AND outcome IS NULL ORDER BY deadline LIMIT 1"
    )
    return first(await _select(db, f"games.id = ({soonest})"))


async def shared_guesses_by(db: Connection, player_id: int) -> list[str]:
    rows = await db.run("SELECT word FROM guesses WHERE author_id = $1 ORDER BY game_id, turn", player_id)
    return [row["word"] for row in rows]


async def extra_games_since(db: Connection, player_id: int, instant: int) -> int:
    """How many practice games, co-op boards and challenges the player has started."""
    [(count,)] = await db.run(
        """SELECT (SELECT COUNT(*) FROM games
                   WHERE player_id = $1 AND day IS NULL AND kind <> 'challenge' AND started_at > $2)
                + (SELECT COUNT(*) FROM challenges WHERE setter_id = $1 AND created_at > $2)""",
        player_id,
        instant,
    )
    return int(count)


async def commonest_opener(db: Connection, game_ids: Collection[int]) -> tuple[str, int] | None:
    rows = await db.run(
        f"""SELECT word, COUNT(*) FROM guesses WHERE turn = 1 AND game_id IN ({id_list(game_ids)})
            GROUP BY word ORDER BY COUNT(*) DESC, word LIMIT 1"""
    )
    return first((word, count) for word, count in rows)


async def with_same_word(db: Connection, game: Game, game_ids: Collection[int]) -> set[int]:
    query = f"SELECT id FROM games WHERE secret = $1 AND id IN ({id_list(game_ids)})"
    return {game_id for (game_id,) in await db.run(query, game.rules.secret)}


async def in_play(
    db: Connection, player_id: int, today: date, interaction_id: int, channel_id: int
) -> tuple[list[Game], Game | None]:
    """Every game that a command might mean, and the one that this interaction has already played in, if any.

    They are the player's unfinished games, today's, their current one, and the channel's latest board.
    """
    rows = await db.run(_IN_PLAY, player_id, day_number(today), interaction_id, channel_id)
    found = _games(rows)
    played_in = {row["id"] for row in rows if row["interaction_id"] == interaction_id}
    return found, first(game for game in found if game.id in played_in)


async def in_order(db: Connection, game_ids: Sequence[int], now: int) -> list[Game]:
    """As they stand now."""
    found = await get_many(db, game_ids)
    return [found[game_id].as_of(now) for game_id in game_ids if game_id in found]


async def finished_ids(db: Connection, player_id: int, now: int) -> list[int]:
    """The latest first, counting shared boards that they played on and games that ran out of time."""
    query = """SELECT id FROM (
        SELECT id, turns, ends_at FROM games WHERE player_id = $1
        UNION SELECT id, turns, ends_at FROM guesses JOIN games ON id = game_id WHERE author_id = $1
    ) AS theirs WHERE turns > 0 AND ends_at <= $2 ORDER BY ends_at DESC, id DESC"""
    return [game_id for (game_id,) in await db.run(query, player_id, now)]


async def finished(db: Connection, player_id: int, now: int, limit: int) -> list[Game]:
    return await in_order(db, (await finished_ids(db, player_id, now))[:limit], now)


async def unrated(db: Connection, now: int, limit: int) -> list[Game]:
    """Daily games that are over and have no rating yet, the latest first."""
    latest = """SELECT id FROM games WHERE day IS NOT NULL AND ends_at IS NOT NULL AND NOT rated
                AND ends_at <= $1 ORDER BY ends_at DESC LIMIT $2"""
    return await _select(db, f"games.id IN ({latest})", now, limit)


async def save(tx: Transaction, game: Game) -> None:
    """With its result, if it has one."""
    await _TABLES[game.kind].save(tx, game)
    if result := game.result:
        await results.save(tx, result)


async def add_with_guesses(tx: Transaction, game: Game) -> None:
    await save(tx, game)
    for turn, word in enumerate(game.guesses, 1):  # no interaction played it, and each needs an id of its own
        await tx.run(_ADD_GUESS, game.id, turn, word, -(game.id + turn), None)


async def save_rating(tx: Transaction, game: Game) -> None:
    """Only the rating is written, so this needs no lock on the player."""
    rating = game.skill, game.luck
    await tx.run("UPDATE games SET rated = TRUE, skill = $1, luck = $2 WHERE id = $3", *rating, game.id)
    if puzzle := game.puzzle:
        sql = "UPDATE results SET skill = $1, luck = $2 WHERE player_id = $3 AND series = $4 AND day = $5"
        await tx.run(sql, *rating, game.player_id, puzzle.series.code, day_number(puzzle.day))


async def replace_retold(tx: Transaction, game: Retold) -> None:
    """A player has one retelling of a puzzle."""
    puzzle = game.compared_on
    await tx.run(
        "DELETE FROM games WHERE player_id = $1 AND day IS NULL AND series = $2 AND replay_of = $3",
        game.player_id,
        puzzle.series.code,
        day_number(puzzle.day),
    )
    await add_with_guesses(tx, game)
    await link_retelling(tx, game.player_id, puzzle)


async def link_retelling(tx: Transaction, player_id: int, puzzle: Puzzle) -> None:
    """Give a pasted result the game that its player has retold, for as long as that explains it."""
    rows = await tx.run(_RETOLD, player_id, puzzle.series.code, day_number(puzzle.day))
    for game in of_kind(Retold, _games(rows)):
        for result in await results.reported(tx, player_id, puzzle):
            await results.link(tx, result, game if game.explains(result) else None)


async def add_last_guess(tx: Transaction, game: Game, interaction_id: int) -> None:
    await tx.run(_ADD_GUESS, game.id, game.turns, game.guesses[-1], interaction_id, first(game.authors[-1:]))


async def last_guess_id(db: Connection, game_id: int) -> int:
    """Of the interaction that played the game's latest row."""
    [(latest,)] = await db.run("SELECT MAX(interaction_id) FROM guesses WHERE game_id = $1", game_id)
    return latest or 0


async def hand_over_shared(tx: Transaction, player_id: int) -> None:
    """Each board that the player started goes to the first other person who played on it."""
    heir = "SELECT author_id FROM guesses WHERE game_id = games.id AND author_id <> $1 ORDER BY turn LIMIT 1"
    await tx.run(
        f"""UPDATE games SET player_id = ({heir})
            WHERE player_id = $1 AND channel_id IS NOT NULL AND EXISTS ({heir})""",
        player_id,
    )


async def has_dailies(db: Connection, player_id: int, at_least: int = 1) -> bool:
    query = "SELECT 1 FROM games WHERE player_id = $1 AND day IS NOT NULL AND ends_at IS NOT NULL LIMIT $2"
    return len(await db.run(query, player_id, at_least)) == at_least


async def words_dealt(db: Connection, player_id: int, series: Series, limit: int) -> list[str]:
    """The words of the player's latest games in a series."""
    query = """SELECT secret FROM games WHERE player_id = $1 AND series = $2 AND day IS NOT NULL AND turns > 0
               ORDER BY day DESC LIMIT $3"""
    return [secret for (secret,) in await db.run(query, player_id, series.code, limit)]


async def words_of_neighbours(db: Connection, player_id: int, puzzle: Puzzle) -> set[str]:
    """The words that the others in the player's servers have been dealt for a puzzle."""
    query = """SELECT secret FROM members AS own JOIN members AS other USING (server_id)
               JOIN games ON games.player_id = other.player_id AND day = $2 AND series = $3
               WHERE own.player_id = $1"""
    return {
        secret for (secret,) in await db.run(query, player_id, day_number(puzzle.day), puzzle.series.code)
    }


async def delete(tx: Transaction, game_id: int) -> None:
    await tx.run("DELETE FROM games WHERE id = $1", game_id)


def rules_in(row: Row) -> Rules:
    return Rules(row["secret"], row["language"], bool(row["adversary"]))


async def _select(db: Connection, condition: str, *arguments: object) -> list[Game]:
    return _games(await db.run(f"{_WITH_GUESSES} {condition}", *arguments))


def _games(rows: Collection[Row]) -> list[Game]:
    ordered = sorted(rows, key=itemgetter("id", "turn"))
    return [_game(list(group)) for _id, group in groupby(ordered, itemgetter("id"))]


def _game(rows: list[Row]) -> Game:
    row, guesses = rows[0], [guess for guess in rows if guess["word"]]
    return _TABLES[row["kind"]].read(
        row,
        rules=rules_in(row),
        guesses=tuple(guess["word"] for guess in guesses),
        authors=tuple(guess["author_id"] for guess in guesses if row["channel_id"]),
    )

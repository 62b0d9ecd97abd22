"""Players, and the servers in which they have been seen."""

from collections.abc import Collection
from typing import NamedTuple
from zoneinfo import ZoneInfo

from guildle.game.errors import Reason, Refusal
from guildle.game.look import BoardStyle
from guildle.game.people import Player
from guildle.storage import erasures, servers
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction
from guildle.storage.values import day_number, id_list, to_day, to_zone, zone_name

_LOOK_UP = Keyed("""
    SELECT players.*, members.name, members.visited, servers.timezone AS server_timezone,
           servers.hints AS server_hints, servers.language AS server_language, absent_since
    FROM players
    LEFT JOIN members ON members.server_id = $2 AND members.player_id = players.id
    LEFT JOIN servers ON servers.id = $2
    WHERE players.id = $1
""")
_WANTING_REMINDERS = "SELECT * FROM players WHERE remind_at IS NOT NULL"
_GET = Keyed("SELECT * FROM players WHERE id = $1")
_LOCK = Keyed(f"{_LOOK_UP} FOR UPDATE OF players")
_ADD = Keyed("INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING")
_NAME = Keyed(
    """INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
       ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3, visited = TRUE"""
)
_SAVE = Keyed(
    """UPDATE players SET hard_mode = $2, high_contrast = $3, timezone = $4, current_game_id = $5,
           show_words = $6, reminder_hour = $7, remind_at = $8, board = $9, last_move_at = $10,
           last_move_id = $11, earliest_day = $12, language = $13, dm_channel_id = $14,
           reminders_bounced = $15
       WHERE id = $1"""
)
_SAVE_MOVE = Keyed(
    "UPDATE players SET current_game_id = $2, last_move_at = $3, last_move_id = $4 WHERE id = $1"
)


class CheckIn(NamedTuple):
    player: Player
    server_zone: ZoneInfo | None
    server_language: str | None
    hints_allowed: bool  # in this server
    renamed: bool  # or new to this server
    server_idle: bool  # the bot is not there, and its 30 days are running


async def look_up(db: Connection, player_id: int, server_id: int | None, name: str) -> CheckIn | None:
    """None if there is something new to store about them first."""
    rows = await db.run(_LOOK_UP, player_id, server_id)
    found = _check_in(rows[0], server_id, name) if rows else None
    return None if found is None or found.renamed or found.server_idle else found


async def check_in(
    tx: Transaction, player_id: int, server_id: int | None, name: str, interaction_id: int
) -> CheckIn:
    """Lock the player, adding them and their membership if new."""
    while not (rows := await tx.run(_LOCK, player_id, server_id)):
        await _check_not_overtaken(tx, player_id, interaction_id)
        await tx.run(_ADD, player_id)
    found = _check_in(rows[0], server_id, name)
    if found.renamed:
        await _check_not_overtaken(tx, player_id, interaction_id)
        await tx.run(_NAME, server_id, player_id, name)
        await erasures.restore_removals(tx, player_id, server_id or 0)
    if server_id and found.server_idle:  # a server where people play is kept, with or without the bot
        await servers.set_absent_since(tx, server_id, None)
    return found


async def enrol(tx: Transaction, player_id: int, server_id: int | None, name: str) -> None:
    """Add someone whom the bot has only heard of. A name it already has for them is the better one."""
    await tx.run(_ADD, player_id)
    if server_id is not None:
        await tx.run(
            """INSERT INTO members (server_id, player_id, name, visited) VALUES ($1, $2, $3, FALSE)
               ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3 WHERE members.name = ''
            """,
            server_id,
            player_id,
            name,
        )
        await erasures.restore_removals(tx, player_id, server_id)


async def save(tx: Transaction, player: Player) -> None:
    await tx.run(
        _SAVE,
        player.id,
        player.hard_mode,
        player.high_contrast,
        zone_name(player.timezone),
        player.current_game_id,
        player.show_words,
        player.reminder_hour,
        player.remind_at,
        player.board.value,
        player.last_move_at,
        player.last_move_id,
        player.earliest_day and day_number(player.earliest_day),
        player.language,
        player.dm_channel_id,
        player.reminders_bounced,
    )


async def save_move(tx: Transaction, player: Player) -> None:
    await tx.run(_SAVE_MOVE, player.id, player.current_game_id, player.last_move_at, player.last_move_id)


async def get(db: Connection, player_id: int) -> Player | None:
    rows = await db.run(_GET, player_id)
    return _player(rows[0]) if rows else None


async def lock(tx: Transaction, player_id: int) -> Player | None:
    rows = await tx.run("SELECT * FROM players WHERE id = $1 FOR UPDATE", player_id)
    return _player(rows[0]) if rows else None


async def own_zones(db: Connection, player_ids: Collection[int]) -> dict[int, ZoneInfo]:
    rows = await db.run(
        f"SELECT id, timezone FROM players WHERE timezone IS NOT NULL AND id IN ({id_list(player_ids)})"
    )
    return {row["id"]: ZoneInfo(row["timezone"]) for row in rows}


async def delete(tx: Transaction, player_id: int) -> None:
    """With everything that refers to them."""
    await tx.run("DELETE FROM players WHERE id = $1", player_id)


async def next_to_remind(db: Connection, limit: int) -> list[Player]:
    rows = await db.run(
        f"{_WANTING_REMINDERS} AND dm_channel_id IS NOT NULL ORDER BY remind_at LIMIT $1", limit
    )
    return [_player(row) for row in rows]


async def next_without_dm_channel(db: Connection) -> Player | None:
    rows = await db.run(f"{_WANTING_REMINDERS} AND dm_channel_id IS NULL ORDER BY remind_at LIMIT 1")
    return _player(rows[0]) if rows else None


async def names(db: Connection, player_id: int) -> dict[int, str]:
    """The player's name in each server where they have been seen."""
    rows = await db.run("SELECT server_id, name FROM members WHERE player_id = $1", player_id)
    return {row["server_id"]: row["name"] for row in rows}


async def _check_not_overtaken(tx: Transaction, player_id: int, interaction_id: int) -> None:
    """Nothing that was asked for before a deletion may store the player again."""
    if (erasure := await erasures.find(tx, player_id)) and interaction_id < erasure.interaction_id:
        raise Refusal(Reason.DELETED_MEANWHILE)


def _check_in(row: Row, server_id: int | None, name: str) -> CheckIn:
    renamed = server_id is not None and (row["name"] != name or not row["visited"])
    return CheckIn(
        _player(row),
        to_zone(row["server_timezone"]),
        row["server_language"],
        row["server_hints"] in (None, True),
        renamed,
        row["absent_since"] is not None,
    )


def _player(row: Row) -> Player:
    return Player(
        id=row["id"],
        hard_mode=bool(row["hard_mode"]),
        high_contrast=bool(row["high_contrast"]),
        timezone=to_zone(row["timezone"]),
        show_words=bool(row["show_words"]),
        reminder_hour=row["reminder_hour"],
        remind_at=row["remind_at"],
        current_game_id=row["current_game_id"],
        board=BoardStyle(row["board"]),
        last_move_at=row["last_move_at"],
        last_move_id=row["last_move_id"],
        earliest_day=row["earliest_day"] and to_day(row["earliest_day"]),
        language=row["language"],
        dm_channel_id=row["dm_channel_id"],
        reminders_bounced=bool(row["reminders_bounced"]),
    )

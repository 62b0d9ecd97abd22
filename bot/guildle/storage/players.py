"""Players, and the servers in which they have been seen."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from guildle.game.errors import Refusal
from guildle.people.player import Player
from guildle.people.server import Server
from guildle.storage import erasures, servers
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction
from guildle.storage.rows import Table, first, id_list
from guildle.storage.servers import SERVERS

_PLAYERS = Table("players", Player)
_LOOK_UP = Keyed(f"""
    SELECT players.*, members.name, members.visited, members.left_at, {SERVERS.columns_as("server_")},
           EXISTS (SELECT 1 FROM members AS homes JOIN servers AS theirs ON theirs.id = homes.server_id
                   WHERE homes.player_id = $1 AND NOT theirs.hints) AS hints_off_somewhere
    FROM players
    LEFT JOIN members ON members.server_id = $2 AND members.player_id = players.id
    LEFT JOIN servers ON servers.id = COALESCE($2, home_id)
    WHERE players.id = $1
""")
_GET = Keyed("SELECT * FROM players WHERE id = $1")
_HOLD = Keyed(f"{_GET} FOR UPDATE")
_LOCK = Keyed(f"{_LOOK_UP} FOR UPDATE OF players")
_ADD = Keyed("INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING")
_NAME = Keyed(
    """INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
       ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3, visited = TRUE, left_at = NULL"""
)
_ENROL = Keyed(
    """INSERT INTO members (server_id, player_id, name, visited) VALUES ($1, $2, $3, FALSE)
       ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3 WHERE members.name = ''
    """
)


class CheckIn(NamedTuple):
    player: Player
    server: Server  # the one that they are in, or from a DM the one where they last played
    hints_off_somewhere: bool  # in any of their servers
    renamed: bool  # or new to this server, or back in it


async def look_up(db: Connection, player_id: int, server_id: int | None, name: str = "") -> CheckIn | None:
    """None if there is something new to store about them first."""
    found = first(_check_in(row, server_id, name) for row in await db.run(_LOOK_UP, player_id, server_id))
    return None if found is None or found.renamed or (server_id and found.server.absent_since) else found


async def check_in(
    tx: Transaction, player_id: int, server_id: int | None, name: str, interaction_id: int
) -> CheckIn:
    """Lock the player, adding them and their membership if new."""
    while not (rows := await tx.run(_LOCK, player_id, server_id)):
        await _check_not_overtaken(tx, player_id, interaction_id)
        await tx.run(_ADD, player_id)
    found = _check_in(rows[0], server_id, name)
    if server_id and found.renamed:
        await _check_not_overtaken(tx, player_id, interaction_id)
        await tx.run(_NAME, server_id, player_id, name)
        await erasures.restore_removals(tx, player_id, server_id)
        found = found._replace(player=replace(found.player, home_id=found.player.home_id or server_id))
        await save(tx, found.player)
    if server_id and found.server.absent_since:  # a server where people play is kept, with or without the bot
        await servers.note_use(tx, server_id)
    return found


async def enrol(tx: Transaction, player_id: int, server_id: int | None, name: str) -> None:
    """Add someone whom the bot has only heard of. A name it already has for them is the better one."""
    await tx.run(_ADD, player_id)
    if server_id is not None:
        await tx.run(_ENROL, server_id, player_id, name)
        await erasures.restore_removals(tx, player_id, server_id)


async def save(tx: Transaction, player: Player) -> None:
    await _PLAYERS.save(tx, player)


async def get(db: Connection, player_id: int) -> Player | None:
    return first(map(_PLAYERS.read, await db.run(_GET, player_id)))


async def get_many(db: Connection, player_ids: Collection[int]) -> dict[int, Player]:
    return {player.id: player for player in await _PLAYERS.select(db, f"id IN ({id_list(player_ids)})")}


async def lock(tx: Transaction, player_id: int) -> Player | None:
    return first(map(_PLAYERS.read, await tx.run(_HOLD, player_id)))


async def swap_dm_board(
    tx: Transaction, player_id: int, channel_id: int, message_id: int | None
) -> int | None:
    """Returns the message that showed their board until now."""
    player = await lock(tx, player_id)
    if player and player.dm_board_id != message_id:
        await save(tx, replace(player, dm_channel_id=channel_id, dm_board_id=message_id))
    return player.dm_board_id if player else None


async def keeping_words_private(db: Connection, player_ids: Collection[int]) -> set[int]:
    rows = await db.run(f"SELECT id FROM players WHERE NOT show_words AND id IN ({id_list(player_ids)})")
    return {row["id"] for row in rows}


async def delete(tx: Transaction, player_id: int) -> None:
    """With everything that refers to them."""
    await tx.run("DELETE FROM players WHERE id = $1", player_id)


async def next_to_remind(db: Connection, limit: int, *, with_channel: bool = True) -> list[Player]:
    """Those whose DM channel is open, or those for whom one is yet to be opened."""
    condition = "remind_at IS NOT NULL AND (dm_channel_id IS NOT NULL) = $2 ORDER BY remind_at LIMIT $1"
    return await _PLAYERS.select(db, condition, limit, with_channel)


async def names(db: Connection, player_id: int) -> dict[int, str]:
    """The player's name in each server where they have been seen."""
    rows = await db.run("SELECT server_id, name FROM members WHERE player_id = $1", player_id)
    return {row["server_id"]: row["name"] for row in rows}


def deleted_meanwhile() -> Refusal:
    return Refusal("Your data was deleted meanwhile, so I have left this undone.")


async def _check_not_overtaken(tx: Transaction, player_id: int, interaction_id: int) -> None:
    """A command that was sent before a deletion, but is handled after it, must not store the player again."""
    if (erasure := await erasures.find(tx, player_id)) and interaction_id < erasure.interaction_id:
        raise deleted_meanwhile()


def _check_in(row: Row, server_id: int | None, name: str) -> CheckIn:
    return CheckIn(
        _PLAYERS.read(row),
        SERVERS.read(row, "server_") if row["server_id"] else Server(server_id or row["home_id"] or 0),
        bool(row["hints_off_somewhere"]),
        renamed=server_id is not None and (row["name"] != name or not row["visited"] or bool(row["left_at"])),
    )

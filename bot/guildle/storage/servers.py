"""Servers and their settings. A server that has chosen nothing may have no row."""

from datetime import date

from guildle.game.series import DailyWords
from guildle.people.server import Server
from guildle.storage import results
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.rows import Table, day_number, first

SERVERS = Table("servers", Server)
_GET = Keyed("SELECT * FROM servers WHERE id = $1")
_POSTING = "channel_id IS NOT NULL AND paused IS NULL"
_OWNED_TABLES = (
    "challenges",
    "nyt_lines",
    "nyt_recaps",
    "backfills",
    "erased_removals",
    "role_holders",
    "members",
    "posts",
)


async def get(db: Connection, server_id: int) -> Server:
    return first(map(SERVERS.read, await db.run(_GET, server_id))) or Server(server_id)


async def lock(tx: Transaction, server_id: int) -> Server:
    await tx.lock(server_id)
    return await get(tx, server_id)


async def save(tx: Transaction, server: Server) -> None:
    await SERVERS.save(tx, server)


async def note_use(tx: Transaction, server_id: int) -> None:
    await tx.run("UPDATE servers SET absent_since = NULL WHERE id = $1", server_id)


async def forget(tx: Transaction, server_id: int) -> None:
    """Its shared boards go with it, and its players keep their own games."""
    await tx.lock(server_id)
    await tx.run("DELETE FROM games WHERE server_id = $1 AND channel_id IS NOT NULL", server_id)
    await results.forget_vouched(tx, server_id)
    for table in _OWNED_TABLES:  # with posts last, which is the order in which a guess takes its locks
        await tx.run(f"DELETE FROM {table} WHERE server_id = $1", server_id)
    await tx.run("DELETE FROM servers WHERE id = $1", server_id)


async def has_dailies(db: Connection, server_id: int) -> bool:
    query = """SELECT 1 FROM members JOIN games ON games.player_id = members.player_id
               WHERE members.server_id = $1 AND day IS NOT NULL AND ends_at IS NOT NULL LIMIT 1"""
    return bool(await db.run(query, server_id))


async def has_others(db: Connection, server_id: int, player_id: int) -> bool:
    """Whether anyone else has used the bot there."""
    query = "SELECT 1 FROM members WHERE server_id = $1 AND player_id <> $2 LIMIT 1"
    return bool(await db.run(query, server_id, player_id))


async def finished_by_others(db: Connection, server_id: int, day: date, player_id: int) -> bool:
    """Whether any other member has seen that puzzle's word by ending their game."""
    query = """SELECT 1 FROM members JOIN games ON games.player_id = members.player_id AND day = $2
               WHERE members.server_id = $1 AND members.player_id <> $3 AND outcome <> 'expired' LIMIT 1"""
    return bool(await db.run(query, server_id, day_number(day), player_id))


async def of_player(db: Connection, player_id: int) -> list[Server]:
    """The servers where they have used the bot."""
    rows = await db.run(
        "SELECT server_id FROM members WHERE player_id = $1 AND visited AND left_at IS NULL", player_id
    )
    return [await get(db, server_id) for (server_id,) in rows]


async def known(db: Connection) -> dict[int, Server]:
    """Every server that has any data."""
    with_members = {
        server_id: Server(server_id)
        for (server_id,) in await db.run("SELECT DISTINCT server_id FROM members")
    }
    return with_members | {server.id: server for server in await SERVERS.select(db, "TRUE")}


async def paused(db: Connection) -> list[Server]:
    return await SERVERS.select(db, "paused IS NOT NULL")


async def with_personal_words(db: Connection) -> list[Server]:
    return await SERVERS.select(db, "daily = $1", DailyWords.personal.value)


async def due_for_recap(db: Connection, now: int) -> list[int]:
    return [server.id for server in await SERVERS.select(db, f"{_POSTING} AND recap_at <= $1", now)]


async def next_recap_at(db: Connection, after: int) -> int | None:
    [(instant,)] = await db.run(
        f"SELECT MIN(recap_at) FROM servers WHERE {_POSTING} AND recap_at > $1", after
    )
    return None if instant is None else int(instant)

"""Servers: their settings and their former time zones."""

from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.access import Obstacle, Trouble
from guildle.game.people import Server
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction
from guildle.storage.values import day_number, to_day, to_zone, zone_name

_OWNED_TABLES = (
    "games",
    "challenges",
    "former_zones",
    "nyt_lines",
    "nyt_recaps",
    "backfills",
    "erased_removals",
    "members",
    "posts",
)
_FORMER_ZONES = Keyed("SELECT until, timezone FROM former_zones WHERE server_id = $1 ORDER BY until")
_GET = Keyed("SELECT * FROM servers WHERE id = $1")
_POSTING = "channel_id IS NOT NULL AND paused IS NULL"


async def get(db: Connection, server_id: int) -> Server:
    rows = await db.run(_GET, server_id)
    return _server(rows[0]) if rows else Server(server_id)


async def lock(tx: Transaction, server_id: int) -> Server:
    await tx.lock(server_id)
    return await get(tx, server_id)


async def save(tx: Transaction, server: Server) -> None:
    await tx.run(
        """INSERT INTO servers (id, timezone, hints, channel_id, recap_hour, paused, recapped_through,
                                announced_through, recap_at, language, former_language, former_through)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
           ON CONFLICT (id) DO UPDATE SET timezone = $2, hints = $3, channel_id = $4, recap_hour = $5,
               paused = $6, recapped_through = $7, announced_through = $8, recap_at = $9, language = $10,
               former_language = $11, former_through = $12""",
        server.id,
        zone_name(server.timezone),
        server.hints,
        server.channel_id,
        server.recap_hour,
        server.paused and " ".join([server.paused.trouble, *server.paused.details]),
        server.recapped_through and day_number(server.recapped_through),
        server.announced_through and day_number(server.announced_through),
        server.recap_at,
        server.language,
        server.former_language,
        server.former_through and day_number(server.former_through),
    )


async def forget(tx: Transaction, server_id: int) -> None:
    """Of the games, only co-op ones belong to a server. Posts are locked last, as everywhere."""
    await tx.lock(server_id)
    for table in _OWNED_TABLES:
        await tx.run(f"DELETE FROM {table} WHERE server_id = $1", server_id)
    await tx.run("DELETE FROM servers WHERE id = $1", server_id)


async def has_dailies(db: Connection, server_id: int) -> bool:
    return bool(
        await db.run(
            """SELECT 1 FROM members JOIN games ON games.player_id = members.player_id
                WHERE members.server_id = $1 AND day IS NOT NULL AND ends_at IS NOT NULL LIMIT 1""",
            server_id,
        )
    )


async def finished_by_others(db: Connection, server_id: int, day: date, player_id: int) -> bool:
    """Whether any other member has seen that puzzle's word by ending their game."""
    query = """SELECT 1 FROM members JOIN games ON games.player_id = members.player_id AND day = $2
               WHERE members.server_id = $1 AND members.player_id <> $3 AND outcome <> 'expired' LIMIT 1"""
    return bool(await db.run(query, server_id, day_number(day), player_id))


async def of_player(db: Connection, player_id: int) -> list[Server]:
    """Those where they have used the bot."""
    rows = await db.run("SELECT server_id FROM members WHERE player_id = $1 AND visited", player_id)
    return [await get(db, row[0]) for row in rows]


async def known(db: Connection) -> list[int]:
    return list(await absences(db))


async def absences(db: Connection) -> dict[int, int | None]:
    """Every server that has any data, and since when the bot has been absent from it."""
    rows = await db.run(
        """SELECT id, absent_since FROM servers
           UNION SELECT server_id, NULL FROM members WHERE server_id NOT IN (SELECT id FROM servers)"""
    )
    return {row[0]: row[1] for row in rows}


async def absent_since(db: Connection, server_id: int) -> int | None:
    rows = await db.run("SELECT absent_since FROM servers WHERE id = $1", server_id)
    return rows[0][0] if rows else None


async def set_absent_since(tx: Transaction, server_id: int, instant: int | None) -> None:
    await tx.run("UPDATE servers SET absent_since = $2 WHERE id = $1", server_id, instant)


async def paused(db: Connection) -> list[Server]:
    return [_server(row) for row in await db.run("SELECT * FROM servers WHERE paused IS NOT NULL")]


async def due_for_recap(db: Connection, now: int) -> list[int]:
    return [
        row[0] for row in await db.run(f"SELECT id FROM servers WHERE {_POSTING} AND recap_at <= $1", now)
    ]


async def next_recap_at(db: Connection, after: int) -> int | None:
    [row] = await db.run(f"SELECT MIN(recap_at) FROM servers WHERE {_POSTING} AND recap_at > $1", after)
    return None if row[0] is None else int(row[0])


async def any_without_hints(db: Connection, player_id: int) -> bool:
    query = "SELECT 1 FROM members JOIN servers ON servers.id = server_id WHERE player_id = $1 AND NOT hints"
    return bool(await db.run(query, player_id))


async def former_zones(db: Connection, server_id: int) -> tuple[tuple[int, ZoneInfo], ...]:
    rows = await db.run(_FORMER_ZONES, server_id)
    return tuple((row["until"], ZoneInfo(row["timezone"])) for row in rows)


async def retire_zone(tx: Transaction, server_id: int, zone: ZoneInfo, until: int) -> None:
    await tx.run(
        "INSERT INTO former_zones (server_id, until, timezone) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        server_id,
        until,
        zone.key,
    )


async def retire_default_zone(tx: Transaction, zone_key: str, until: int) -> None:
    """For every server that chose no zone of its own."""
    await tx.run(
        """INSERT INTO former_zones (server_id, until, timezone)
           SELECT DISTINCT server_id, CAST($1 AS BIGINT), CAST($2 AS TEXT) FROM members
           WHERE server_id NOT IN (SELECT id FROM servers WHERE timezone IS NOT NULL)
           ON CONFLICT DO NOTHING""",
        until,
        zone_key,
    )
    await tx.run("UPDATE servers SET recap_at = 0 WHERE timezone IS NULL")


def _server(row: Row) -> Server:
    return Server(
        id=row["id"],
        timezone=to_zone(row["timezone"]),
        hints=bool(row["hints"]),
        channel_id=row["channel_id"],
        recap_hour=row["recap_hour"],
        paused=row["paused"] and _obstacle(*row["paused"].split()),
        recapped_through=row["recapped_through"] and to_day(row["recapped_through"]),
        announced_through=row["announced_through"] and to_day(row["announced_through"]),
        recap_at=row["recap_at"],
        language=row["language"],
        former_language=row["former_language"],
        former_through=row["former_through"] and to_day(row["former_through"]),
    )


def _obstacle(trouble: str, *details: str) -> Obstacle:
    return Obstacle(Trouble(trouble), details)

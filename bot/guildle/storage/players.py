"""Players, and the servers in which they have been seen."""

from zoneinfo import ZoneInfo

from guildle.game.people import Player
from guildle.storage.database import Connection, Row
from guildle.storage.values import to_zone, zone_name

_CHECK_IN = """
    SELECT players.*, members.name, servers.timezone AS server_timezone
    FROM players
    LEFT JOIN members ON members.server_id = $2 AND members.player_id = players.id
    LEFT JOIN servers ON servers.id = $2
    WHERE players.id = $1
    FOR UPDATE OF players
"""


async def check_in(
    tx: Connection, player_id: int, server_id: int | None, name: str
) -> tuple[Player, ZoneInfo | None]:
    """Lock the player, adding them and their membership if new. Also gives the server's zone."""
    while not (rows := await tx.run(_CHECK_IN, player_id, server_id)):
        await tx.run("INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING", player_id)
    if server_id is not None and rows[0]["name"] != name:
        await tx.run(
            """INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
               ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3""",
            server_id,
            player_id,
            name,
        )
    return _player(rows[0]), to_zone(rows[0]["server_timezone"])


async def save(tx: Connection, player: Player) -> None:
    await tx.run(
        """UPDATE players SET hard_mode = $2, high_contrast = $3, timezone = $4, current_game_id = $5
           WHERE id = $1""",
        player.id,
        player.hard_mode,
        player.high_contrast,
        zone_name(player.timezone),
        player.current_game_id,
    )


def _player(row: Row) -> Player:
    return Player(
        id=row["id"],
        hard_mode=bool(row["hard_mode"]),
        high_contrast=bool(row["high_contrast"]),
        timezone=to_zone(row["timezone"]),
        current_game_id=row["current_game_id"],
    )

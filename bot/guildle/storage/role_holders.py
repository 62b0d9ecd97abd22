"""Who has been given a champion's role. Discord lists a role's members only with a privileged intent."""

from dataclasses import dataclass

from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.rows import Table


@dataclass(frozen=True)
class Holder:
    server_id: int
    player_id: int
    role_id: int
    given: bool = False  # it is noted before Discord is asked, so that a crash leaves no role unaccounted for


_HOLDERS = Table("role_holders", Holder, "server_id player_id role_id")


async def of_server(db: Connection, server_id: int) -> list[Holder]:
    return await _HOLDERS.select(db, "server_id = $1", server_id)


async def servers_concerned(db: Connection) -> list[int]:
    query = (
        "SELECT id FROM servers WHERE champion_role_id IS NOT NULL UNION SELECT server_id FROM role_holders"
    )
    return [server_id for (server_id,) in await db.run(query)]


async def save(tx: Transaction, holder: Holder) -> None:
    await _HOLDERS.save(tx, holder)


async def delete(tx: Transaction, holder: Holder) -> None:
    sql = "DELETE FROM role_holders WHERE server_id = $1 AND player_id = $2 AND role_id = $3"
    await tx.run(sql, holder.server_id, holder.player_id, holder.role_id)

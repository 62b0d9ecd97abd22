"""The league's seats, week by week."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date

from guildle.game.league import Seat
from guildle.storage import members
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.rows import Table, day_number, first, id_list

_SEATS = Table("seats", Seat, "server_id week player_id")
_WEEK = "server_id = $1 AND week = $2"


async def of_week(db: Connection, server_id: int, week: date) -> list[Seat]:
    return await _SEATS.select(db, f"{_WEEK} ORDER BY seed", server_id, day_number(week))


async def get(db: Connection, server_id: int, week: date, player_id: int) -> Seat | None:
    return first(
        await _SEATS.select(db, f"{_WEEK} AND player_id = $3", server_id, day_number(week), player_id)
    )


async def lowest_division(db: Connection, server_id: int, week: date) -> int:
    [(division,)] = await db.run(
        f"SELECT MAX(division) FROM seats WHERE {_WEEK}", server_id, day_number(week)
    )
    return int(division or 0)


async def of_division(db: Connection, server_id: int, week: date, division: int) -> list[Seat]:
    return await _SEATS.select(db, f"{_WEEK} AND division = $3", server_id, day_number(week), division)


async def of_player(db: Connection, player_id: int, server_id: int | None = None) -> list[Seat]:
    """In one server or in all, oldest first."""
    servers = f"= {server_id:d}" if server_id else "IN (SELECT server_id FROM members WHERE player_id = $1)"
    return await _SEATS.select(
        db, f"player_id = $1 AND server_id {servers} ORDER BY week, server_id", player_id
    )


async def add(tx: Transaction, server_id: int, seats: Sequence[Seat]) -> None:
    """Anyone who has just deleted their data is left out."""
    present = await members.hold(tx, server_id, [seat.player_id for seat in seats])
    await _SEATS.add_all(tx, [seat for seat in seats if seat.player_id in present])


async def regroup(tx: Transaction, seats: Iterable[Seat]) -> None:
    for seat in seats:
        sql = f"UPDATE seats SET group_number = $4 WHERE {_WEEK} AND player_id = $3"
        await tx.run(sql, seat.server_id, day_number(seat.week), seat.player_id, seat.group_number)


async def without_one(db: Connection, server_id: int, week: date) -> set[int]:
    """The members who have no seat that week."""
    query = (
        f"SELECT player_id FROM members WHERE server_id = $1 EXCEPT SELECT player_id FROM seats WHERE {_WEEK}"
    )
    return {player_id for (player_id,) in await db.run(query, server_id, day_number(week))}


async def note_winners(tx: Transaction, server_id: int, week: date, player_ids: Collection[int]) -> None:
    sql = f"UPDATE seats SET won = TRUE WHERE {_WEEK} AND player_id IN ({id_list(player_ids)})"
    await tx.run(sql, server_id, day_number(week))

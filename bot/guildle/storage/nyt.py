"""The official Wordle app's recaps, kept as evidence: their dates and plain names are settled later."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date

from guildle.game.results import EVERY_SERVER
from guildle.game.series import NYT
from guildle.parsing.pasted.dating import Sighting
from guildle.parsing.pasted.official import Line
from guildle.parsing.pasted.shares import Share
from guildle.storage import members
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.rows import day_number, id_list, to_day

# Joins a plain name's lines to the member it is linked to. CROSS JOIN makes SQLite start from the links.
_LINKED_LINES = """nyt_links CROSS JOIN nyt_lines WHERE nyt_lines.server_id = nyt_links.server_id
                  AND nyt_lines.name = nyt_links.name AND nyt_lines.posted_at > nyt_links.since"""
_IDENTIFIED_LINES = f"""SELECT recap_id, player_id, day, turns, posted_at, 0 AS linked FROM nyt_lines
                        WHERE server_id = $1 AND player_id IS NOT NULL
                        UNION ALL SELECT recap_id, nyt_links.player_id, day, turns, posted_at, 1
                        FROM {_LINKED_LINES}
                        AND nyt_links.server_id = $1"""

_ADD_LINE = Keyed(
    """INSERT INTO nyt_lines (recap_id, position, server_id, player_id, name, day, turns, posted_at)
       SELECT id, CAST($2 AS INTEGER), server_id, CAST($3 AS BIGINT), CAST($4 AS TEXT), day,
              CAST($5 AS INTEGER), posted_at
       FROM nyt_recaps WHERE id = $1 ON CONFLICT DO NOTHING RETURNING 1"""
)


async def lock(tx: Transaction, server_id: int) -> None:
    """Take turns with whatever else changes a server's recaps or links, or each could miss the other's."""
    await tx.lock(-server_id)  # this is taken before players' locks, and the server's own after them


async def scores(
    db: Connection, server_id: int, player_ids: Collection[int], day: date | None = None
) -> list[tuple[int, Share, int]]:
    """Each player's score on each day, or on one, and when it was posted. A mention beats a linked name."""
    that_day = f"AND day = {day_number(day):d}" if day else ""
    rows = await db.run(
        f"""SELECT player_id, day, turns, posted_at FROM ({_IDENTIFIED_LINES}) AS lines
            WHERE player_id IN ({id_list(player_ids)}) {that_day} ORDER BY linked DESC, turns DESC""",
        server_id,
    )
    best = {
        (who, number): (who, Share(to_day(number), turns, hard=False), at) for who, number, turns, at in rows
    }
    return list(best.values())


async def add_recap(tx: Transaction, server_id: int, recap: Sighting, day: date) -> date:
    """Returns its day, which is not the one given if it has been read and dated before."""
    [row] = await tx.run(
        """INSERT INTO nyt_recaps (id, server_id, posted_at, streak, day) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (id) DO UPDATE SET streak = $4 RETURNING day""",
        recap.id,
        server_id,
        recap.posted_at,
        recap.streak,
        day_number(day),
    )
    return to_day(row["day"])


async def add_line(tx: Transaction, recap_id: int, position: int, line: Line) -> bool:
    """False if it was there already."""
    rows = await tx.run(
        _ADD_LINE,
        recap_id,
        position,
        *((line.who, None) if isinstance(line.who, int) else (None, line.who)),
        line.turns,
    )
    return bool(rows)


async def recaps(db: Connection, server_id: int) -> dict[int, tuple[Sighting, date]]:
    """By id: the evidence for each recap's day, and the day that it has now."""
    agreement: defaultdict[int, dict[date, int]] = defaultdict(dict)
    for row in await db.run(
        f"""SELECT recap_id, shares.day,
                   SUM(CASE WHEN lines.turns = CASE WHEN won THEN shares.turns ELSE {NYT.scale.loss} END
                            THEN 1 ELSE -1 END)
           FROM ({_IDENTIFIED_LINES}) AS lines JOIN results AS shares
               ON shares.player_id = lines.player_id AND series = '{NYT.code}' AND server_id = {EVERY_SERVER}
               AND shares.day BETWEEN lines.day - 2 AND lines.day + 2
           GROUP BY recap_id, shares.day""",
        server_id,
    ):
        agreement[row[0]][to_day(row[1])] = row[2]
    return {
        row["id"]: (
            Sighting(row["id"], row["posted_at"], row["streak"], agreement[row["id"]]),
            to_day(row["day"]),
        )
        for row in await db.run("SELECT * FROM nyt_recaps WHERE server_id = $1", server_id)
    }


async def redate(tx: Transaction, server_id: int, days: Mapping[int, date]) -> set[int]:
    """Returns the players whose scores moved. One that an admin has struck stays struck on its new day."""
    struck = await tx.run(
        f"""SELECT recap_id, lines.player_id FROM ({_IDENTIFIED_LINES}) AS lines JOIN removals
                ON removals.player_id = lines.player_id AND removals.day = lines.day
            WHERE server_id = $1 AND source = 'nyt'""",
        server_id,
    )
    for recap_id, player_id in struck:
        if recap_id in days:
            await members.set_removed(tx, server_id, player_id, NYT.source, days[recap_id], removed=True)
    for recap_id, day in days.items():
        await tx.run("UPDATE nyt_recaps SET day = $2 WHERE id = $1", recap_id, day_number(day))
        await tx.run("UPDATE nyt_lines SET day = $2 WHERE recap_id = $1", recap_id, day_number(day))
    moved = f"SELECT player_id FROM ({_IDENTIFIED_LINES}) AS lines WHERE recap_id IN ({id_list(days)})"
    return {player_id for (player_id,) in await tx.run(moved, server_id)}


async def link(tx: Transaction, server_id: int, name: str, player_id: int, since: int) -> int:
    """Returns how many lines the link covers."""
    await tx.run(
        """INSERT INTO nyt_links (server_id, name, player_id, since) VALUES ($1, $2, $3, $4)
           ON CONFLICT (server_id, name) DO UPDATE SET player_id = $3, since = $4""",
        server_id,
        name,
        player_id,
        since,
    )
    query = f"SELECT COUNT(*) FROM {_LINKED_LINES} AND nyt_links.server_id = $1 AND nyt_links.name = $2"
    return int((await tx.run(query, server_id, name))[0][0])


async def linked_player(db: Connection, server_id: int, name: str) -> int | None:
    rows = await db.run("SELECT player_id FROM nyt_links WHERE server_id = $1 AND name = $2", server_id, name)
    return rows[0][0] if rows else None


async def links_to(db: Connection, player_id: int) -> list[str]:
    return [row[0] for row in await db.run("SELECT name FROM nyt_links WHERE player_id = $1", player_id)]


async def waiting_names(db: Connection, server_id: int, since: int = 0) -> list[str]:
    """Of recaps posted since that instant. Those with the most results come first."""
    rows = await db.run(
        """SELECT name FROM nyt_lines
           WHERE server_id = $1 AND name IS NOT NULL
             AND name NOT IN (SELECT name FROM nyt_links WHERE server_id = $1)
             AND recap_id IN (SELECT id FROM nyt_recaps WHERE server_id = $1 AND posted_at >= $2)
           GROUP BY name ORDER BY COUNT(*) DESC, name""",
        server_id,
        since,
    )
    return [row["name"] for row in rows]


async def blank_linked_lines(tx: Transaction, player_id: int) -> None:
    await tx.run(
        """UPDATE nyt_lines SET name = NULL, turns = 7
           WHERE (server_id, name) IN (SELECT server_id, name FROM nyt_links WHERE player_id = $1)""",
        player_id,
    )

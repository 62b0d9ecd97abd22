"""Named facts about the whole installation."""

from guildle.storage.engine.database import Connection, Transaction


async def get(db: Connection, name: str) -> str | None:
    rows = await db.run("SELECT value FROM installation WHERE name = $1", name)
    return rows[0]["value"] if rows else None


async def put(tx: Transaction, name: str, value: str) -> None:
    await tx.run(
        "INSERT INTO installation (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2",
        name,
        value,
    )


async def swap(tx: Transaction, name: str, value: str) -> str | None:
    """Store the value, and return the one before it if that was different."""
    if (before := await get(tx, name)) == value:
        return None
    await put(tx, name, value)
    return before

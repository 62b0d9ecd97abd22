"""Closing tables to other roles. Supabase, for one, would serve them to anybody over HTTP."""

from collections.abc import Collection

from guildle.storage.engine.database import Connection

# Writes statements only for tables that are still open, since altering one waits for all who are using it.
_CLOSING_STATEMENTS = """
    WITH ours AS (
        SELECT oid, relowner, relacl, relrowsecurity FROM pg_class
        WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
            AND relname = ANY($1::text[]) AND pg_has_role(relowner, 'USAGE')
    )
    SELECT format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', oid::regclass) FROM ours
    WHERE NOT relrowsecurity
    UNION
    SELECT format(
        'REVOKE ALL ON %s FROM %s CASCADE',
        oid::regclass,
        CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    )
    FROM ours, aclexplode(relacl) WHERE grantee <> relowner
"""


async def close_to_others(tx: Connection, tables: Collection[str]) -> None:
    """With row-level security and no policy, even a later grant shows others no rows. The owner is exempt."""
    for (statement,) in await tx.run(_CLOSING_STATEMENTS, [table.lower() for table in tables]):
        await tx.run(statement)

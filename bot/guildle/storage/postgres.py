"""PostgreSQL, for several processes or machines. It runs the same SQL as SQLite."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from typing import Any

import asyncpg

from guildle.storage.address import UNREADABLE, PostgresAddress
from guildle.storage.database import Row, StorageError, Transaction

_POOL_SIZE = 5  # for reading, and as many for writing
_WAIT_SECONDS = 10  # for a connection, or for a lock
_STATEMENT_SECONDS = 120
_BATCH = 5000


class PostgresTransaction:
    def __init__(self, raw: Any, name: str) -> None:
        self._raw = raw
        self._name = name

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        with _explained(self._name):
            rows: list[Row] = await self._raw.fetch(sql, *arguments)
            return rows

    async def lock(self, key: int) -> None:
        await self.run("SELECT pg_advisory_xact_lock($1)", key)

    async def scan(self, table: str) -> AsyncIterator[Sequence[Row]]:
        with _explained(self._name):
            cursor = await self._raw.cursor(f"SELECT * FROM {table}")
            while rows := await cursor.fetch(_BATCH):
                yield rows

    async def load(self, table: str, rows: Sequence[Row]) -> None:
        with _explained(self._name):
            columns = (await self._raw.prepare(f"SELECT * FROM {table}")).get_attributes()
            # SQLite hands back its booleans as numbers.
            fields = [(column.name, column.type.name == "bool") for column in columns]
            records = [[bool(row[name]) if flag else row[name] for name, flag in fields] for row in rows]
            await self._raw.copy_records_to_table(table, records=records)


class _Pool:
    """It connects as needed, so it heals by itself after the server has been away."""

    def __init__(self, address: PostgresAddress) -> None:
        self._name = address.name
        self.raw = asyncpg.create_pool(
            address.dsn,
            min_size=0,
            max_size=_POOL_SIZE,
            timeout=_WAIT_SECONDS,
            command_timeout=_STATEMENT_SECONDS,
            server_settings={
                **address.extras,
                "lock_timeout": f"{_WAIT_SECONDS}s",
                # Or a machine that died in mid-transaction would hold its locks for hours.
                "idle_in_transaction_session_timeout": f"{_STATEMENT_SECONDS}s",
                "application_name": "guildle",
            },
            reset=_leave_as_is,
        )

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        with _explained(self._name):
            async with self.raw.acquire(timeout=_WAIT_SECONDS) as raw:
                return await PostgresTransaction(raw, self._name).run(sql, *arguments)

    @asynccontextmanager
    async def transaction(self, **options: Any) -> AsyncIterator[Transaction]:
        with _explained(self._name):
            async with self.raw.acquire(timeout=_WAIT_SECONDS) as raw, raw.transaction(**options):
                yield PostgresTransaction(raw, self._name)


class PostgresDatabase:
    def __init__(self, address: PostgresAddress) -> None:
        self.name = address.name
        self.reader, self._writer = _Pool(address), _Pool(address)

    async def open(self, *, create: bool) -> None:
        """The database itself is the operator's to create."""
        await self.reader.raw
        await self._writer.raw
        try:
            await self.reader.run("SELECT 1")
        except ValueError:
            raise StorageError(UNREADABLE) from None

    async def claim(self) -> None:
        """Nothing to set up."""

    def transaction(self, *, brief: bool = False) -> AbstractAsyncContextManager[Transaction]:
        return self._writer.transaction()

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self.reader.transaction(isolation="repeatable_read", readonly=True)

    async def tables(self) -> set[str]:
        rows = await self.reader.run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {row[0] for row in rows}

    async def close(self) -> None:
        with suppress(TimeoutError):  # asyncpg then drops the connections instead
            async with asyncio.timeout(_WAIT_SECONDS):
                await asyncio.gather(self.reader.raw.close(), self._writer.raw.close())


async def _leave_as_is(connection: object) -> None:
    """Nothing outlives a transaction here, so asyncpg's reset would be a wasted round trip."""


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        # Only the first line: PostgreSQL's details quote the failing row, secret word and all.
        reason = str(error).partition("\n")[0] or "it did not answer in time"
        raise StorageError(f"Cannot use the database {name}: {reason}.") from None

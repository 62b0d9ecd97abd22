"""PostgreSQL, for several processes or machines. It runs the same SQL as SQLite."""

import asyncio
import logging
import re
import ssl
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from typing import Any

import asyncpg

from guildle.storage.engine.address import UNREADABLE, PostgresAddress
from guildle.storage.engine.database import (
    Deadlock,
    Dialect,
    Keyed,
    Row,
    StatementError,
    StorageError,
    Transaction,
    identifier,
)
from guildle.storage.engine.postgres_privacy import close_to_others
from guildle.storage.engine.postgres_security import trusting_the_system

log = logging.getLogger(__name__)

_WRITERS, _REPORT_READERS, _KEYED_READERS = 5, 3, 2
_WAIT_SECONDS = 8  # for a connection, or for an answer that takes no work
_HOST_SECONDS = 3  # before the next of several hosts is tried
_LOCK_SECONDS = 5
_STATEMENT_SECONDS = 120
_MIGRATION_SECONDS = 24 * 3600  # asyncpg cannot lift its limit for one statement, only raise it
_BATCH = 5000
_SETTINGS = {
    "lock_timeout": f"{_LOCK_SECONDS}s",
    # Or a machine that died in mid-transaction would hold its locks for hours.
    "idle_in_transaction_session_timeout": f"{_STATEMENT_SECONDS}s",
    "application_name": "guildle",
    "row_security": "off",  # a role that does not own the tables gets an error, instead of no rows
}
# The SQLSTATEs that blame the statement. A missing privilege (42501) is the operator's to mend.
_MISTAKE = re.compile("0A|21|22|23|25P02|2B|42(?!501)|54")
_FAILURES = asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError
_REFERENCES = """
    SELECT child.relname, parent.relname FROM pg_constraint
    JOIN pg_class child ON child.oid = conrelid JOIN pg_class parent ON parent.oid = confrelid
    JOIN pg_namespace ON pg_namespace.oid = connamespace WHERE contype = 'f' AND nspname = current_schema()
"""


class PostgresTransaction:
    def __init__(self, raw: Any, name: str, seconds: int | None = None) -> None:
        self._raw = raw
        self._seconds = seconds
        self._name = name

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        seconds = _WAIT_SECONDS if isinstance(sql, Keyed) else self._seconds or _STATEMENT_SECONDS
        with _explained(self._name), _mistakes(), _answering_within(seconds, self._raw):
            # asyncpg refuses a subclass of str, such as Keyed.
            rows: list[Row] = await self._raw.fetch(str(sql), *arguments, timeout=_MIGRATION_SECONDS)
            return rows

    async def lock(self, key: int) -> None:
        with _explained(self._name), _answering_within(self._seconds or _WAIT_SECONDS, self._raw):
            await self.run("SELECT pg_advisory_xact_lock($1)", key)

    async def close_to_others(self, tables: Collection[str]) -> None:
        await close_to_others(self, tables)

    async def scan(self, table: str) -> AsyncIterator[Sequence[Row]]:
        # asyncpg's own cursors leave a named statement behind, for a pooler's next client to trip over.
        cursor = identifier(f"scan_{table}")
        await self.run(f"DECLARE {cursor} NO SCROLL CURSOR FOR SELECT * FROM {identifier(table)}")
        while rows := await self.run(f"FETCH {_BATCH} FROM {cursor}"):
            yield rows
        await self.run(f"CLOSE {cursor}")

    async def load(self, table: str, rows: Sequence[Row]) -> None:
        with _explained(self._name):
            columns = (await self._raw.prepare(f"SELECT * FROM {identifier(table)}")).get_attributes()
            if [column.name for column in columns] != list(rows[0].keys()):
                raise StorageError(f"The columns of {table} are not Guildle's, so it cannot be copied.")
            # SQLite hands back its booleans as numbers.
            fields = [(column.name, column.type.name == "bool") for column in columns]
            records = [[bool(row[name]) if flag else row[name] for name, flag in fields] for row in rows]
            await self._raw.copy_records_to_table(table, records=records)


class _Pool:
    """Connections that are made as needed, so that the bot recovers after the server has been away."""

    def __init__(self, name: str, size: int) -> None:
        self._name, self._size = name, size
        self._raw: Any = None
        self._opening = ""

    async def open(self, options: dict[str, Any], settings: dict[str, str], *, pooled: bool) -> None:
        """Behind a pooler each transaction may get another session, so nothing may be left in one."""
        if pooled:
            calls = (
                f"set_config({_literal(name)}, {_literal(value)}, true)" for name, value in settings.items()
            )
            self._opening = f"SELECT {', '.join(calls)}"
        self._raw = await asyncpg.create_pool(
            min_size=0,
            max_size=self._size,
            reset=_leave_as_is,
            **options,
            **({"statement_cache_size": 0} if pooled else {"server_settings": settings}),
        )

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        if self._opening:
            async with self.transaction() as tx:
                return await tx.run(sql, *arguments)
        with _explained(self._name):
            async with self._raw.acquire(timeout=_WAIT_SECONDS) as raw:
                return await PostgresTransaction(raw, self._name).run(sql, *arguments)

    @asynccontextmanager
    async def transaction(self, seconds: int | None = None, mode: str = "") -> AsyncIterator[Transaction]:
        with _explained(self._name):
            async with self._raw.acquire(timeout=_WAIT_SECONDS) as raw:
                try:
                    with _answering_within(_WAIT_SECONDS, raw):
                        await raw.execute(f"BEGIN {mode}; {self._opening}")
                    yield PostgresTransaction(raw, self._name, seconds)
                    with _answering_within(seconds or _WAIT_SECONDS, raw):
                        await raw.execute("COMMIT")
                except BaseException:
                    # If the connection has gone, so has the transaction.
                    with suppress(*_FAILURES), _answering_within(_WAIT_SECONDS, raw):
                        await raw.execute("ROLLBACK")
                    raise

    async def close(self) -> None:
        if self._raw is not None:
            await self._raw.close()


class _Readers:
    def __init__(self, name: str) -> None:
        self.reports, self.keyed = _Pool(name, _REPORT_READERS), _Pool(name, _KEYED_READERS)

    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        return await (self.keyed if isinstance(sql, Keyed) else self.reports).run(sql, *arguments)


class PostgresDatabase:
    dialect: Dialect = "postgres"

    def __init__(self, address: PostgresAddress) -> None:
        self.name = address.name
        self.reader, self._writer = _Readers(self.name), _Pool(self.name, _WRITERS)
        self._pools = self.reader.reports, self.reader.keyed, self._writer
        self._address = address

    async def open(self, *, create: bool) -> None:
        """``create`` changes nothing here, as only the host can create a PostgreSQL database."""
        options: dict[str, Any] = {"command_timeout": _STATEMENT_SECONDS}
        try:
            with _explained(self.name):
                if self._address.tls.get("sslrootcert") == "system":
                    options["ssl"] = trusting_the_system(self._address.tls)
                pooled, settings = await self._survey(options)
        except ValueError:
            raise StorageError(UNREADABLE) from None
        for pool in self._pools:
            await pool.open(options | {"connect": self._connect}, settings | _SETTINGS, pooled=pooled)

    async def _connect(self, *_: object, **options: Any) -> Any:
        """Try the hosts in turn. Left to itself, asyncpg would spend the whole wait on a silent one."""
        *earlier, last = self._address.dsns
        for dsn in earlier:
            with suppress(OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched):
                return await asyncpg.connect(dsn, timeout=_HOST_SECONDS, **options)
        return await asyncpg.connect(last, timeout=_WAIT_SECONDS, **options)

    async def _survey(self, options: dict[str, Any]) -> tuple[bool, dict[str, str]]:
        """Whether a pooler is in between, and which of the address's extras are the server's settings."""
        extras, settings = self._address.extras, {}
        raw = await self._connect(**options, statement_cache_size=0)
        try:
            async with raw.transaction():
                # A pooler greets its clients with a process id of its own making.
                pooled = raw.get_server_pid() != await raw.fetchval("SELECT pg_backend_pid()")
                for name, value in extras.items():
                    if "." in name or await raw.fetchval(
                        "SELECT current_setting($1, true) IS NOT NULL", name
                    ):
                        settings[name] = value
        finally:
            await raw.close(timeout=_WAIT_SECONDS)
        if ignored := extras.keys() - settings.keys():
            log.info("Ignoring these parameters of the database's address: %s", ", ".join(sorted(ignored)))
        return pooled or self._address.says_pooled, settings

    async def claim(self) -> None:
        """Unlike SQLite, PostgreSQL needs no preparing before it is written to."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        return self._writer.transaction()

    @asynccontextmanager
    async def migration(self) -> AsyncIterator[Transaction]:
        async with self._writer.transaction(_MIGRATION_SECONDS) as tx:
            await tx.run("SET LOCAL statement_timeout = 0")  # hosting providers set a short one
            yield tx

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self.reader.reports.transaction(mode="ISOLATION LEVEL REPEATABLE READ READ ONLY")

    async def tables(self) -> set[str]:
        rows = await self.reader.run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {row[0] for row in rows}

    async def references(self) -> set[tuple[str, str]]:
        return {(child, parent) for child, parent in await self.reader.run(_REFERENCES)}

    async def close(self) -> None:
        with suppress(TimeoutError):  # asyncpg then drops the connections instead
            async with asyncio.timeout(_WAIT_SECONDS):
                await asyncio.gather(*(pool.close() for pool in self._pools))


def _literal(text: str) -> str:
    return "E'{}'".format(text.replace("\\", "\\\\").replace("'", "''"))


async def _leave_as_is(connection: object) -> None:
    """Nothing outlives a transaction here, so asyncpg's reset would be a wasted round trip."""


@contextmanager
def _answering_within(seconds: float, raw: Any) -> Iterator[None]:
    """Drop a connection that is silent for too long. asyncpg's own limit would wait for a frozen server."""
    loop = asyncio.get_running_loop()
    alarm = loop.call_later(seconds, raw.terminate)
    try:
        yield
    except _FAILURES:
        if loop.time() >= alarm.when():
            raise TimeoutError from None
        raise
    finally:
        alarm.cancel()


@contextmanager
def _mistakes() -> Iterator[None]:
    """The driver's error is never chained: its details quote the failing row, secret word and all."""
    try:
        yield
    except asyncpg.DataError as error:  # even its first line quotes the value
        argument = re.match(r"invalid input for query argument \$\d+", str(error))
        raise StatementError(argument[0] if argument else type(error).__name__) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        reason = str(error).partition("\n")[0]
        if _MISTAKE.match(getattr(error, "sqlstate", None) or "") or reason.startswith("the server expects"):
            raise StatementError(reason) from None
        raise


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        # Only the first line: PostgreSQL's details quote the failing row, secret word and all.
        reason = str(error).partition("\n")[0] or "it did not answer in time"
        if isinstance(error, ssl.SSLCertVerificationError):
            reason = (
                f"its certificate is not trusted ({error.verify_message.rstrip('.')}). "
                "If your provider has a root certificate of its own, add sslrootcert=FILE to the address"
            )
        elif isinstance(error, FileNotFoundError):
            reason = "a certificate, key or socket that the address calls for does not exist"
        kind = Deadlock if isinstance(error, asyncpg.DeadlockDetectedError) else StorageError
        raise kind(f"Cannot use the database {name}: {reason}.") from None

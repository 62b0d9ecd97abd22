"""What the rest of the bot needs from a database, whichever one it is."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from typing import Any, Literal, Protocol, TypeVar

from guildle.game.errors import Failure

Dialect = Literal["sqlite", "postgres"]
Result = TypeVar("Result")

_DEADLOCK_RETRIES = 2


class StorageError(Failure):
    """The database cannot be used just now. The message is one line, with no data or password in it."""


class Deadlock(StorageError):
    """Two transactions waited for each other, and this one was undone."""


class StatementError(Exception):
    """A bug: a statement is wrong, or breaks a constraint. Its message has no data or password either."""


class Keyed(str):
    """A statement that finds each row by a key, and so never queues behind a report.

    In a transaction, SQLite runs it on the event loop.

    Each is a module-level constant in ``guildle.storage``, where a test finds it and reads its query plan.
    """


class Row(Protocol):
    def __getitem__(self, key: str | int, /) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...

    def keys(self) -> Any: ...


class Connection(Protocol):
    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        """Run one statement, whose parameters are written $1, $2, and return its rows."""


class Transaction(Connection, Protocol):
    async def lock(self, key: int) -> None:
        """Hold off other transactions that lock this id, where there is no row to lock."""

    async def close_to_others(self, tables: Collection[str]) -> None:
        """Let nobody but their owner use these tables."""

    def scan(self, table: str) -> AsyncIterator[Sequence[Row]]:
        """A whole table, a batch at a time."""

    async def load(self, table: str, rows: Sequence[Row]) -> None:
        """Insert rows that were scanned from either kind of database."""


class Database(Protocol):
    name: str  # safe to print
    dialect: Dialect

    @property
    def reader(self) -> Connection:
        """Sees committed data, and never waits for a writer."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """All or nothing, and on disk when the block ends. Await only the database inside it."""

    def migration(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that may take long and rebuild tables, but may not leave a reference broken."""

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """Reads that all see the same moment, while others go on writing."""

    async def open(self, *, create: bool) -> None: ...

    async def tables(self) -> set[str]: ...

    async def references(self) -> set[tuple[str, str]]:
        """Each foreign key's table, with the table that it points to."""

    async def claim(self) -> None:
        """Get ready to write, now that the database is known to be ours or empty."""

    async def close(self) -> None: ...


async def retrying_deadlocks(work: Callable[[], Awaitable[Result]]) -> Result:
    for _ in range(_DEADLOCK_RETRIES):
        with suppress(Deadlock):
            return await work()
    return await work()


@contextmanager
def for_the_operator(problem: str) -> Iterator[None]:
    """Report a failed statement to the host in one line, where the database is likelier at fault than we."""
    try:
        yield
    except StatementError as error:
        raise StorageError(f"{problem}: {error}.") from None


def identifier(name: str) -> str:
    """A table's or column's name as either database needs it in a statement."""
    return '"{}"'.format(name.replace('"', '""'))

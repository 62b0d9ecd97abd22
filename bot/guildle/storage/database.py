"""What the rest of the bot needs from a database, whichever one it is."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol


class StorageError(Exception):
    """The database cannot be used just now. The message is one line for the operator."""


class Row(Protocol):
    def __getitem__(self, key: str | int, /) -> Any: ...

    def keys(self) -> Any: ...


class Connection(Protocol):
    async def run(self, sql: str, *arguments: object) -> Sequence[Row]:
        """Run one statement, whose parameters are written $1, $2, and return its rows."""

    async def lock(self, key: int) -> None:
        """Hold off other transactions that lock this id, where there is no row to lock."""


class Database(Protocol):
    name: str  # safe to print

    @property
    def reader(self) -> Connection:
        """Sees committed data, and never waits for a writer."""

    def transaction(self) -> AbstractAsyncContextManager[Connection]:
        """All or nothing, and on disk when the block ends. Await nothing else inside it."""

    async def tables(self) -> set[str]: ...

    async def claim(self) -> None:
        """Set the database up for our use, now that it is known to be ours or empty."""

    async def close(self) -> None: ...

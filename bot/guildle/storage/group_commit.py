"""Letting transactions that are waiting together share one commit, and so one flush to disk.

The first of a batch begins a real transaction, and queues the commit behind everyone who is already
waiting. Each of those runs in a savepoint of its own, so its failure undoes nobody else's work. Nobody
leaves their block until the commit is on disk.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from guildle.storage.database import StorageError, Transaction
from guildle.storage.sqlite_connection import SqliteConnection


@dataclass
class _Batch:
    size: int = 0
    failure: StorageError | None = None


class GroupCommit:
    def __init__(self, writer: SqliteConnection) -> None:
        self._writer = writer
        self._turn = asyncio.Lock()  # first come, first served
        self._open: tuple[_Batch, asyncio.Task[None]] | None = None
        self._last_refusal: StorageError | None = None

    @asynccontextmanager
    async def transaction(self, *, inline: bool) -> AsyncIterator[Transaction]:
        """Beginning and committing can wait, on a lock or on the disk, so they are never inline."""
        refusal_on_arrival = self._last_refusal
        async with self._turn:
            if self._last_refusal is not refusal_on_arrival:  # or each would wait out the same lock in turn
                raise StorageError(str(self._last_refusal))
            if self._open is None:
                new = _Batch()
                self._open = new, asyncio.create_task(self._commit(new))
            batch, commit = self._open
            savepoint = f"part{batch.size}" if batch.size else None
            batch.size += 1
            try:
                if not savepoint:
                    await self._begin()
                self._writer.inline = inline
                if savepoint:
                    await self._writer.run(f"SAVEPOINT {savepoint}")
                yield self._writer
            except BaseException as error:  # cancellation too
                await self._undo(batch, savepoint, error)
                raise
            finally:
                self._writer.inline = False
        await asyncio.shield(commit)
        if batch.failure:
            raise StorageError(str(batch.failure))

    async def finish(self) -> None:
        """Wait for what is under way."""
        while self._open:
            await asyncio.wait([self._open[1]])

    async def _begin(self) -> None:
        try:
            await self._writer.run("BEGIN IMMEDIATE")
        except StorageError as error:
            self._last_refusal = error
            raise

    async def _undo(self, batch: _Batch, savepoint: str | None, cause: BaseException) -> None:
        # After a full disk or an I/O error, SQLite may already have rolled back the whole batch.
        if savepoint and not isinstance(cause, StorageError):
            try:
                await self._writer.run(f"ROLLBACK TO {savepoint}")
            except StorageError as error:
                cause = error
            else:
                return
        await self._abandon(batch, cause)

    async def _commit(self, batch: _Batch) -> None:
        async with self._turn:
            if batch.failure:
                return
            try:
                await self._writer.run("COMMIT")
                self._open = None
            except BaseException as error:
                await self._abandon(batch, error)
                if not isinstance(error, Exception):
                    raise

    async def _abandon(self, batch: _Batch, cause: BaseException) -> None:
        batch.failure = cause if isinstance(cause, StorageError) else StorageError("A write was rolled back.")
        self._open = None
        await self._writer.rollback()

"""Letting transactions that are waiting together share one commit, and so one flush to disk.

The first of a batch begins a real transaction, and queues the commit behind everyone who is already
waiting. Each of those runs in a savepoint of its own, so its failure undoes nobody else's work. Nobody
leaves their block until the commit is on disk.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from guildle.storage.engine.database import StatementError, StorageError, Transaction
from guildle.storage.engine.sqlite_connection import SqliteConnection

BATCH_LIMIT = 8  # so that one batch's replies go out while the next is being flushed


@dataclass
class _Batch:
    size: int = 0
    over: asyncio.Event = field(default_factory=asyncio.Event)
    failure: StorageError | None = None


class GroupCommit:
    def __init__(self, writer: SqliteConnection) -> None:
        self._writer = writer
        self._turn = asyncio.Lock()  # first come, first served
        self._batch: _Batch | None = None
        self._commits: set[asyncio.Task[None]] = set()
        self._last_refusal: StorageError | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        refusal_on_arrival = self._last_refusal
        async with self._turn:
            if self._last_refusal is not refusal_on_arrival:  # another program has the file locked
                raise StorageError(str(self._last_refusal))
            if self._batch and self._batch.size == BATCH_LIMIT:
                await self._commit(self._batch)
            batch = self._batch or self._new_batch()
            savepoint = f"part{batch.size}" if batch.size else None
            batch.size += 1
            try:
                await (self._writer.savepoint(savepoint) if savepoint else self._begin())
                yield self._writer
            except BaseException as error:  # cancellation too
                await self._undo(batch, savepoint, error)
                raise
        await batch.over.wait()
        if batch.failure:
            raise StorageError(str(batch.failure))

    async def finish(self) -> None:
        """Wait for the commits that are under way."""
        while self._commits:
            await asyncio.wait(self._commits)

    def _new_batch(self) -> _Batch:
        async def commit_in_turn() -> None:
            async with self._turn:
                if self._batch is batch:
                    await self._commit(batch)

        batch = self._batch = _Batch()
        task = asyncio.create_task(commit_in_turn())
        self._commits.add(task)
        task.add_done_callback(self._commits.discard)
        return batch

    async def _begin(self) -> None:
        try:
            await self._writer.begin()
        except StorageError as error:
            self._last_refusal = error
            raise

    async def _undo(self, batch: _Batch, savepoint: str | None, cause: BaseException) -> None:
        # After a full disk or an I/O error, SQLite may already have rolled back the whole batch.
        if savepoint and not isinstance(cause, StorageError):
            try:
                await self._writer.run(f"ROLLBACK TO {savepoint}")
            except (StatementError, StorageError) as error:
                cause = error
            else:
                return
        await self._abandon(batch, cause)

    async def _commit(self, batch: _Batch) -> None:
        try:
            await self._writer.run("COMMIT")
        except BaseException as error:
            await self._abandon(batch, error)
            if not isinstance(error, Exception):
                raise
        self._batch = None
        batch.over.set()

    async def _abandon(self, batch: _Batch, cause: BaseException) -> None:
        batch.failure = cause if isinstance(cause, StorageError) else StorageError("A write was interrupted.")
        self._batch = None
        batch.over.set()
        await self._writer.rollback()

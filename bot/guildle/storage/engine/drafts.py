"""Writing a file privately, and whole or not at all."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

from guildle.storage.engine.database import StorageError

_PREFIX = "guildle-unfinished-"  # in plain sight, since a kill leaves it behind
_TRIES = 5


@asynccontextmanager
async def whole_file(file: Path) -> AsyncIterator[Path]:
    """A path to write to. It takes the file's place once the block has ended well."""
    try:
        with scratch_folder(file.parent) as folder:
            yield (draft := folder / "draft")
            await asyncio.to_thread(_put_in_place, draft, file)
    except OSError as error:
        raise StorageError(f"Cannot write {file}: {error.strerror}.") from error


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A private folder for the length of the block, by default among the system's temporary files."""
    sweep(parent)
    with ExitStack() as stack:
        # Until a new folder is locked, another process may sweep it away. Another is then made.
        for tries_left in reversed(range(_TRIES)):
            made = tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True)
            folder = Path(stack.enter_context(made)).absolute()
            try:
                stack.enter_context(_locked(folder))
                break
            except OSError:
                if not tries_left:
                    raise
        yield folder


def sweep(parent: Path | None = None) -> None:
    """Delete the scratch folders whose processes were killed."""
    for folder in (parent or Path(tempfile.gettempdir())).glob(f"{_PREFIX}*"):
        with suppress(OSError):  # it is in use, or is another user's
            if not folder.is_symlink():
                with _locked(folder):  # held while deleting, or its maker could lock it and start writing
                    shutil.rmtree(folder, ignore_errors=True)
                if os.name == "nt":  # which cannot delete the lock's file while that is open
                    (folder / "lock").unlink()
                    folder.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Mark the folder as in use, or raise OSError if it is. The mark ends when its process does.

    It is a SQLite lock, since Python has no other file lock that works on every system.
    """
    try:
        lock = sqlite3.connect(folder / "lock", timeout=0)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        raise OSError(None, str(error)) from error
    with closing(lock):
        (folder / "lock").stat()  # fails if the folder was swept between opening the file and locking it
        yield


def _put_in_place(draft: Path, file: Path) -> None:
    draft.chmod(0o600)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
    if os.name == "posix":  # Windows cannot open a folder
        descriptor = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

"""Where the games are, so that an empty or abandoned database is never taken for the real one."""

import glob
import os
import sqlite3
from contextlib import closing, suppress
from datetime import date
from enum import IntEnum, auto
from pathlib import Path

from guildle.storage.engine.address import read_address
from guildle.storage.engine.connect import connect
from guildle.storage.engine.database import Database, StorageError
from guildle.storage.engine.migrations import LEDGER
from guildle.storage.engine.sqlite_connection import log_of, open_file

_DEFAULT = Path("guildle.db")
#: Names the database that the bot last ran on, when that is not the default one beside it.
_NOTE = Path("guildle.db.abandoned")
# A player who is deleted leaves an erasure, so this stays true once it is true.
_PLAYED = f"SELECT 1 FROM {LEDGER} WHERE EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM erasures)"


class _Holds(IntEnum):
    NOTHING = auto()
    TABLES = auto()
    PLAYERS = auto()


async def check_not_lost(url: str) -> None:
    """For the bot's start: refuse an empty stand-in, and leave word of which database is in use."""
    await check_not_a_stand_in(url)
    with suppress(OSError):  # the working folder need not be writable
        address = read_address(url)
        if (_DEFAULT.exists() or daily_backups(_DEFAULT)) and not _is_default(address):
            _NOTE.write_text(str(address) if isinstance(address, Path) else address.name, "utf-8")
        else:
            _NOTE.unlink(missing_ok=True)


async def check_not_a_stand_in(url: str) -> None:
    """Refuse a database that nobody has played on, if its backups or the working folder have games."""
    address = read_address(url)
    if isinstance(address, Path):
        check_against_backups(address)
        if _look_into(address) in (_Holds.PLAYERS, None):
            return
    nearby = [*Path().glob("*.db"), *sorted(Path().glob("*.backups/*.db"), reverse=True)]
    if not (played := [file for file in nearby if _look_into(file) is _Holds.PLAYERS]):
        return
    if not isinstance(address, Path):
        async with connect(url, create=False) as database:
            if await _is_played(database):
                return
    raise StorageError(
        f"{address if isinstance(address, Path) else address.name} holds no games, but {played[0]} does. "
        "Correct DATABASE_URL, or bring them over with guildle copy. To start afresh instead, move "
        f"{', '.join(sorted({file.parts[0] for file in played}))} out of {Path.cwd()}."
    )


def check_against_backups(path: Path) -> None:
    """Refuse a file that has lost what its backups hold, since they would expire."""
    if (holds := _look_into(path)) in (_Holds.PLAYERS, None):
        return
    copies = [*upgrade_backups(path), *daily_backups(path)]
    best = max(reversed(copies), key=lambda copy: _look_into(copy) or 0, default=None)
    if best and holds and (_look_into(best) or _Holds.TABLES) > holds:
        state = "is empty. Move it away, and restore it" if path.exists() else "is missing. Restore it"
        places = {copy if copy.suffix == ".bak" else copy.parent for copy in copies}
        raise StorageError(
            f'{path} {state}: guildle copy "{best}" "{path}". '
            f"To start afresh instead, move {', '.join(sorted(map(str, places)))} away."
        )


def check_not_abandoned(url: str) -> None:
    """A command that is typed beside a service does not see the service's settings."""
    if _is_default(read_address(url)) and (in_use := _noted()):
        raise StorageError(
            f"The bot last ran on {in_use}, not on {_DEFAULT}. Give this command the bot's DATABASE_URL; "
            f"under systemd, run it through guildle-service. If {_DEFAULT} is right, delete {_NOTE}."
        )


async def predecessor_of(database: Database) -> Path | None:
    """The file that the bot left for this database."""
    return _DEFAULT if _noted() == database.name and await _is_played(database) else None


def backup_folder(path: Path) -> Path:
    return Path(f"{path}.backups")


def daily_backups(path: Path) -> list[Path]:
    """The copies of the database at this path, oldest first. Each is named YYYY-MM-DD.db."""
    copies = []
    for file in backup_folder(path).glob("????-??-??.db"):
        with suppress(ValueError, OSError):
            if date.fromisoformat(file.stem) and file.is_file():
                copies.append(file)
    return sorted(copies)


def upgrade_backups(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{glob.escape(path.name)}.format*.bak"))


def _is_default(address: object) -> bool:
    return isinstance(address, Path) and address.resolve() == _DEFAULT.resolve()


def _noted() -> str | None:
    with suppress(OSError):
        return _NOTE.read_text("utf-8")
    return None


async def _is_played(database: Database) -> bool:
    return {LEDGER, "erasures"} <= await database.tables() and bool(await database.reader.run(_PLAYED))


def _look_into(file: Path) -> _Holds | None:
    """None for a file that is damaged or not ours, which opening it will explain."""
    if not os.path.lexists(file):
        return _Holds.NOTHING
    # Only a connection that may write removes the log that reading creates.
    mode = "ro" if os.path.lexists(log_of(file)) else "rw"
    with suppress(sqlite3.Error), closing(open_file(file, mode)) as database:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
            return _Holds.NOTHING
        return _Holds.PLAYERS if database.execute(_PLAYED).fetchall() else _Holds.TABLES
    return None

"""Where the games are, so that an empty or abandoned database is never taken for the real one."""

import glob
import os
import sqlite3
from contextlib import closing, suppress
from datetime import date
from enum import IntEnum
from pathlib import Path

from guildle.storage.engine.address import read_address
from guildle.storage.engine.connect import connect
from guildle.storage.engine.database import Database, StorageError
from guildle.storage.engine.migrations import LEDGER, recognise, shipped
from guildle.storage.engine.sqlite_connection import is_locked_by_another, log_of, open_file

_DEFAULT = Path("guildle.db")
# Names the database that the bot last ran on from this folder, unless that was the default one.
_NOTE = Path("guildle.db.elsewhere")
# Whether anyone has ever played. Deleting every player does not undo that, as each leaves an erasure.
_PLAYED = f"SELECT 1 FROM {LEDGER} WHERE EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM erasures)"


class _Holds(IntEnum):
    NOTHING = 0
    UNKNOWN = 1  # the file is damaged or not ours, which opening it will explain
    TABLES = 2
    PLAYERS = 3


async def check_not_lost(url: str) -> None:
    """For the bot's start: refuse an empty stand-in, and leave word of which database is in use."""
    await check_not_a_stand_in(url)
    address = read_address(url)
    with suppress(OSError):  # the working folder need not be writable
        if _is_default(address):
            _NOTE.unlink(missing_ok=True)
        elif not is_locked_by_another(_DEFAULT):  # a second bot that runs on it has not abandoned it
            _NOTE.write_text(str(address) if isinstance(address, Path) else address.name, "utf-8")


async def check_not_a_stand_in(url: str) -> None:
    """Refuse a database that nobody has played on, if the working folder knows of games elsewhere."""
    if isinstance(path := read_address(url), Path):
        check_against_backups(path)
        name, played = str(path), _look_into(path) in (_Holds.PLAYERS, _Holds.UNKNOWN)
    else:
        async with connect(url, create=False) as database:
            await recognise(database, shipped()[-1].version)
            name, played = database.name, await _is_played(database)
    if played:
        return
    nearby = [*Path().glob("*.db"), *sorted(Path().glob("*.backups/*.db"), reverse=True)]
    if files := [file for file in nearby if _look_into(file) is _Holds.PLAYERS]:
        clue, in_the_way = f"{files[0]} does", sorted({file.parts[0] for file in files})
    elif (last := _noted()) and last != name and _may_hold_games(last):
        clue, in_the_way = f"the bot last ran on {last}", [str(_NOTE)]
    else:
        return
    raise StorageError(
        f"{name} holds no games, but {clue}. Correct DATABASE_URL, or bring them over with guildle copy. "
        f"To start afresh instead, move {', '.join(in_the_way)} out of {Path.cwd()}. "
        "A second bot needs a folder of its own."
    )


def check_against_backups(path: Path) -> None:
    """Refuse a file that has lost what its backups hold, since they would expire."""
    if (holds := _look_into(path)) in (_Holds.PLAYERS, _Holds.UNKNOWN):
        return
    copies = [*upgrade_backups(path), *daily_backups(path)]
    best = max(reversed(copies), key=_look_into, default=None)  # the newest of the fullest
    if best and _look_into(best) > holds:
        state = "is empty. Move it away, and restore it" if path.exists() else "is missing. Restore it"
        places = {copy if copy.suffix == ".bak" else copy.parent for copy in copies}
        raise StorageError(
            f'{path} {state}: guildle copy "{best}" "{path}". '
            f"To start afresh instead, move {', '.join(sorted(map(str, places)))} away."
        )


def check_not_abandoned(url: str) -> None:
    """Refuse the default file if the bot has left it. A typed command may lack the bot's settings."""
    if _is_default(read_address(url)) and (in_use := _noted()):
        raise StorageError(
            f"The bot last ran on {in_use}, not on {_DEFAULT}. Give this command the bot's DATABASE_URL; "
            f"under systemd, run it through guildle-service. If {_DEFAULT} is right, delete {_NOTE}."
        )


async def predecessor_of(database: Database) -> Path | None:
    """The default file, if the bot has left it and the games have arrived in this database."""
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


def _may_hold_games(name: str) -> bool:
    """A PostgreSQL database is assumed to, since the note keeps no password with which to look."""
    return "://" in name or _look_into(Path(name)) is _Holds.PLAYERS


def _look_into(file: Path) -> _Holds:
    if not os.path.lexists(file):
        return _Holds.NOTHING
    # Reading creates SQLite's log file if there is none, and only a connection that may write removes it.
    mode = "ro" if os.path.lexists(log_of(file)) else "rw"
    with suppress(sqlite3.Error), closing(open_file(file, mode)) as database:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
            return _Holds.NOTHING
        return _Holds.PLAYERS if database.execute(_PLAYED).fetchall() else _Holds.TABLES
    return _Holds.UNKNOWN

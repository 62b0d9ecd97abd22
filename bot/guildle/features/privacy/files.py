"""Data as files: a player's as JSON, a server's as CSV."""

import csv
import io
import json
import tempfile
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from guildle.features.privacy.results import ExportFile, PlayerData
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game
from guildle.game.kinds import Daily
from guildle.game.people import plain
from guildle.game.record import Result
from guildle.game.standings import Source

CSV_HEADER = "date,source,player,discord_id,result,guesses,hints,hard_mode,points,language\r\n"
_UPLOAD_LIMIT = 10 << 20


def player_file(data: PlayerData) -> ExportFile:
    player, erasure = data.player, data.erasure
    settings = "hard_mode", "high_contrast", "show_words", "timezone", "reminder_hour", "board", "language"
    content = {
        "discord_id": player and str(player.id),
        "settings": player and {name: getattr(player, name) for name in settings},
        "servers": [{"id": str(server), "your_name": name} for server, name in data.names.items()],
        "left_off_boards": [
            {"server": str(server), "source": source, "date": day or "all"}
            for server, source, day in data.removals
        ],
        "games": [_game(game) for game in data.games],
        "challenges_set": [
            {"word": None if challenge.race else challenge.secret, "at": _time(challenge.created_at)}
            for challenge in data.challenges
        ],
        "coop_guesses": data.coop_guesses,
        "nyt_results": [
            {"date": result.day, "won": result.won, "guesses": result.turns, "hard_mode": result.hard}
            for result in data.nyt_results
        ],
        "nyt_linked_names": data.linked_names,
        "deletion_marker": erasure
        and {"at": _time(erasure.erased_at), "last_puzzle": erasure.played_through},
    }
    text = json.dumps(content, indent=1, ensure_ascii=False, default=str)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "guildle-data.json")).write_bytes(text.encode())
        if (file := for_upload(path)) is None:
            raise Refusal(Reason.EXPORT_TOO_LARGE)
        return file


def csv_rows(source: Source, language: str, results: Sequence[Result]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        (
            result.day,
            source,
            _inert(result.name),
            f"id:{result.player_id}",  # a spreadsheet would round a bare number this long
            "won" if result.won else "lost",
            result.turns,
            result.hints,
            "yes" if result.hard else "no",
            result.points,
            language,
        )
        for result in results
    )
    return text.getvalue()


def for_upload(path: Path) -> ExportFile | None:
    """Zipped if it has to be. None if even that is too large."""
    if path.stat().st_size > _UPLOAD_LIMIT:
        plain_file, path = path, path.with_name(f"{path.name}.zip")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(plain_file, plain_file.name)
    return ExportFile(path.name, path.read_bytes()) if path.stat().st_size <= _UPLOAD_LIMIT else None


def _game(game: Game) -> dict[str, object]:
    return {
        "kind": game.kind,
        "language": game.language,
        "date": game.day if isinstance(game, Daily) else None,
        "word": game.secret if game.started and not game.live else None,
        "guesses": game.guesses,
        "outcome": game.outcome,
        "hard_mode": game.hard,
        "hints": game.hints,
        "points": game.points if game.scored else None,
        "skill": game.skill if isinstance(game, Daily) else None,
        "luck": game.luck if isinstance(game, Daily) else None,
        "started": _time(game.started_at),
        "finished": game.finished_at and _time(game.finished_at),
    }


def _time(instant: int) -> str:
    return datetime.fromtimestamp(instant, UTC).isoformat()


@lru_cache(8192)
def _inert(text: str) -> str:
    """A cell that no spreadsheet runs, even one that splits the line at semicolons."""
    parts = plain(text).split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts
    )

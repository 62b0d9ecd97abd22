"""Data as files: a player's as JSON, a server's as CSV."""

import csv
import json
import tempfile
import zipfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple, TextIO

from guildle.game.challenge import Challenge
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.grid import unpack_grid
from guildle.game.league import Seat
from guildle.game.results import Result
from guildle.game.scales import Measure
from guildle.game.series import NYT, DailyWords
from guildle.game.words import DAILY_LENGTH
from guildle.people.player import Erasure, Player, plain
from guildle.render.squares import squares
from guildle.storage.finals import Line

CSV_HEADER = (
    "date,source,player,discord_id,result,guesses,hints,hard_mode,points,language,"
    "daily,started,finished,skill,luck,score,measure\r\n"
)
_UPLOAD_LIMIT = 10 << 20


@dataclass(frozen=True)
class PlayerData:
    player: Player | None
    names: dict[int, str]  # by server
    removals: list[tuple[int, str, date | None]]
    games: list[Game]
    challenges: list[Challenge]
    coop_guesses: list[str]
    pasted: list[Result]
    linked_names: list[str]
    erasure: Erasure | None
    finals: list[Line]
    seats: list[Seat]


class ExportFile(NamedTuple):
    name: str
    data: bytes


def player_file(data: PlayerData) -> ExportFile:
    player, erasure = data.player, data.erasure
    settings = "hard_mode", "high_contrast", "show_words", "timezone", "reminder_hour", "board", "language"
    content = {
        "discord_id": player and str(player.id),
        "settings": player and {name: getattr(player, name) for name in settings},
        "discord_language": player and player.locale,
        "servers": [{"id": str(server), "your_name": name} for server, name in data.names.items()],
        "left_off_boards": [
            {"server": str(server), "source": source, "date": day or "all"}
            for server, source, day in data.removals
        ],
        "games": [_game(game) for game in data.games],
        "challenges_set": [
            {"word": None if challenge.race else challenge.rules.secret, "at": _time(challenge.created_at)}
            for challenge in data.challenges
        ],
        "coop_guesses": data.coop_guesses,
        "nyt_results": [_pasted(result) for result in data.pasted if result.series == NYT],
        "other_results": [_pasted(result) for result in data.pasted if result.series != NYT],
        "nyt_linked_names": data.linked_names,
        "final_tables": [
            {
                "server": str(line.server_id),
                "series": line.series.code,
                line.period: line.first_day,
                "points": line.points,
            }
            for line in data.finals
        ],
        "league": [
            {"server": str(seat.server_id), "week": seat.week, "division": seat.division, "won": seat.won}
            for seat in data.seats
        ],
        "deletion_marker": erasure
        and {"at": _time(erasure.erased_at), "last_puzzle": erasure.played_through},
    }
    text = json.dumps(content, indent=1, ensure_ascii=False, default=str)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "guildle-data.json")).write_bytes(text.encode())
        if (file := for_upload(path)) is None:
            raise Refusal("That export is too large for Discord, even zipped. Ask whoever hosts me for it.")
        return file


def write_rows(file: TextIO, results: Sequence[Result], private: Collection[int]) -> None:
    """``private`` are the players who keep their skill and luck to themselves."""
    csv.writer(file).writerows(
        (
            result.day,
            result.series.source,
            _inert(result.name),
            f"id:{result.player_id}",  # a spreadsheet would round a bare number this long
            "won" if result.won else "lost",
            _guesses(result),
            result.hints if result.series.has_words else None,
            "yes" if result.hard else "no",
            result.points,
            result.series.language if result.series.has_words else None,
            DailyWords.personal if result.series.personal else DailyWords.shared,
            result.started_at and _time(result.started_at),
            _time(result.ends_at),
            *((None, None) if result.player_id in private else (result.skill, result.luck)),
            _score(result),
            result.series.scale.measure,
        )
        for result in results
    )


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
        "language": game.rules.language,
        "adversary": game.rules.adversary,
        "date": game.compared_on and game.compared_on.day,
        "word": " ".join(game.hidden_words) if game.started and not game.live else None,
        "guesses": game.guesses,
        "outcome": game.outcome,
        "hard_mode": game.hard,
        "hints": game.hints,
        "points": game.points if game.scored else None,
        "skill": game.skill,
        "luck": game.luck,
        "started": _time(game.started_at),
        "finished": game.finished_at and _time(game.finished_at),
    }


def _pasted(result: Result) -> dict[str, object]:
    return {
        "source": result.series.source,
        "date": result.day,
        "won": result.won,
        "guesses": _guesses(result),
        "hard_mode": result.hard,
        "score": _score(result),
        "measure": result.series.scale.measure,
        "grid": [squares(row, high_contrast=False) for row in unpack_grid(result.grid or 0, DAILY_LENGTH)],
    }


def _guesses(result: Result) -> int | None:
    scale = result.series.scale
    return (
        result.turns if scale.measure is Measure.GUESSES and (result.won or not scale.is_open_ended) else None
    )


def _score(result: Result) -> float | None:
    return result.series.scale.as_shown(result.turns) if result.won else None


def _time(instant: int) -> str:
    return datetime.fromtimestamp(instant, UTC).isoformat()


def _inert(text: str) -> str:
    """A cell that no spreadsheet runs, even one that splits the line at semicolons."""
    parts = plain(text).split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts
    )

"""Data as files: a player's as JSON, a server's as CSV. And the replies about deleting it."""

import csv
import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from guildle.game.challenge import Challenge
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.people import Erasure, Player
from guildle.game.record import Result
from guildle.game.standings import Source
from guildle.render.cards import CANCEL, Action, Attachment, Button, Card, Style, Tone
from guildle.render.text import paragraphs, plain

_COLUMNS = "date", "source", "player", "discord_id", "result", "guesses", "hints", "hard_mode", "points"
_UPLOAD_LIMIT = 10 << 20
_MARKER = (
    "One marker stays: a hash of your Discord id, with the time and the last puzzle you started. "
    "It stops that puzzle being replayed, and old results being imported again."
)


@dataclass(frozen=True)
class PlayerData:
    player: Player | None
    names: dict[int, str]  # by server
    removals: list[tuple[int, str, date | None]]
    games: list[Game]
    challenges: list[Challenge]
    coop_guesses: list[str]
    nyt_results: list[Result]
    linked_names: list[str]
    erasure: Erasure | None


def export_card(file: Attachment) -> Card:
    return Card(file.description, "Export", attachment=file)


def deletion_question() -> Card:
    text = paragraphs("This deletes your games, streaks and settings in every server, for good.", _MARKER)
    buttons = (Button("Confirm", Action.DELETE_CONFIRMED, style=Style.DANGER), CANCEL)
    return Card(text, "Delete your data?", buttons=buttons, tone=Tone.WARNING)


def deletion_done() -> Card:
    return Card(_MARKER, "Your data is deleted")


def player_file(data: PlayerData) -> Attachment:
    player, erasure = data.player, data.erasure
    settings = "hard_mode", "high_contrast", "show_words", "timezone", "reminder_hour"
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
    return _file(
        "guildle-data.json", text.encode(), "Everything I store about you.", "Try it in a DM with me."
    )


def csv_rows(source: Source, results: Sequence[Result]) -> str:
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
        )
        for result in results
    )
    return text.getvalue()


def server_file(rows: Sequence[str]) -> Attachment:
    # The byte-order mark tells Excel that it is UTF-8.
    data = "".join([",".join(_COLUMNS), "\r\n", *rows]).encode("utf-8-sig")
    return _file("guildle-results.csv", data, "Every result on this server's boards.", "Try another channel.")


def _game(game: Game) -> dict[str, object]:
    return {
        "kind": game.kind,
        "date": game.day,
        "word": game.secret if game.started and not game.live else None,
        "guesses": game.guesses,
        "outcome": game.outcome,
        "hard_mode": game.hard,
        "hints": game.hints,
        "points": game.points if game.scored else None,
        "started": _time(game.started_at),
        "finished": game.finished_at and _time(game.finished_at),
    }


def _time(instant: int) -> str:
    return datetime.fromtimestamp(instant, UTC).isoformat()


def _inert(text: str) -> str:
    """A cell that no spreadsheet runs, even one that splits the line at semicolons."""
    parts = plain(text).split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts
    )


def _file(filename: str, data: bytes, description: str, advice: str) -> Attachment:
    if len(data) > _UPLOAD_LIMIT:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(filename, data)
        filename, data = f"{filename}.zip", packed.getvalue()
    if len(data) > _UPLOAD_LIMIT:
        raise Refusal("That export is too large for Discord, even zipped. Ask whoever hosts me for it.")
    return Attachment(filename, data, description, f"⚠️ I may not attach files here. {advice}")

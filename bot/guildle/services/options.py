"""Reading changes to settings, from a command's options or from a form."""

from collections.abc import Callable, Mapping
from typing import Any

from guildle.game.errors import Refusal
from guildle.game.series import DailyWords
from guildle.game.words import find_language
from guildle.parsing import zones
from guildle.people.player import BoardStyle

_SWITCHES = "hard_mode", "high_contrast", "show_words", "hints", "challenges", "coop", "league"
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(_SWITCHES, bool),
    **dict.fromkeys(("reminder_hour", "recap_hour", "channel_id", "champion_role_id"), int),
    "timezone": zones.find_zone,
    "language": find_language,
    "board": BoardStyle,
    "daily": lambda _ticked: DailyWords.personal,
}
_WHEN_EMPTY = {**dict.fromkeys(_SWITCHES, False), "daily": DailyWords.shared}


def changed_fields(defaults: object, chosen: Mapping[str, object], clear: str | None) -> dict[str, Any]:
    """A command's options as new values for the fields of the same names."""
    changes = {name: value for name, value in chosen.items() if value is not None}
    for name in "timezone", "language":  # Discord has already given the others their types
        if name in changes:
            changes[name] = _READERS[name](str(changes[name]))
    if clear and clear in changes:
        raise Refusal(
            "You asked both to set and to clear {option}. Choose one.", option=clear.removesuffix("_id")
        )
    if clear:
        changes[clear] = getattr(defaults, clear)
    return changes


def edited_fields(edits: Mapping[str, str]) -> tuple[dict[str, Any], Refusal | None]:
    """A form's edits as new values. One that is refused spoils no other."""
    changes, refusal = {}, None
    for name, text in edits.items():
        try:
            changes[name] = _READERS[name](text) if text else _WHEN_EMPTY.get(name)
        except Refusal as unread:
            refusal = unread
    return changes, refusal

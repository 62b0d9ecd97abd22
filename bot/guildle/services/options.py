"""Reading the options of a command that changes settings."""

from typing import Any

from guildle.game.errors import Refusal
from guildle.game.words import find_language
from guildle.parsing import zones


def changed_fields(defaults: object, chosen: dict[str, object], clear: str | None) -> dict[str, Any]:
    """A command's options as new values for the fields of the same names."""
    changes = {name: value for name, value in chosen.items() if value is not None}
    if "timezone" in changes:
        changes["timezone"] = zones.find_zone(str(changes["timezone"]))
    if "language" in changes:
        changes["language"] = find_language(str(changes["language"]))
    if clear and clear in changes:
        raise Refusal(
            "You asked both to set and to clear {option}. Choose one.", option=clear.removesuffix("_id")
        )
    if clear:
        changes[clear] = getattr(defaults, clear)
    return changes

"""Reading changes to settings, from a command's options or from a form."""

from collections.abc import Mapping
from typing import Any

from guildle.game.errors import Refusal
from guildle.game.words import find_language
from guildle.parsing import zones


def changed_fields(defaults: object, chosen: Mapping[str, object], clear: str | None) -> dict[str, Any]:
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


def edited_fields(shown: object, answers: Mapping[str, object]) -> tuple[dict[str, Any], Refusal | None]:
    """A form's answers that differ from what it showed. A time zone that cannot be read spoils no other."""
    fields, refusal = dict(answers), None
    if typed := str(fields.get("timezone") or "").strip():
        try:
            fields["timezone"] = zones.find_zone(typed)
        except Refusal as unread:
            del fields["timezone"]
            refusal = unread
    elif "timezone" in fields:
        fields["timezone"] = None
    return {name: value for name, value in fields.items() if value != getattr(shown, name)}, refusal

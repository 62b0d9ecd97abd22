"""A pop-up form as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from guildle.game.languages import languages


@dataclass(frozen=True)
class Box:
    """A line that must be typed in. It goes to the action as its last argument."""

    label: str
    draft: str = ""  # already in it
    longest: int = 40


@dataclass(frozen=True)
class Setting:
    """A line of text, which may be left empty. The other kinds of setting are chosen."""

    name: str
    label: str
    value: object
    note: str | None = None


@dataclass(frozen=True, kw_only=True)
class Menu(Setting):
    choices: Mapping[object, str]  # the label of each value


@dataclass(frozen=True, kw_only=True)
class Picker(Setting):
    """Its value is the id of one of the server's channels or roles."""

    among: Literal["channels", "roles"]


@dataclass(frozen=True)
class Ticks:
    label: str
    boxes: tuple[Setting, ...]


class Edits(dict[str, str]):
    """The settings that were changed in a form, by name. One that was emptied or unticked has no text."""


Field = Box | Setting | Ticks


@dataclass(frozen=True)
class Form:
    """One box, or settings. Discord shows five parts at most."""

    title: str
    action: str
    arguments: tuple[object, ...]
    fields: tuple[Field, ...]
    text: str | None = None  # shown above them


def language_menu(label: str, chosen: str | None, otherwise: str) -> Menu:
    names: dict[object, str] = {code: language.name for code, language in languages().items()}
    return Menu("language", label, chosen, choices={None: otherwise, **names})

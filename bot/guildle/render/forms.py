"""A pop-up form as plain values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from guildle.game.languages import languages


@dataclass(frozen=True)
class Box:
    """A line to type in."""

    label: str
    draft: str = ""  # already in it
    longest: int = 40
    required: bool = True
    note: str | None = None


@dataclass(frozen=True)
class Menu:
    """One of several."""

    label: str
    choices: Mapping[str, str]  # the label of each value
    chosen: str
    note: str | None = None


@dataclass(frozen=True)
class Ticks:
    """Checkboxes. Their answer is the ticked values, with spaces between."""

    label: str
    choices: Mapping[str, tuple[str, str]]  # the label of each value, and a line that explains it
    ticked: Collection[str]
    note: str | None = None


@dataclass(frozen=True)
class Picker:
    """One of the server's channels or roles. Its answer is the id, or empty for none."""

    label: str
    among: Literal["channels", "roles"]
    chosen: int | None
    note: str | None = None


Field = Box | Menu | Ticks | Picker


@dataclass(frozen=True)
class Form:
    """The answers go to the action as its last arguments, in order. Discord shows five parts at most."""

    title: str
    action: str
    arguments: tuple[object, ...]
    fields: tuple[Field, ...]
    text: str | None = None  # shown above them


def language_menu(label: str, chosen: str) -> Menu:
    return Menu(label, {code: language.name for code, language in languages().items()}, chosen)

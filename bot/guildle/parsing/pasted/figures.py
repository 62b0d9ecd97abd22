"""Turning what a pasted game's patterns found into its figure. Each named group has a reader here."""

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import reduce

from guildle.game.scales import Scale

_BOARDS = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13} | {str(turn): turn for turn in range(1, 10)}
_GROUPS = 4  # to find, and mistakes to lose by
_HINT_PRICES = 0, 1, 3, 6  # for so many hints


class Fault(Enum):
    """Why something that looks like a result is not one."""

    ARCHIVE = auto()  # a replay from the archive
    VARIANT = auto()  # another mode of the game, or a look-alike
    SCORE = auto()  # a score that the game cannot give
    GRID = auto()  # a grid that contradicts its score, or is cut short
    DATE = auto()  # a date that cannot be read


def figure_of(found: Mapping[str, str], scale: Scale) -> int | Fault:
    read = next(reader(found[group], scale) for group, reader in _READERS.items() if group in found)
    if isinstance(read, Fault) or int(found.get("out_of", scale.worst)) != scale.worst:
        return read if isinstance(read, Fault) else Fault.SCORE
    if read is None:
        return scale.loss
    return (
        read + _HINT_PRICES[int(found.get("paid_hints", 0))]
        if scale.best <= read <= scale.worst
        else Fault.SCORE
    )


def _mistakes(rows: str, _scale: Scale) -> int | Fault | None:
    """A row of one colour is a group found."""
    found = [len(set(row)) == 1 for row in re.findall(r"\S{4}", rows)]
    if found.count(False) == _GROUPS:
        return None
    return found.count(False) if found.count(True) == _GROUPS else Fault.GRID


def _boards(turns: str, _scale: Scale) -> int | None:
    """The sum of the turns on which the boards were solved."""
    return None if set(turns) & set("x🟥") else sum(_BOARDS.get(char, 0) for char in turns)


#: Each gives None for a loss.
_READERS: dict[str, Callable[[str, Scale], int | Fault | None]] = {
    "lost": lambda text, scale: None,
    "score": lambda text, scale: int(text) if text.isdecimal() else None,
    "stars": lambda text, scale: scale.worst - int(text) if text.isdecimal() else None,
    "time": lambda text, scale: reduce(lambda high, low: 60 * high + low, map(int, re.findall(r"\d+", text))),
    "seconds": lambda text, scale: int(text),
    "bulbs": lambda text, scale: sum(map(text.count, "💡🕯")),
    "green_at": lambda text, scale: "".join(text.split()).find("🟩") + 1 or None,
    "boards": _boards,
    "groups": _mistakes,
}

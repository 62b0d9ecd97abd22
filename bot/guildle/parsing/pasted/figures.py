"""Turning what a pasted game's patterns found into its figure. Each named group has a reader here."""

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import reduce

from guildle.game.scales import Scale

_BOARDS = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13} | {str(turn): turn for turn in range(1, 10)}
_GROUPS = 4  # to find, and mistakes to lose by
_ROW_OF_FOUR = re.compile("[🟠-🟫🔵]{4}|(?:[🟠-🟫🔵] ){3}[🟠-🟫🔵]")
_BULBS = "💡🕯"
_HINT_PRICES = 0, 1, 3, 6  # for so many hints


class Fault(Enum):
    """Why something that looks like a result is not one."""

    ARCHIVE = auto()  # a replay from the archive
    VARIANT = auto()  # another mode of the game, or a look-alike
    SCORE = auto()  # a score that the game cannot give
    GRID = auto()  # a grid that contradicts its score, or is cut short
    DATE = auto()  # a date that cannot be read


def figure_of(found: Mapping[str, str], scale: Scale) -> int | Fault:
    """Beside a reader's group, ``out_of`` must be the scale's limit, and ``paid_hints`` add their price."""
    read = next(reader(found[group], scale) for group, reader in _READERS.items() if group in found)
    if isinstance(read, Fault):
        return read
    if int(found.get("out_of", scale.worst)) != scale.worst:
        return Fault.SCORE
    if read is None:
        return scale.loss
    read += _HINT_PRICES[int(found.get("paid_hints", 0))]
    return read if scale.best <= read <= scale.worst else Fault.SCORE


def _mistakes(text: str, _scale: Scale) -> int | Fault | None:
    """A row of one colour is a group found. Rows after the game's end are not its own."""
    found: set[str] = set()
    mistakes = 0
    for row in _ROW_OF_FOUR.findall(text):
        if len(colours := set(row) - {" "}) == 1:
            found |= colours
        else:
            mistakes += 1
        if _GROUPS in (len(found), mistakes):
            return None if mistakes == _GROUPS else mistakes
    return Fault.GRID


def _boards(turns: str, _scale: Scale) -> int | None:
    """The sum of the turns on which the boards were solved."""
    return None if set(turns) & set("x🟥") else sum(_BOARDS.get(char, 0) for char in turns)


def _bulbs(marks: str, _scale: Scale) -> int | Fault:
    """A finished board has words and a spangram, whatever emoji stand for them."""
    return sum(map(marks.count, _BULBS)) if len(set(marks) - {*_BULBS, " ", "\n"}) > 1 else Fault.GRID


def _seconds(time: str, _scale: Scale) -> int | Fault:
    parts = [int(part) for part in time.split(":")]
    return reduce(lambda high, low: 60 * high + low, parts) if max(parts[1:]) < 60 else Fault.SCORE


#: Each gives None for a loss. Of several groups in one match, the first here decides.
_READERS: dict[str, Callable[[str, Scale], int | Fault | None]] = {
    "variant": lambda text, scale: Fault.VARIANT,
    "unfinished": lambda text, scale: Fault.GRID,
    "lost": lambda text, scale: None,
    "score": lambda text, scale: int(text) if text.isdecimal() else None,
    "stars": lambda text, scale: scale.worst - int(text) if text.isdecimal() else None,
    "time": _seconds,
    "seconds": lambda text, scale: int(text),
    "bulbs": _bulbs,
    "green_at": lambda text, scale: "".join(text.split()).find("🟩") + 1 or None,
    "detours": lambda text, scale: sum(map(text.count, "🟧🟥⬛")),
    "not_purple": lambda text, scale: sum(char not in "🟣🟪 " for char in text),
    "boards": _boards,
    "groups": _mistakes,
}

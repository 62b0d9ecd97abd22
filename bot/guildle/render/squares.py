"""Rows of coloured squares."""

from collections.abc import Sequence

from guildle.game.clues import Clue
from guildle.game.marking import Mark

_STANDARD = {Mark.GREEN: "🟩", Mark.YELLOW: "🟨", Mark.GREY: "⬛"}
_HIGH_CONTRAST = {Mark.GREEN: "🟧", Mark.YELLOW: "🟦", Mark.GREY: "⬛"}


def squares(marks: Sequence[Mark], high_contrast: bool = False) -> str:
    theme = _HIGH_CONTRAST if high_contrast else _STANDARD
    return "".join(theme[colour] for colour in marks)


def grid(clues: Sequence[Clue], high_contrast: bool = False) -> str:
    """The colours without the letters."""
    return "\n".join(squares(clue.marks, high_contrast) for clue in clues)

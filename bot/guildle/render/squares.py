"""Rows of coloured squares, and a result in a few characters."""

from collections.abc import Sequence

from guildle.game.clues import Clue
from guildle.game.game import MAX_TURNS, Game
from guildle.game.marking import Mark

_STANDARD = {Mark.GREEN: "🟩", Mark.YELLOW: "🟨", Mark.GREY: "⬛"}
_HIGH_CONTRAST = {Mark.GREEN: "🟧", Mark.YELLOW: "🟦", Mark.GREY: "⬛"}


def squares(marks: Sequence[Mark], high_contrast: bool = False) -> str:
    theme = _HIGH_CONTRAST if high_contrast else _STANDARD
    return "".join(theme[colour] for colour in marks)


def grid(clues: Sequence[Clue], high_contrast: bool = False) -> str:
    """The colours without the letters."""
    return "\n".join(squares(clue.marks, high_contrast) for clue in clues)


def row(clue: Clue, high_contrast: bool = False) -> str:
    return f"{squares(clue.marks, high_contrast)} `{clue.word.upper()}`"


def score(*, won: bool, turns: int, hard: bool = False, hints: int = 0) -> str:
    """Such as ``4/6* 💡``, in markdown."""
    star = r"\*" if hard else ""
    bulb = f" 💡{hints if hints > 1 else ''}" if hints else ""
    return f"{turns if won else 'X'}/{MAX_TURNS}{star}{bulb}"


def game_score(game: Game) -> str:
    return score(won=game.won, turns=game.turns, hard=game.hard, hints=game.hints)

"""Clues for several boards: each word, then its colours on each board with slashes between."""

from guildle.game.clues import Clue
from guildle.game.errors import ClueRefusal, Refusal
from guildle.game.languages import ENGLISH
from guildle.game.rules import MOST_BOARDS, Board, is_solved
from guildle.parsing.notation import colourings_by_word, parse_clues


def parse_boards(text: str, language: str = ENGLISH) -> list[Board]:
    """One board, unless the first word has several colourings."""
    if not (rows := colourings_by_word(text, language) if "/" in text else []):
        return [parse_clues(text, language)]
    if len(rows[0]) > MOST_BOARDS:
        raise ClueRefusal("That is {boards} boards, and I can help with 8.", boards=len(rows[0]))
    boards: list[Board] = [()] * len(rows[0])
    for number, row in enumerate(rows, 1):
        for place, clue in _placed(number, row, boards):
            boards[place] += (clue,)
    return boards


def _placed(number: int, row: list[Clue], boards: list[Board]) -> list[tuple[int, Clue]]:
    """A board that is solved may be left out of the later rows, or stay in them."""
    unsolved = [place for place, board in enumerate(boards) if not is_solved(board)]
    if len(row) == len(boards):
        return [(place, row[place]) for place in unsolved]
    if len(row) != len(unsolved):
        raise Refusal(
            "Row {row} has colours for {n} board, but {unsolved} are unsolved.",
            "Row {row} has colours for {n} boards, but {unsolved} are unsolved.",
            row=number,
            n=len(row),
            unsolved=len(unsolved),
        )
    return list(zip(unsolved, row, strict=True))

"""Finding a Wordle's grid in the text after its score."""

import re
from collections.abc import Iterator

from guildle.game.grid import Grid
from guildle.game.marking import Mark
from guildle.game.rules import CLASSIC_LOSS, CLASSIC_TURNS
from guildle.game.words import DAILY_LENGTH
from guildle.parsing.clue_tokens import SQUARES
from guildle.parsing.pasted.figures import Fault

_A_GAMES_NAME = r"""(?<![a-z])
    (?: (?! (?: wor | [a-z]{1,3}d | [chw]an | nee | [dnp]oo | bun | cra | [a-z]{1,2}in ) dle )
        [a-z]{2,12} dle                                   # but not riddle, candle or needle
      | connections | strands | framed | termo | globle | flagle | waffle | contexto | semantle | travle )
    (?![a-z])"""
_ANOTHER_TITLE = re.compile(
    rf"""{_A_GAMES_NAME} (?: \W{{0,3}} \d{{3}} | [^/{"".join(SQUARES)}]{{0,60}} [\dx]/6 )
       | (?<![a-z]) (?: wordle | puzzle ) \W{{0,3}} \d{{3}} | [a-z] \ ? \# \d{{3}}""",
    re.VERBOSE,
)
_TALK_OF_ANOTHER = re.compile(rf"{_A_GAMES_NAME} | [\dx]/6", re.VERBOSE)
_SQUARE_GROUP = re.compile(f"[{''.join(SQUARES)}🟪🟥][^\\w\\n]*")
_ANY_RUN = re.compile(f"[{''.join(SQUARES)}🟪🟥]+")
_SQUARE_RUN = re.compile(f"[{''.join(SQUARES)}]{{{DAILY_LENGTH}}}")


def grid_after(text: str, turns: int) -> Grid | Fault:
    """Empty if there is none."""
    first_group = _SQUARE_GROUP.search(text)
    if first_group is None or _ANOTHER_TITLE.search(text, 0, first_group.start()):
        return ()
    grid = _checked(text, first_group[0], turns)
    # After talk of another game, a grid that does not fit is that game's.
    return () if isinstance(grid, Fault) and _TALK_OF_ANOTHER.search(text, 0, first_group.start()) else grid


def before_another_game(text: str) -> str:
    """Up to the title of a game that is not in the catalogue."""
    title = _ANOTHER_TITLE.search(text)
    return text[: title.start()] if title else text


def _checked(text: str, first_group: str, turns: int) -> Grid | Fault:
    widths = {len(run) for run in _ANY_RUN.findall(first_group)}
    if len(widths) == 1 and DAILY_LENGTH < min(widths) < 2 * DAILY_LENGTH:
        return Fault.VARIANT
    rows = _grid(text)
    solved_in = next((turn for turn, row in enumerate(rows, 1) if set(row) == {Mark.GREEN}), None)
    if rows and turns != (solved_in or (CLASSIC_LOSS if len(rows) == CLASSIC_TURNS else 0)):
        return Fault.GRID
    return tuple(map(tuple, rows))


def _grid(text: str) -> list[list[Mark]]:
    """The rows up to the end of the game, whatever chat lies between them or grid comes after."""
    rows: list[list[Mark]] = []
    chat_from = 0
    for group in _SQUARE_GROUP.finditer(text):
        # Once the grid has begun, it runs to its own end, and a game's name is only chat.
        if not rows and chat_from and _TALK_OF_ANOTHER.search(text, chat_from, group.start()):
            break
        chat_from = group.end()
        for row in _rows(group[0]):
            rows.append(row)
            if len(rows) == CLASSIC_TURNS or set(row) == {Mark.GREEN}:
                return rows
    return rows


def _rows(group: str) -> Iterator[list[Mark]]:
    """Squares may be spaced out; but where there are whole rows, a stray square is only chat."""
    if {len(run) for run in _ANY_RUN.findall(group)} == {DAILY_LENGTH - 1}:  # another game's
        return
    squares = "".join(char for char in group if char in SQUARES)
    whole_rows = "".join(_SQUARE_RUN.findall(group))
    if len(squares) - len(whole_rows) < DAILY_LENGTH:
        squares = whole_rows
    yield from ([SQUARES[char] for char in row] for row in _SQUARE_RUN.findall(squares))

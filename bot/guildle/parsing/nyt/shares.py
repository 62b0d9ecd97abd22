"""Reading pasted results. Every repetition in these patterns is bounded, so the time is linear."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import Enum, auto

from guildle.game.marking import Mark
from guildle.game.results import Result
from guildle.game.rules import CLASSIC_LOSS, CLASSIC_TURNS, points_for_win
from guildle.game.series import NYT
from guildle.game.words import DAILY_LENGTH, fold
from guildle.parsing.clue_tokens import SQUARES, expand_shortcodes
from guildle.parsing.nyt.wording import credits_someone_else, names_another_game

_HEADER = re.compile(
    r"""(?<![a-z]) wordle [\W_]{0,8}
        (?P<number> \d (?: [^\w/] | ʼ )? \d{3} | \d \s [^\w/] \d{3} | \d{1,4} )  # with any locale's separator
        (?: <a?:\w{1,32}:\d{1,20}> | :[\w+-]{1,40}: | [\W_] ){1,12}?             # perhaps an emoji
        (?P<score> \d{1,2} | x ) \s? [/⁄∕] \s? (?P<out_of> \d ) (?![\d?])        # a question is no result
        (?P<stars> (?: \\? \* ){1,4} )?""",
    re.VERBOSE,
)
_ARCHIVE = re.compile(r"archiv\w{0,3}\W{1,4}(?:[^\W\d]{3,10}\W{1,2}\d{1,2}\D|\d)")  # and then a date
_ANOTHER_SCORE = re.compile(r"[\dx]/6")
_ANOTHER_GAME = re.compile(
    r"""(?<![a-z]) (?: (?! (?: wor | [a-z]{1,3}d | [chw]an | nee | [dnp]oo | bun | cra | [a-z]{1,2}in ) dle )
                       [a-z]{2,12} dle                                   # but not riddle, candle or needle
                     | connections | strands | framed | termo | globle | flagle | waffle | contexto
                     | semantle | travle ) (?![a-z])
      | (?<![a-z]) (?: wordle | puzzle ) \W{0,3} \d{3} | [a-z] \ ? \# \d{3}""",
    re.VERBOSE,
)
_SQUARE_GROUP = re.compile(f"[{''.join(SQUARES)}🟪🟥][^\\w\\n]*")
_ANY_RUN = re.compile(f"[{''.join(SQUARES)}🟪🟥]+")
_SQUARE_RUN = re.compile(f"[{''.join(SQUARES)}]{{{DAILY_LENGTH}}}")
_REACH = 80  # characters on either side of the header that may say what it is


class Fault(Enum):
    """Why something that looks like a result is not one."""

    ARCHIVE = auto()  # a replay from the archive
    SCORE = auto()  # a score that is not 1 to 6, or X, out of 6
    GRID = auto()  # a grid that contradicts its score
    SOMEONE_ELSE = auto()  # a score that the writer says is another person's


@dataclass(frozen=True)
class Share:
    day: date
    turns: int
    hard: bool
    in_passing: bool = field(default=False, compare=False)  # inside a sentence, with no grid
    grid: tuple[tuple[Mark, ...], ...] = field(default=(), compare=False)

    def result(self, player_id: int, posted_at: int) -> Result:
        won = self.turns < NYT.loss
        points = points_for_win(self.turns) if won else 0
        return Result(
            player_id,
            NYT,
            self.day,
            won=won,
            turns=min(self.turns, CLASSIC_TURNS),
            points=points,
            strict_points=points,
            ends_at=posted_at,
            hard=self.hard,
        )


def whole_number(text: str) -> int:
    """Whatever its digits and separators."""
    return int("".join(filter(str.isdecimal, text)))


def parse_shares(text: str) -> list[Share | Fault]:
    """Each result in a message; most messages have none."""
    text = fold(text)
    if "wordle" not in text:
        return []
    # What is quoted is somebody else's, unless it is all there is.
    own_lines = [line for line in text.splitlines() if not line.startswith("> ")]
    text = expand_shortcodes("\n".join(own_lines).strip() or text)
    headers = list(_HEADER.finditer(text))
    starts = [0, *(header.end() for header in headers)]
    ends = [*(header.start() for header in headers[1:]), len(text)]
    found = (
        (text[max(start, header.start() - _REACH) : header.start()], header, text[header.end() : end])
        for header, start, end in zip(headers, starts, ends, strict=False)
    )
    return [
        _share(before, header, after) for before, header, after in found if not names_another_game(before)
    ]


def _share(before: str, header: re.Match[str], after: str) -> Share | Fault:
    if _ARCHIVE.search(before):
        return Fault.ARCHIVE
    line_before, line_after = before.rpartition("\n")[2], after.partition("\n")[0]
    if credits_someone_else(before, line_after[:_REACH]):
        return Fault.SOMEONE_ELSE
    turns = CLASSIC_LOSS if header["score"] == "x" else int(header["score"])
    if int(header["out_of"]) != CLASSIC_TURNS or not (header["score"] == "x" or 1 <= turns <= CLASSIC_TURNS):
        return Fault.SCORE
    rows = _grid(after)
    solved_in = next((turn for turn, row in enumerate(rows, 1) if set(row) == {Mark.GREEN}), None)
    if rows and turns != (solved_in or (CLASSIC_LOSS if len(rows) == CLASSIC_TURNS else 0)):
        return Fault.GRID
    return Share(
        NYT.day_zero + timedelta(days=whole_number(header["number"])),
        turns,
        hard=(header["stars"] or "").count("*") - _open_stars(line_before) == 1,
        in_passing=not rows and any(map(str.isalpha, line_before + line_after)),
        grid=tuple(map(tuple, rows)),
    )


def _open_stars(text: str) -> int:
    """How many stars it takes to close the bold or italic text that has begun."""
    return 2 * (text.count("**") % 2) + text.replace("**", "").count("*") % 2


def _grid(text: str) -> list[list[Mark]]:
    """The rows up to the end of the game, whatever chat lies between them or grid comes after."""
    rows: list[list[Mark]] = []
    others = [found.start() for sign in (_ANOTHER_GAME, _ANOTHER_SCORE) if (found := sign.search(text))]
    for group in _SQUARE_GROUP.finditer(text):
        # Once the grid has begun, it runs to its own end, and a game's name is only chat.
        if not rows and others and min(others) < group.start():
            break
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

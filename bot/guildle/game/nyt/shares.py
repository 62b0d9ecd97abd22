"""Reading pasted results. Every repetition in these patterns is bounded, so the time is linear."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum

from guildle.game.game import MAX_TURNS
from guildle.game.marking import Mark
from guildle.game.notation import SQUARES, expand_shortcodes
from guildle.game.words import DAILY_LENGTH, fold

FIRST_DAY = date(2021, 6, 19)  # puzzle 0
LOSS = MAX_TURNS + 1  # the turns that stand for X/6

_HEADER = re.compile(
    r"""(?<![^\W_]) wordle [\W_]{0,8}
        (?P<number> \d [^\w/]? \d{3} | \d \s [^\w/] \d{3} | \d{1,4} )      # any locale's thousands separator
        (?: [^\w] | _ | :[\w+-]{1,40}: ){1,12}?                            # perhaps an emoji
        (?P<score> \d{1,2} | x ) \s? [/⁄∕] \s? (?P<out_of> \d ) (?!\d)
        (?P<stars> \s? (?: \\? \* ){1,4} )?""",
    re.VERBOSE,
)
_ARCHIVE = re.compile(r"archiv[^\n]{0,40}?\d{4}\b")
_ARCHIVE_REACH = 80  # characters before the header


class Fault(Enum):
    """Why something that looks like a result is not one."""

    ARCHIVE = "a replay from the archive"
    SCORE = "a score that is not 1 to 6, or X, out of 6"
    GRID = "a grid that contradicts its score"


@dataclass(frozen=True)
class Share:
    day: date
    turns: int
    hard: bool


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days


def parse_shares(text: str) -> list[Share | Fault]:
    """Each result in a message; most messages have none."""
    text = fold(text)
    if "wordle" not in text:
        return []
    text = expand_shortcodes(text)
    headers = list(_HEADER.finditer(text))
    starts = [0, *(header.end() for header in headers)]
    ends = [*(header.start() for header in headers[1:]), len(text)]
    return [
        _share(
            text[max(start, header.start() - _ARCHIVE_REACH) : header.start()],
            header,
            text[header.end() : end],
        )
        for header, start, end in zip(headers, starts, ends, strict=False)
    ]


def _share(before: str, header: re.Match[str], after: str) -> Share | Fault:
    if _ARCHIVE.search(before):
        return Fault.ARCHIVE
    turns = LOSS if header["score"] == "x" else int(header["score"])
    if int(header["out_of"]) != MAX_TURNS or not (header["score"] == "x" or 1 <= turns <= MAX_TURNS):
        return Fault.SCORE
    rows = list(_rows(after))
    solved_in = next((turn for turn, row in enumerate(rows, 1) if set(row) == {Mark.GREEN}), None)
    if rows and turns != (solved_in or (LOSS if len(rows) == MAX_TURNS else 0)):
        return Fault.GRID
    number = int("".join(filter(str.isdecimal, header["number"])))
    # Stars that close bold or italic text are not hard mode's.
    stars = (header["stars"] or "").count("*") - (len(before) - len(before.rstrip("*")))
    return Share(FIRST_DAY + timedelta(days=number), turns, hard=stars == 1)


def _rows(text: str) -> Iterator[list[Mark]]:
    """The first block of lines with squares in them, which may be one long line."""
    started = False
    for line in text.splitlines():
        marks = [SQUARES[char] for char in line if char in SQUARES]
        if len(marks) >= DAILY_LENGTH:
            started = True
            yield from (
                marks[at : at + DAILY_LENGTH] for at in range(0, len(marks) - DAILY_LENGTH + 1, DAILY_LENGTH)
            )
        elif started and line.strip():
            return

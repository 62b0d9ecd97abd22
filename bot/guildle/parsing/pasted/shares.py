"""Finding the results in a message, by the patterns in ``game/pasted.py``."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

import dateparser

from guildle.game.pasted import GAMES, PastedGame
from guildle.game.results import Result
from guildle.game.series import NYT, PASTED, Series
from guildle.game.words import fold
from guildle.parsing.clue_tokens import expand_shortcodes
from guildle.parsing.pasted.figures import Fault, figure_of
from guildle.parsing.pasted.grids import grid_after
from guildle.parsing.retelling import Grid, pack_grid

_ARCHIVE = re.compile(r"archiv\w{0,3}\W{1,4}(?:[^\W\d]{3,10}\W{1,2}\d{1,2}\D|\d)")  # and then a date
_DRAWING = re.compile(r"(?:[🟠-🟫⬛⬜⚪⚫🔴🔵✅🤔📌💡]\s?){3}|(?:\d⃣\s?){2}|lnkd\.in/|#globle")
_PROSE = re.compile(r"[^\W\d_]|@")
_REACH_BEFORE, _REACH_AFTER = 80, 500  # characters that may belong to a share
_DATE_LANGUAGES = "en", "es", "fr", "pt", "nl", "de", "it", "pl", "hu", "sv", "nb"


class Evidence(IntEnum):
    """A typed score may be a slip, so a better report replaces it, in whichever order the two are read."""

    IN_PASSING = 0  # inside a sentence
    BARE_SCORE = 1  # on a line of its own
    SHARED = 2  # with its grid


@dataclass(frozen=True)
class Share:
    day: date
    turns: int  # the figure on its series' scale
    hard: bool
    _: KW_ONLY
    series: Series = NYT
    evidence: Evidence = field(default=Evidence.SHARED, compare=False)
    grid: Grid = field(default=(), compare=False)

    def result(self, player_id: int, posted_at: int) -> Result:
        scale = self.series.scale
        return Result(
            player_id,
            self.series,
            self.day,
            won=self.turns < scale.loss,
            turns=min(self.turns, scale.worst),
            points=scale.loss - self.turns,
            strict_points=scale.loss - self.turns,
            ends_at=posted_at,
            hard=self.hard,
            evidence=int(self.evidence),
            grid=pack_grid(self.grid) if self.grid else None,
        )


class _Title(NamedTuple):
    match: re.Match[str]
    game: PastedGame
    is_variant: bool


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?<![a-z]) (?: {pattern} )", re.VERBOSE)


_TITLES = [
    (_compiled(pattern), game, is_variant)
    for game in GAMES
    for pattern, is_variant in ((game.title, False), (game.variants, True))
    if pattern
]


def whole_number(text: str) -> int:
    """Whatever its digits and separators."""
    return int("".join(filter(str.isdecimal, text)))


def parse_shares(text: str, today: date) -> list[Share | Fault]:
    """Each result in a message of that day. Most messages have none."""
    if not any(map(str.isdecimal, text)):
        return []
    # What is quoted is somebody else's, unless it is all there is.
    own_lines = [line for line in fold(text).splitlines() if not line.startswith("> ")]
    text = expand_shortcodes("\n".join(own_lines).strip() or fold(text))
    titles = list(_titles(text))
    starts = [0, *(title.match.end() for title in titles)]
    ends = [*(title.match.start() for title in titles[1:]), len(text)]
    found = (
        _share(
            title,
            text[max(start, title.match.start() - _REACH_BEFORE) : title.match.start()],
            text[title.match.end() : end],
            today,
        )
        for title, start, end in zip(titles, starts, ends, strict=False)
    )
    return [each for each in found if each]


def _titles(text: str) -> Iterator[_Title]:
    """In order. Of two that overlap, the earlier stands, and at one place a variant's."""
    found = (
        _Title(match, game, is_variant)
        for pattern, game, is_variant in _TITLES
        for match in pattern.finditer(text)
    )
    reached = 0
    for title in sorted(found, key=lambda title: (title.match.start(), not title.is_variant)):
        if title.match.start() >= reached:
            reached = title.match.end()
            yield title


def _share(title: _Title, before: str, after: str, today: date) -> Share | Fault | None:
    """None if the game was only mentioned."""
    if title.is_variant:
        return Fault.VARIANT
    game, found = title.game, _groups(title.match)
    line_before = before.rpartition("\n")[2]
    around = line_before + after.partition("\n")[0]
    if game.results:
        matches = (re.search(each, after[:_REACH_AFTER], re.VERBOSE) for each in game.results)
        if (result := next(filter(None, matches), None)) is None:
            return None
        found |= _groups(result)
        around = line_before + after[: result.start()] + after[result.end() :].partition("\n")[0]
    if _ARCHIVE.search(before):
        return Fault.ARCHIVE
    if isinstance(figure := figure_of(found, game.scale), Fault):
        return figure
    if isinstance(grid := grid_after(after, figure) if game.has_words else (), Fault):
        return grid
    series = PASTED[game.code]
    day = (
        _day(found["date"], today)
        if "date" in found
        else series.day_zero + timedelta(whole_number(found["number"]))
    )
    if day is None:
        return Fault.DATE
    drawn = grid if game.has_words else _DRAWING.search(after[:_REACH_AFTER])
    typed = Evidence.IN_PASSING if _PROSE.search(around) else Evidence.BARE_SCORE
    hard = found.get("hard", "").count("*") - _open_stars(line_before) == 1
    return Share(day, figure, hard, series=series, evidence=Evidence.SHARED if drawn else typed, grid=grid)


def _groups(match: re.Match[str]) -> dict[str, str]:
    return {group: text for group, text in match.groupdict().items() if text}


def _day(text: str, today: date) -> date | None:
    """Games print 9/8 or 8/9 by their player's locale, so it is the reading that is nearer to today."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if len(numbers) != 3:
        found = dateparser.parse(text, languages=_DATE_LANGUAGES, settings={"STRICT_PARSING": True})
        return found.date() if found else None
    year, one, other = numbers if numbers[0] > 31 else reversed(numbers)
    readings = []
    for month, day in (one, other), (other, one):
        with suppress(ValueError, OverflowError):
            readings.append(date(year if year > 99 else 2000 + year, month, day))
    return min(readings, key=lambda day: abs(day - today), default=None)


def _open_stars(text: str) -> int:
    """How many stars it takes to close the bold or italic text that has begun."""
    return 2 * (text.count("**") % 2) + text.replace("**", "").count("*") % 2

"""Finding the results in a message, by the patterns in ``game/pasted.py``."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date, timedelta
from enum import IntEnum
from functools import cache
from itertools import islice
from typing import NamedTuple

from guildle.game.grid import Grid, pack_grid
from guildle.game.pasted import GAMES, PastedGame
from guildle.game.pasted_entry import DATE, EMOJI
from guildle.game.results import Result
from guildle.game.series import NYT, PASTED, Series
from guildle.parsing.pasted.days import printed_day
from guildle.parsing.pasted.figures import Fault, figure_of
from guildle.parsing.pasted.grids import before_another_game, grid_after
from guildle.parsing.pasted.plain import plain_text

_SIGN_OF_A_RESULT = re.compile(rf"[\d:]|{EMOJI}")
_ARCHIVE_LABEL = re.compile(
    rf"""(?: archiv\w{{0,3}} \W{{1,4}} (?: \w{{3,6}}day \W{{1,2}} )?
             (?: {DATE} | \w{{3,10}} \W{{1,2}} \d\d? (?: \W{{1,2}} \d{{4}} )?
               | \d\d? \D{{3,20}} \d{{4}} )
           | ^ archive ) \W{{0,6}} \Z""",
    re.VERBOSE | re.MULTILINE,
)
_PROSE = re.compile(r"[^\W\d_]|@")
# Up to the line's last figure and its unit, emoji, link or hashtag.
_REST_OF_A_SHARE = re.compile(rf".*(?:\d(?: [a-z]{{1,12}}s)?|\)|{EMOJI}|[/#=.][a-z-]{{1,30}})")
_REACH_BEFORE, _REACH_AFTER = 80, 500  # characters that may belong to a share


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


class _Reading(NamedTuple):
    outcome: Share | Fault
    start: int
    end: int
    chat_within: str = ""  # between its title and its result


# At one place in the text, a variant's title goes before any game's.
_TITLES = [
    *((game.variants, game, True) for game in GAMES if game.variants),
    *((title, game, False) for game in GAMES for title in (game.title, *game.other_titles)),
]


def whole_number(text: str) -> int:
    """Whatever its digits and separators."""
    return int("".join(filter(str.isdecimal, text)))


def parse_shares(text: str, today: date) -> list[Share | Fault]:
    """Each result in a message of that day. Most messages have none."""
    if not _SIGN_OF_A_RESULT.search(text):
        return []
    text = plain_text(text)
    titles = list(_titles(text))
    readings: list[_Reading] = []
    # From the last, as a share runs to the next one, and past a game that is only mentioned.
    while titles:
        title = titles.pop()
        start, end = titles[-1].match.end() if titles else 0, readings[-1].start if readings else len(text)
        if reading := _read(title, start, end, today):
            readings.append(reading)
    return _without_repeats(list(_weighed(text, readings[::-1])))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


@cache
def _any_title() -> re.Pattern[str]:
    """One pass finds them all. Each ends in an empty group, whose number says which it was."""
    unnamed = (re.sub(r"\(\?P<\w+>", "(?:", pattern) for pattern, _, _ in _TITLES)
    return _compiled(f"(?: (?<![a-z]) | (?![a-z]) ) (?: {'|'.join(f'(?: {each} ) ()' for each in unnamed)} )")


def _titles(text: str) -> Iterator[_Title]:
    for found in _any_title().finditer(text):
        pattern, game, is_variant = _TITLES[(found.lastindex or 1) - 1]
        if match := _compiled(pattern).match(text, found.start()):
            yield _Title(match, game, is_variant)


def _read(title: _Title, earliest: int, latest: int, today: date) -> _Reading | None:
    """From the text between its neighbours. None if the game was only mentioned."""
    text, (start, end), game = title.match.string, title.match.span(), title.game
    before = text[max(earliest, start - _REACH_BEFORE) : start]
    after = text[end : min(latest, end + _REACH_AFTER)]
    found, chat_within, length = _groups(title.match), "", 0
    if game.results and not title.is_variant:
        result = next(filter(None, (_compiled(each).search(after) for each in game.results)), None)
        if result is None:
            return None
        found |= _groups(result)
        chat_within, length = after[: result.start()] + found.get("chat", ""), result.end()

    outcome: Share | Fault
    if title.is_variant:
        outcome = Fault.ARCHIVE if "archive" in title.match[0] else Fault.VARIANT
    elif _ARCHIVE_LABEL.search(before):
        outcome = Fault.ARCHIVE
    else:
        outcome = _share(game, found, before, text[end:latest], today)
    if isinstance(outcome, Share) and not outcome.grid:
        own_end = end + length + len(before_another_game(after[length:]))
        if game.has_words or not _compiled(game.drawing).search(text, start, own_end):
            return _Reading(replace(outcome, evidence=Evidence.BARE_SCORE), start, end + length, chat_within)
    # Where line breaks were lost, the words of this share are not chat beside the next.
    rest = _REST_OF_A_SHARE.match(after, length)
    return _Reading(outcome, start, end + (rest.end() if rest else length))


def _share(game: PastedGame, found: dict[str, str], before: str, after: str, today: date) -> Share | Fault:
    if isinstance(figure := figure_of(found, game.scale), Fault):
        return figure
    if isinstance(grid := grid_after(after, figure) if game.has_words else (), Fault):
        return grid
    series = PASTED[game.code]
    if (day := _day(found, series, today)) is None:
        return Fault.DATE
    # Stars in pairs are bold, and one may close the italics that began on this line.
    stars = len(found.get("hard", ""))
    hard = stars > 0 and (stars + before.rpartition("\n")[2].count("*")) % 2 == 1
    return Share(day, figure, hard, series=series, grid=grid)


def _day(found: dict[str, str], series: Series, today: date) -> date | None:
    """A printed date goes before a number, as some games have skipped numbers."""
    if printed := found.get("date") or found.get("us_date"):
        return printed_day(printed, today, month_first="us_date" in found)
    return series.day_zero + timedelta(whole_number(found["number"]))


def _weighed(text: str, readings: Sequence[_Reading]) -> Iterator[Share | Fault]:
    """A typed score is in passing if its line has words beside those of results."""
    pieces, reached = [], 0
    for outcome, start, end, chat_within in readings:
        typed = isinstance(outcome, Share) and outcome.evidence is Evidence.BARE_SCORE
        pieces += [text[reached:start], "\0" + chat_within.replace("\n", " ") if typed else "\n\0\n"]
        reached = end
    outcomes = (reading.outcome for reading in readings)
    for line in "".join([*pieces, text[reached:]]).split("\n"):
        in_passing = _PROSE.search(line)
        for outcome in islice(outcomes, line.count("\0")):
            if in_passing and isinstance(outcome, Share):
                outcome = replace(outcome, evidence=Evidence.IN_PASSING)
            yield outcome


def _without_repeats(outcomes: Sequence[Share | Fault]) -> list[Share | Fault]:
    """A result that is given twice, as a sentence and a link perhaps, stands where it is best shown."""
    best: dict[Share, Share] = {}
    for each in outcomes:
        if isinstance(each, Share) and (each not in best or each.evidence > best[each].evidence):
            best[each] = each
    return [each for each in outcomes if isinstance(each, Fault) or best[each] is each]


def _groups(match: re.Match[str]) -> dict[str, str]:
    return {group: text for group, text in match.groupdict().items() if text}

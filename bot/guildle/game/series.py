"""The daily competitions: Guildle's own word in each language, and games that are played elsewhere."""

from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from guildle.game.languages import ENGLISH, language_named
from guildle.game.phrase import Phrase
from guildle.game.rules import CLASSIC_LOSS

GUILDLE = "guildle"
FIRST_DAY = date(2021, 1, 1)  # no series has an earlier puzzle


class DailyWords(StrEnum):
    shared = "shared"
    personal = "personal"


@dataclass(frozen=True)
class Series:
    """One puzzle a day, with standings and streaks of its own."""

    code: str  # as it is stored
    source: str  # as commands name it; all of Guildle's own languages share one
    name: Phrase = field(compare=False)
    short_name: str
    _: KW_ONLY
    language: str = ENGLISH
    loss: int = CLASSIC_LOSS  # the guesses that a loss counts as
    #: A pasted game is played elsewhere, so the bot knows only the scores that people report.
    pasted: bool = True
    day_zero: date = FIRST_DAY  # its puzzles are numbered from this day
    personal: bool = False  # each player has a word of their own
    days_late: int = 0  # how long after its day a result may well arrive

    def number_of(self, day: date) -> int:
        return (day - self.day_zero).days


class Puzzle(NamedTuple):
    series: Series
    day: date


# Its official Discord app reports each day's results on the next.
NYT = Series("nyt", "nyt", Phrase("NYT Wordle"), "NYT", day_zero=date(2021, 6, 19), days_late=1)
PASTED = {series.code: series for series in (NYT,)}
SOURCES = GUILDLE, *PASTED


def own_series(language: str, words: DailyWords = DailyWords.shared) -> Series:
    return series_named(language if words is DailyWords.shared else f"{language}-{words}")


@cache
def series_named(code: str) -> Series:
    """Guildle's own series have codes such as ``en`` and ``en-personal``."""
    if code in PASTED:
        return PASTED[code]
    language, _, personal = code.partition("-")
    language = language_named(language).code
    return Series(
        code, GUILDLE, Phrase("Guildle"), "Guildle", language=language, pasted=False, personal=bool(personal)
    )


def series_for(source: str, own: Series) -> Series:
    """The series that a command's ``source`` means, in a place whose own daily game is ``own``."""
    return PASTED.get(source, own)


def every_series(own: Series) -> list[Series]:
    """All that count in a place whose own daily game is ``own``."""
    return [own, *PASTED.values()]

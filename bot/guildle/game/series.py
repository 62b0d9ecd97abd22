"""The daily competitions: Guildle's word in each language, and the games whose results people paste."""

from dataclasses import KW_ONLY, dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from guildle.game.errors import Refusal, quoted
from guildle.game.languages import ENGLISH, language_named
from guildle.game.pasted import GAMES, PastedGame
from guildle.game.phrase import Phrase
from guildle.game.scales import SIX_GUESSES, Scale
from guildle.game.words import fold

GUILDLE = "guildle"  # the source of all of Guildle's own series
FIRST_DAY = date(2021, 1, 1)  # no series has an earlier puzzle
PASTED_WITHIN = timedelta(days=1)  # of a puzzle's own day


class DailyWords(StrEnum):
    shared = "shared"
    personal = "personal"


@dataclass(frozen=True)
class Series:
    """One puzzle a day, with standings and streaks of its own."""

    code: str  # as it is stored
    source: str  # as commands name it; all of Guildle's own languages share one
    name: str
    _: KW_ONLY
    long_name: Phrase | None = field(default=None, compare=False)
    language: str = ENGLISH
    scale: Scale = SIX_GUESSES
    #: A pasted game is played elsewhere, so the bot knows only the scores that people report.
    pasted: bool = True
    has_words: bool = False  # its games can be reviewed, and so have a skill
    day_zero: date = FIRST_DAY  # its puzzles are numbered from this day
    personal: bool = False  # each player has a word of their own

    @property
    def by_places(self) -> bool:
        """Whether a result earns a point for taking part, and one for each player that it beats."""
        return self.scale.is_open_ended or self == ALL

    @property
    def grace(self) -> timedelta:
        """How long after its day a result is still taken."""
        return PASTED_WITHIN if self.pasted else timedelta(0)


class Puzzle(NamedTuple):
    series: Series
    day: date


def _series_of(game: PastedGame) -> Series:
    number, day = game.anchor or (0, FIRST_DAY)
    return Series(
        game.code,
        game.code,
        game.name,
        long_name=game.long_name,
        scale=game.scale,
        has_words=game.has_words,
        day_zero=date.fromordinal(day.toordinal() - number),
    )


PASTED = {game.code: _series_of(game) for game in GAMES}
NYT = PASTED["nyt"]
#: One table across every game that a server plays, its own included.
ALL = Series("all", "all", "All games", long_name=Phrase("All games"))


def own_series(language: str, words: DailyWords = DailyWords.shared) -> Series:
    return series_named(language if words is DailyWords.shared else f"{language}-{words}")


@cache
def series_named(code: str) -> Series:
    """Guildle's own series have codes such as ``en`` and ``en-personal``."""
    if code in PASTED or code == ALL.code:
        return PASTED.get(code, ALL)
    language, _, personal = code.partition("-")
    language = language_named(language).code
    return Series(
        code, GUILDLE, "Guildle", language=language, pasted=False, has_words=True, personal=bool(personal)
    )


def series_for(source: str, own: Series) -> Series:
    """The series that a command's ``source`` means, in a place whose own daily game is ``own``."""
    for series in own, ALL, *PASTED.values():
        if bare_name(source) in names_of(series):
            return series
    raise Refusal("I know no game called {typed}. Choose one from the list.", typed=quoted(source))


def names_of(series: Series) -> set[str]:
    """What people may call it, as bare names. "NYT Wordle" is also just "Wordle"."""
    long_name = series.long_name.text if series.long_name else series.name
    return set(map(bare_name, (series.source, series.name, long_name, long_name.removeprefix("NYT "))))


def bare_name(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))

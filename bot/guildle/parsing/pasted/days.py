"""Reading the date that a game prints, in its player's locale."""

import re
from contextlib import suppress
from datetime import date

# How the months begin in the languages that games are translated into, without accents.
_MONTHS = (
    ("jan", "ene", "gen", "sty"),
    ("feb", "fev", "lut"),
    ("mar", "maa", "mrt"),
    ("apr", "abr", "avr", "kwi"),
    ("may", "mai", "mag", "maj", "mei"),
    ("jun", "juin", "giu", "cze"),
    ("jul", "juil", "lug", "lip"),
    ("aug", "ago", "aou", "sie"),
    ("sep", "set", "szep", "wrz"),
    ("oct", "okt", "out", "ott", "paz"),
    ("nov", "lis"),
    ("dec", "dez", "dic", "gru"),
)
_CENTURY = range(2000, 2100)


def printed_day(text: str, today: date, *, month_first: bool = False) -> date | None:
    """Where 9/8 and 8/9 could both be meant, it is the one that is nearer to today."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    words = re.findall("[a-z]+", text)
    named = [month for month, starts in enumerate(_MONTHS, 1) for word in words if word.startswith(starts)]
    if len(numbers) + len(named) != 3 or len(named) > 1:
        return None
    if named:
        readings = [(max(numbers), named[0], min(numbers))]
    elif numbers[0] > 31:
        readings = [(numbers[0], numbers[1], numbers[2])]
    else:
        one, other, year = numbers
        readings = [] if "." in text and not month_first else [(year, one, other)]
        readings += [] if month_first else [(year, other, one)]
    days = []
    for year, month, day in readings:
        with suppress(ValueError, OverflowError):
            days.append(date(year if year > 99 else _CENTURY.start + year, month, day))
    return min((day for day in days if day.year in _CENTURY), key=lambda day: abs(day - today), default=None)

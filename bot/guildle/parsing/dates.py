"""A day as people type it, in any of the bot's languages."""

import re
from contextlib import suppress
from datetime import date, datetime

import dateparser
from babel.dates import format_date

from guildle.game.calendar import ONE_DAY
from guildle.game.errors import Refusal, quoted
from guildle.game.languages import languages
from guildle.game.series import FIRST_DAY

_YEAR_FIRST = re.compile(r"(\d{4})[\s,./-]*(\d\d?)[\s,./-]+(\d\d?)|(\d{4})(\d\d)(\d\d)")
_WORD = re.compile(r"[^\W\d]{3}")


def read_day(text: str, today: date) -> date:
    """With no year, the latest such day."""
    if (day := _day_meant(text.strip().lower(), today)) is None:
        raise Refusal(
            "{typed} is not a puzzle's date. Write it like {today}, or say today or yesterday.",
            typed=quoted(text),
            today=today.isoformat(),
        )
    if day < FIRST_DAY:
        raise no_puzzle_on(day)
    if day > today + 2 * ONE_DAY:
        raise not_begun(day)
    return day


def no_puzzle_on(day: date) -> Refusal:
    return Refusal("Nobody played on {day}, so there was no puzzle that day.", day=day)


def not_begun(day: date) -> Refusal:
    return Refusal("The puzzle of {day} has not begun yet.", day=day)


def _day_meant(text: str, today: date) -> date | None:
    if numbers := _YEAR_FIRST.fullmatch(text):
        with suppress(ValueError):
            return date(*(int(number) for number in numbers.groups() if number))
    if len(text) > 60 or not _WORD.search(text):  # "1/2/26" is two different days, by where one lives
        return None
    if text.startswith("last "):
        return _weekday(text.removeprefix("last "), today - ONE_DAY)
    found = dateparser.parse(
        text,
        languages=list(languages()),
        settings={
            "RELATIVE_BASE": datetime(today.year, today.month, today.day, 12),  # noqa: DTZ001 (only the day matters)
            "PREFER_DATES_FROM": "past",
            "REQUIRE_PARTS": ["day"],
        },
    )
    return found.date() if found else _weekday(text, today)


def _weekday(text: str, latest: date) -> date | None:
    """The last such weekday up to and including ``latest``, where dateparser would leave that day out."""
    week = (latest - ago * ONE_DAY for ago in range(7))
    named = ((day, format_date(day, "EEEE", code).lower()) for day in week for code in languages())
    return next((day for day, name in named if name.startswith(text)), None)

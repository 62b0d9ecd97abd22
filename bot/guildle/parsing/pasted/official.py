"""Reading the official Discord app's recaps."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from guildle.game.rules import CLASSIC_LOSS
from guildle.parsing.pasted.shares import whole_number

APP_ID = 1211781489931452447

_STREAK = re.compile(r"on an? (\d{1,2}\W?\d{3}|\d{1,3})[ -]day streak", re.IGNORECASE)
_SCORE_LINE = re.compile(r"[^\w<@]{0,8}(?::\w{1,20}: ?)?([1-6X])/6\W{0,3}?:(.*)", re.IGNORECASE)
_NOBODY = re.compile(r"nobody got yesterday[^<@]{0,80}", re.IGNORECASE)
_PERSON_STARTS = re.compile(r"(?<!\S)(?=@\S|<@!?\d{1,20}>)")
_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class Line:
    """Somebody's score. A mention gives an id; a plain name gives only itself."""

    who: int | str
    turns: int


@dataclass(frozen=True)
class OfficialRecap:
    streak: int | None
    lines: tuple[Line, ...]
    ambiguous: int  # scores left out because two people have the same plain name


def parse_recap(text: str) -> OfficialRecap | None:
    """None for the app's other messages, which carry no score."""
    lines: list[Line] = []
    streak = None
    for row in text.replace("\u00a0", " ").replace("\u202f", " ").splitlines():
        if score := _SCORE_LINE.match(row):
            lines += [
                Line(who, int(score[1]) if score[1].isdigit() else CLASSIC_LOSS) for who in _people(score[2])
            ]
        elif nobody := _NOBODY.search(row):
            lines += [
                Line(who, CLASSIC_LOSS)
                for who in _people(row[nobody.end() :].rstrip(" \ufe0f").removesuffix("🌞"))
            ]
        elif not lines and (found := _STREAK.search(row)):
            streak = whole_number(found[1])
    times_named = Counter(line.who for line in lines)
    certain = tuple(line for line in lines if times_named[line.who] == 1)
    return OfficialRecap(streak, certain, len(lines) - len(certain)) if lines else None


def plain_name(text: str) -> str:
    """A name as links compare it: without its @, markdown escapes, case or spare spaces."""
    unescaped = re.sub(r"\\(\W|_)", r"\1", text.strip().removeprefix("@")[:100])
    return " ".join(unicodedata.normalize("NFC", unescaped.replace("\0", "")).casefold().split())


def _people(text: str) -> list[int | str]:
    people: list[int | str] = []
    for part in _PERSON_STARTS.split(text):
        if (mention := _MENTION.match(part)) and int(mention[1]) <= _LARGEST_ID:
            people.append(int(mention[1]))
        elif part.startswith("@") and (name := plain_name(part)):
            people.append(name)
    return people

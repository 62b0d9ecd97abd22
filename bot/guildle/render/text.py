"""Small pieces of wording, and keeping users' text from acting as markup."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date

from guildle.game.game import Game, Kind

# Markdown, mentions, emoji codes and links anywhere; headings, quotes and lists at the start.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|:(?=\S)|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NAME_LIMIT = 32


def plain(text: str) -> str:
    """One line, without control characters or ones that would reverse the text around it."""
    printable = "".join(char for char in " ".join(text.split()) if unicodedata.category(char) != "Cc")
    return _DIRECTION_CONTROLS.sub("", printable)


def escape(text: str) -> str:
    """Text that Discord shows as it was typed, and that pings nobody."""
    return _MARKUP.sub(r"\\\g<0>", plain(text)).replace("@", "@\u200b")


def name(text: str) -> str:
    """A person's name, safe in the middle of a line."""
    escaped = escape(text[:_NAME_LIMIT]) or "Someone"
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in escaped)
    return f"\u2068{escaped}\u2069" if right_to_left else escaped


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def chance(probability: float) -> str:
    """A percentage that is never rounded into a certainty."""
    if 0 < probability < 0.01 or 0.99 < probability < 1:
        return "under 1%" if probability < 0.01 else "over 99%"
    return f"{probability:.0%}"


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def listed(items: Sequence[str], limit: int) -> str:
    """Such as "Ada, Ben and 3 more"."""
    shown = [*items[:limit], f"{len(items) - limit:,} more"] if len(items) > limit else list(items)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def countdown(instant: int) -> str:
    """Discord shows this as "in 3 hours", and keeps it current."""
    return f"<t:{instant}:R>"


def game_name(game: Game) -> str:
    if game.day:
        return f"Daily · {day_name(game.day)}"
    if game.kind is Kind.PRACTICE:
        return f"Practice · {game.length} letters"
    return numbered("Challenge", game.challenge_id) if game.challenge_id else numbered("Co-op", game.id)


def numbered(kind: str, identifier: int) -> str:
    """A short name that tells a channel's games apart."""
    return f"{kind} #{identifier % 9973}"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}h {minutes % 60:02}m"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)

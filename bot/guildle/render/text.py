"""Small pieces of wording, and keeping users' text from acting as markup."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import Any

from guildle.game.errors import Refusal
from guildle.game.languages import Language
from guildle.game.phrase import Phrase
from guildle.people.player import plain
from guildle.render.i18n import (
    _,
    either,
    formatted_date,
    language_name,
    ngettext,
    percent,
    pgettext,
    together,
)
from guildle.render.page import Page

# Markdown, mentions, emoji codes and links anywhere; headings, quotes and lists at the start.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|:(?=\S)|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.")
_ADDRESS_DOT = re.compile(r"(?<=\w)\.(?=[^\W\d]{2})")  # Discord makes a link of discord.gg/name
_COMMAND_SLASH = re.compile(r"(?<![^\s(])/")  # the bot makes a mention of /hint
_NAME_LIMIT, _SHORT_NAME = 32, 26


def say(phrase: Phrase) -> str:
    """In the reader's language, as plain text that may hold what somebody typed."""
    values = {key: _in_words(value) for key, value in phrase.values.items()}
    if phrase.plural:
        return ngettext(phrase.text, phrase.plural, values.pop("n"), **values)
    return _(phrase.text, **values)


def explained(failure: Exception) -> str:
    if not isinstance(failure, Refusal):
        return str(failure)
    return sentences(say(failure.phrase), say(failure.advice) if failure.advice else None)


def refusal_text(refusal: Refusal) -> str:
    return f"⚠️ {escape(explained(refusal))}"


def not_saved(why: Refusal) -> str:
    return sentences(_("⚠️ One change was not saved."), escape(explained(why)))


def escape(text: str) -> str:
    """Text that Discord shows as it was typed, and that pings nobody."""
    return _MARKUP.sub(r"\\\g<0>", plain(text)).replace("@", "@\u200b")


def name(text: str) -> str:
    """A person's name, safe in the middle of a line."""
    escaped = _ADDRESS_DOT.sub(".\u200b", escape(text[:_NAME_LIMIT])) or _("Someone")
    escaped = _COMMAND_SLASH.sub(r"\\/", escaped)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in escaped)
    return f"\u2068{escaped}\u2069" if right_to_left else escaped


def short_name(text: str) -> str:
    """For a list of many. Escapes count, since a message has only so many characters."""
    cuts = (name(f"{text[:length]}…") for length in range(_SHORT_NAME - 1, 0, -1))
    return next(each for each in chain([name(text)], cuts) if len(each) <= _SHORT_NAME)


def chance(probability: float) -> str:
    """A percentage that is never rounded into a certainty."""
    if 0 < probability < 0.01:
        return _("under {percentage}", percentage=percent(0.01))
    return (
        _("over {percentage}", percentage=percent(0.99)) if 0.99 < probability < 1 else percent(probability)
    )


def day_name(day: date) -> str:
    return formatted_date(day, pgettext("date pattern", "EEE d MMM y"))


def short_day(day: date) -> str:
    return formatted_date(day, pgettext("date pattern", "d MMM"))


def month_name(day: date, *, with_year: bool = False) -> str:
    return formatted_date(day, pgettext("date pattern", "LLLL y") if with_year else "LLLL")


def listed(items: Sequence[str], limit: int) -> str:
    """Such as "Ada, Ben and 3 more"."""
    others = len(items) - limit
    return together([*items[:limit], ngettext("{n} more", "{n} more", others)] if others > 0 else items)


def bold_names(names: Sequence[str], limit: int = 3) -> str:
    return listed([f"**{short_name(each)}**" for each in names], limit)


def countdown(instant: int) -> str:
    """Discord shows this as "in 3 hours", and keeps it current."""
    return f"<t:{instant}:R>"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return _("{hours}h {minutes}m", hours=minutes // 60, minutes=f"{minutes % 60:02}")


def shown(word: str) -> str:
    """A word of the game, set apart from the sentence around it."""
    return f"`{word.upper()}`"


def page_label(page: Page[Any]) -> str | None:
    return _("page {number} of {count}", number=page.number + 1, count=page.count) if page.count > 1 else None


def on_off(value: bool) -> str:
    return _("on") if value else _("off")


def labelled(*settings: tuple[str, str]) -> str:
    return lines(*(f"**{label}** {value}" for label, value in settings))


def dotted(*labels: str | None) -> str:
    return " · ".join(filter(None, labels))


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def _in_words(value: Any) -> Any:
    match value:
        case date():
            return day_name(value)
        case Language():
            return language_name(value.code)
        case list():
            return either(value)
    return value

"""Speaking the reader's language: sentences through gettext, and numbers, dates and lists through Babel."""

import hashlib
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel import Locale, dates, lists, numbers

from guildle.game.languages import ENGLISH, code_of

CATALOGUES = Path(__file__).with_name("locales")  # CODE.po for each language
_LIST_STYLES = {ENGLISH: "en_001"}  # no comma before the "and"

_language = ContextVar("language", default=ENGLISH)
# Babel is slow, and every board has the same few numbers and dates.
_format_decimal, _format_date = lru_cache(numbers.format_decimal), lru_cache(dates.format_date)


def _(message: str, /, **values: object) -> str:
    return _filled(catalogue(_language.get()).gettext(message), values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """The count is ``{n}`` in the message."""
    return _filled(catalogue(_language.get()).ngettext(singular, plural, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _filled(catalogue(_language.get()).pgettext(context, message), values)


def number(value: float, decimals: int = 0) -> str:
    return _format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), _language.get())


def percent(share: float) -> str:
    return numbers.format_percent(share, locale=_language.get())


def formatted_date(day: date, pattern: str) -> str:
    return _format_date(day, pattern, _language.get())


def together(items: Sequence[str]) -> str:
    return lists.format_list(items, locale=_LIST_STYLES.get(_language.get(), _language.get()))


def either(items: Sequence[str]) -> str:
    return lists.format_list(items, "or", _LIST_STYLES.get(_language.get(), _language.get()))


def language_name(code: str) -> str:
    return str(Locale(_language.get()).languages.get(code, code))


def spoken_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def in_language(language: str, draw: Callable[[], bytes]) -> bytes:
    """For a worker process, which does not know whom it is drawing for."""
    with speaking(language):
        return draw()


def language_of(discord_locale: str) -> str:
    """English where there is no translation."""
    code = code_of(discord_locale)
    return code if code in translated_languages() else ENGLISH


@cache
def translated_languages() -> frozenset[str]:
    return frozenset(file.stem for file in CATALOGUES.glob("*.po"))


def catalogues_checksum() -> str:
    """It changes with any translation, and compiles none."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(CATALOGUES.glob("*.po")))).hexdigest()


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled when first needed, so that a corrected .po file needs no build step."""
    if language not in translated_languages():
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source, language))
    compiled.seek(0)
    return GNUTranslations(compiled)


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({key: number(v) if isinstance(v, int) else v for key, v in values.items()})

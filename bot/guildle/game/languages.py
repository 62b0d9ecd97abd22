"""The languages that can be played. Each is one folder of data, named by its code."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from guildle.game.errors import Refusal, quoted

ENGLISH = "en"
DATA = Path(__file__).with_name("data")
_DESCRIPTION = "language.toml"


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # its own for itself
    lengths: list[int]
    keyboard: list[str]  # its rows
    dictionary: str  # a link, with {word} in it
    example: list[str]  # a secret, and a guess that earns all three colours

    @cached_property
    def alphabet(self) -> str:
        """A letter on the keyboard is one of its own. Any other accent is forgiven."""
        return "".join(sorted("".join(self.keyboard)))


@cache
def languages() -> dict[str, Language]:
    """By code, English first."""
    files = sorted(DATA.glob(f"*/{_DESCRIPTION}"), key=lambda file: (file.parent.name != ENGLISH, file))
    found = (Language(file.parent.name, **tomllib.loads(file.read_text("utf-8"))) for file in files)
    return {language.code: language for language in found}


def language_named(code: str) -> Language:
    if code not in languages():
        raise Refusal(
            "I have no words in {typed}. Choose {codes}.", typed=quoted(code), codes=list(languages())
        )
    return languages()[code]


def code_of(locale: str) -> str:
    """The language of a locale such as pt-BR."""
    return re.split("[-_]", locale)[0]


def alphabet_of(code: str) -> str:
    return language_named(code).alphabet


@cache
def every_letter() -> str:
    return "".join(sorted({letter for language in languages().values() for letter in language.alphabet}))

"""The languages that can be played. Each is one folder of data, named by its code."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from string import ascii_lowercase
from types import MappingProxyType

from guildle.game.errors import Refusal, quoted

ENGLISH = "en"
DATA = Path(__file__).with_name("data")
_DESCRIPTION = "language.toml"


class Alphabet(str):
    """The letters that words are played in. Any other accent is forgiven."""

    written_out: Mapping[str, str] = MappingProxyType({})  # such as German ä, which is played as ae


A_TO_Z = Alphabet(ascii_lowercase)


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # its own for itself
    lengths: list[int]
    keyboard: list[str]  # its rows
    dictionary: str  # a link, with {word} in it
    example: list[str]  # a secret, and a guess that earns all three colours
    written_out: dict[str, str] = field(default_factory=dict)

    @cached_property
    def alphabet(self) -> Alphabet:
        alphabet = Alphabet("".join(sorted("".join(self.keyboard))))
        alphabet.written_out = self.written_out
        return alphabet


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


def alphabet_of(code: str) -> Alphabet:
    return language_named(code).alphabet


@cache
def every_letter() -> str:
    return "".join(sorted({letter for language in languages().values() for letter in language.alphabet}))


@cache
def any_alphabet() -> Alphabet:
    """For a word whose game is not known yet. It keeps whatever some language would treat in its own way."""
    return Alphabet(
        every_letter() + "".join(letter for each in languages().values() for letter in each.written_out)
    )

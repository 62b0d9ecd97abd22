"""How a language other than English is built: the recipe and the review lists in its folder here."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .formats import FORMATS, Wordbook
from .sources import NAUGHTY_WORDS, SPELLCHECKER, WORDFREQ, BuildError, Source

RECIPE = "recipe.toml"
_COUNTS = {source.name: source for source in (SPELLCHECKER, WORDFREQ)}


@dataclass(frozen=True)
class Recipe:
    folder: Path  # named by the language's code
    wordbooks: list[Wordbook]
    counts: Source  # says which words are familiar
    familiar_uses: int
    plain_forms: str | None = None  # matches the inflections that share in their stem's count
    native_shape: str | None = None  # matches the words that are accepted on fewer uses
    endings: dict[str, list[str]] = field(default_factory=dict)  # a base word's, and those of its forms

    @property
    def code(self) -> str:
        return self.folder.name

    @property
    def sources(self) -> list[Source]:
        books = (book.source for book in self.wordbooks)
        return list(dict.fromkeys([*books, NAUGHTY_WORDS, self.counts, WORDFREQ]))

    def review(self, name: str) -> list[str]:
        return read_review_list(self.folder / f"{name}.txt")


def read_review_list(path: Path) -> list[str]:
    """A list that a language has no need of may be left out."""
    words = re.sub("#.*", "", path.read_text("utf-8")).split() if path.exists() else []
    if malformed := [word for word in words if not (word.isalpha() and word.islower())]:
        raise BuildError(f"{path} may hold only lower-case words, not {malformed[0]!r}")
    return words


def read_recipe(folder: Path) -> Recipe:
    try:
        table = tomllib.loads((folder / RECIPE).read_text("utf-8"))
        wordbooks = [_wordbook(entry) for entry in table.pop("sources")]
        return Recipe(folder, wordbooks, _COUNTS[table.pop("counts")], **table)
    except (ValueError, KeyError, TypeError) as error:
        raise BuildError(f"{folder / RECIPE} has a missing or faulty entry: {error}") from error


def _wordbook(entry: dict[str, Any]) -> Wordbook:
    files, prefixes = entry.pop("files"), entry.pop("prefixes", False)
    if unknown := sorted(set(files.values()) - set(FORMATS)):
        raise ValueError(f"{unknown[0]!r} is not one of the formats {', '.join(FORMATS)}")
    return Wordbook(Source(**entry), files, prefixes)

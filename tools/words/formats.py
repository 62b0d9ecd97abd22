"""The formats in which a recipe's sources give their words."""

import gzip
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .hunspell import read_forms
from .sources import Package, Source

UNNAMED_STEM = ""
Entries = Iterator[tuple[str, str | None]]
"""Forms, each with its stem. A capital marks a name's stem, and None a word that is only a guess."""


@dataclass(frozen=True)
class Wordbook:
    """A package, and how to read the words in it."""

    source: Source
    files: dict[str, str]  # the format of each, by its path
    prefixes: bool = False  # whether a Hunspell dictionary's prefixes make words, not only compounds or units

    def entries(self, package: Package, length: int) -> Entries:
        for path, kind in self.files.items():
            if kind == "hunspell":
                forms = read_forms(package, path, length, self.prefixes)
                yield from ((form.replace("ĳ", "ij"), stem.replace("ĳ", "ij")) for form, stem in forms)
            else:
                yield from (entry for entry in _READERS[kind](package, path) if len(entry[0]) <= length)


def read_list(package: Package, path: str) -> list[str]:
    text = _text(package, path)
    return list(json.loads(text)) if ".json" in path else text.splitlines()


def _text(package: Package, path: str) -> str:
    return (gzip.decompress(package[path]) if path.endswith(".gz") else package[path]).decode()


def _lemmas(package: Package, path: str) -> Entries:
    yield from json.loads(_text(package, path)).items()


def _bases(package: Package, path: str) -> Entries:
    return ((word.lower(), word.lower()) for word in read_list(package, path))


def _forms(package: Package, path: str) -> Entries:
    return ((word, UNNAMED_STEM) for word in read_list(package, path))


def _guesses(package: Package, path: str) -> Entries:
    return ((word, None) for word in read_list(package, path))


_READERS: dict[str, Callable[[Package, str], Entries]] = {
    "lemmas": _lemmas,
    "bases": _bases,
    "forms": _forms,
    "guesses": _guesses,
}
FORMATS = ("hunspell", *_READERS)

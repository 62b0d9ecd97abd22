"""The words of a language other than English, from the recipe and review lists in its folder here."""

import json
import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from guildle.game.languages import Alphabet
from guildle.game.words import fold, is_letters

from .familiar import read_uses
from .hunspell import read_forms
from .sources import NAUGHTY_WORDS, SPELLCHECKER, BuildError, Package, Source
from .tiers import Tier

RECIPE = "recipe.toml"
# Where only a stem was counted, each plain form of it is taken to be this many times rarer.
FORM_RARITY = 8


@dataclass(frozen=True)
class Recipe:
    folder: Path  # named by the language's code
    hunspell: Source
    lists: dict[Source, str]  # further accepted words, and their path in the package
    prefixes: bool  # whether the dictionary's prefixes make words, and not only compounds or units
    familiar_uses: int
    plain_forms: str | None  # matches the inflections that share in their stem's count

    @property
    def sources(self) -> list[Source]:
        return [self.hunspell, *self.lists, NAUGHTY_WORDS, SPELLCHECKER]

    def review(self, name: str) -> list[str]:
        """A list that a language has no need of may be left out."""
        path = self.folder / f"{name}.txt"
        words = re.sub("#.*", "", path.read_text("utf-8")).split() if path.exists() else []
        if malformed := [word for word in words if not (word.isalpha() and word.islower())]:
            raise BuildError(f"{path} may hold only lower-case words, not {malformed[0]!r}")
        return words


def read_recipe(folder: Path) -> Recipe:
    try:
        table = tomllib.loads((folder / RECIPE).read_text("utf-8"))
        lists = {}
        for entry in table.get("lists", []):
            path = entry.pop("path")
            lists[Source(**entry)] = path
        return Recipe(
            folder=folder,
            hunspell=Source(**table["hunspell"]),
            lists=lists,
            prefixes=table.get("prefixes", False),
            familiar_uses=table["familiar_uses"],
            plain_forms=table.get("plain_forms"),
        )
    except (tomllib.TOMLDecodeError, KeyError, TypeError) as error:
        raise BuildError(f"{folder / RECIPE} has a missing or faulty entry: {error}") from error


class Vocabulary:
    """One language's words of one length, each under its folded spelling."""

    def __init__(
        self, recipe: Recipe, packages: Mapping[Source, Package], alphabet: Alphabet, length: int
    ) -> None:
        self._recipe, self._alphabet, self._length = recipe, alphabet, length
        code = recipe.folder.name
        self._uses = read_uses(packages[SPELLCHECKER], code)
        self._stems: dict[str, set[str]] = defaultdict(set)  # by proper spelling
        self._names: set[str] = set()
        for form, stem in read_forms(packages[recipe.hunspell], length, recipe.prefixes):
            if stem.islower():
                self._stems[form.replace("ĳ", "ij")].add(stem.replace("ĳ", "ij"))
            else:
                self._names.add(fold(form, alphabet))
        listed = [word for source, path in recipe.lists.items() for word in _list(packages[source], path)]
        self._spellings = self._by_word([*self._stems, *listed, *recipe.review("additions")])
        self._answers = self._read_answers()
        self._familiar = self._reviewed("familiar")
        self._unfamiliar = self._reviewed("unfamiliar")
        self._slurs = self._reviewed("slurs")
        flagged = self._by_word(_list(packages[NAUGHTY_WORDS], f"package/{code}.json")).keys()
        self._obscene = self._reviewed("obscene") | (flagged - self._reviewed("innocent"))
        if rude := sorted(self._answers.keys() & (self._slurs | self._obscene)):
            raise BuildError(f"{code}/answers.txt holds words that are marked as rude: {' '.join(rude)}")

    def tiers(self) -> dict[str, Tier]:
        return {word: self._tier(word) for word in sorted(self._spellings)}

    def spelling(self, word: str) -> str:
        """An answer's as reviewed. Otherwise the most used one that the dictionary knows."""
        return self._answers.get(word) or min(
            self._spellings[word],
            key=lambda form: (form not in self._stems, -self._count(form), form),
        )

    def familiar(self) -> list[str]:
        """Commonest first, which is how ties are broken."""
        rude = self._slurs | self._obscene
        words = (word for word in self._spellings if word not in rude and self._is_familiar(word))
        return sorted(words, key=lambda word: (-self._count(self.spelling(word)), word))

    def _tier(self, word: str) -> Tier:
        if word in self._slurs:
            return Tier.SLUR
        if word in self._obscene:
            return Tier.OBSCENE
        if word in self._answers:
            return Tier.ANSWER
        spelling = self.spelling(word)
        if spelling not in self._stems.get(spelling, {spelling}):
            return Tier.INFLECTED
        return Tier.COMMON if self._is_familiar(word) else Tier.RARE

    def _is_familiar(self, word: str) -> bool:
        if word in self._answers or word in self._familiar:
            return True
        # The uses of a word that is also a name are mostly the name's.
        if word in self._unfamiliar or word in self._names:
            return False
        spelling = self.spelling(word)
        return spelling in self._stems and self._count(spelling) >= self._recipe.familiar_uses

    def _count(self, form: str) -> int:
        plain = self._recipe.plain_forms
        stems = self._stems.get(form, set()) if plain and re.search(plain, form) else set()
        return max([self._uses.get(form, 0), *(self._uses.get(stem, 0) // FORM_RARITY for stem in stems)])

    def _read_answers(self) -> dict[str, str]:
        answers = self._by_word(self._recipe.review("answers"))
        name = f"{self._recipe.folder.name}/answers.txt"
        if not answers:
            raise BuildError(f"{name} holds no word of {self._length} letters")
        if twice := sorted(word for word, forms in answers.items() if len(forms) > 1):
            raise BuildError(f"{name} spells these in two ways: {' '.join(twice)}")
        spellings = {word: form for word, (form,) in answers.items()}
        if unknown := [form for word, form in spellings.items() if form not in self._spellings.get(word, ())]:
            raise BuildError(f"{name} holds spellings that no source has: {' '.join(unknown)}")
        return spellings

    def _reviewed(self, name: str) -> set[str]:
        return set(self._by_word(self._recipe.review(name)))

    def _by_word(self, forms: Iterable[str]) -> dict[str, set[str]]:
        """Those that can be played: no names, other lengths, hyphens or signs such as ª."""
        found = defaultdict(set)
        for form in forms:
            if len(form) > self._length or any(unicodedata.category(char) != "Ll" for char in form):
                continue
            word = fold(form, self._alphabet)
            if len(word) == self._length and is_letters(word, self._alphabet):
                found[word].add(form)
        return dict(found)


def _list(package: Package, path: str) -> list[str]:
    text = package[path].decode()
    return list(json.loads(text)) if path.endswith(".json") else text.splitlines()

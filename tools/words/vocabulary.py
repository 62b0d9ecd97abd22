"""The words of a language other than English, sorted into tiers by its recipe."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

from guildle.game.languages import ENGLISH, Alphabet
from guildle.game.words import Tier, fold, is_letters

from .doubtful import NOISE
from .familiar import read_uses
from .recipes import Recipe
from .rudeness import foreign_marks, own_marks
from .sources import NAUGHTY_WORDS, SPELLCHECKER, WORDFREQ, BuildError, Package, Source
from .wordfreq import read_frequencies

# Where only a stem was counted, each plain form of it is taken to be this many times rarer.
FORM_RARITY = 8
# The uses in a billion words from which a word that no dictionary has is a guess all the same.
EXTRA_USES, NATIVE_EXTRA_USES = 100, 50


class Vocabulary:
    """One language's words of one length, each under its folded spelling."""

    def __init__(
        self, recipe: Recipe, packages: Mapping[Source, Package], alphabet: Alphabet, length: int
    ) -> None:
        self._recipe, self._alphabet, self._length = recipe, alphabet, length
        self._stems: dict[str, set[str]] = defaultdict(set)  # by proper spelling
        self._names: set[str] = set()
        self._added = set(recipe.review("additions"))
        guesses = self._read_wordbooks(packages)
        self._spellings = self._by_word([*self._stems, *guesses, *self._added, *recipe.review("familiar")])
        self._frequencies = read_frequencies(packages[WORDFREQ], recipe.code)
        self._uses = self._read_uses(packages)
        written = self._by_word(self._frequencies)
        self._extras = {word: forms for word, forms in written.items() if self._is_extra(word, forms)}
        self._answers = self._read_answers()
        self._familiar = self._reviewed("familiar")
        self._unfamiliar = self._reviewed("unfamiliar")
        self._marks = own_marks(recipe, packages[NAUGHTY_WORDS], self._stems, alphabet)
        if rude := sorted(self._answers.keys() & self._marks):
            raise BuildError(
                f"{recipe.code}/answers.txt holds words that are marked as rude: {' '.join(rude)}"
            )

    def tiers(self) -> dict[str, Tier]:
        return {word: self._tier(word) for word in sorted(self._spellings)}

    def extra_tiers(self) -> dict[str, Tier]:
        """Of the words that people write but the other sources lack. None is familiar."""
        marks = foreign_marks(self._recipe, self._length, self._alphabet) | self._marks
        return {word: marks.get(word, Tier.DOUBTFUL) for word in sorted(self._extras)}

    def spelling(self, word: str) -> str:
        """An answer's as reviewed. Otherwise the most used one that was added or is in the dictionary."""
        if word in self._extras:
            return min(self._extras[word], key=lambda form: (-self._frequencies[form], form))
        return self._answers.get(word) or min(
            self._spellings[word],
            key=lambda form: (form not in self._added, form not in self._stems, -self._count(form), form),
        )

    def familiar(self) -> list[str]:
        """Commonest first, which is how ties are broken."""
        words = (word for word in self._spellings if word not in self._marks and self._is_familiar(word))
        return sorted(words, key=lambda word: (-self._count(self.spelling(word)), word))

    def _read_wordbooks(self, packages: Mapping[Source, Package]) -> list[str]:
        """Note the stems and names, and return the words that are only guesses."""
        guesses = []
        for book in self._recipe.wordbooks:
            for form, stem in book.entries(packages[book.source], self._length):
                if stem is None:
                    guesses.append(form)
                elif stem == stem.lower():
                    self._stems[form].add(stem)
                else:
                    self._names.add(fold(form, self._alphabet))
        return guesses

    def _read_uses(self, packages: Mapping[Source, Package]) -> dict[str, int]:
        if self._recipe.counts == SPELLCHECKER:
            return read_uses(packages[SPELLCHECKER], self._recipe.code)
        # The web mixes in English words and names, which English itself uses more.
        english = read_frequencies(packages[WORDFREQ], ENGLISH)
        self._names |= {word for word in self._spellings if english.get(word, 0) > self._written(word)}
        return {form: self._written(word) for word, forms in self._spellings.items() for form in forms}

    def _is_extra(self, word: str, forms: set[str]) -> bool:
        if word in self._spellings or NOISE.search(word):
            return False
        shape = self._recipe.native_shape
        needed = NATIVE_EXTRA_USES if shape and re.fullmatch(shape, word) else EXTRA_USES
        return any(self._frequencies[form] >= needed for form in forms)

    def _written(self, word: str) -> int:
        return max(self._frequencies.get(form.casefold(), 0) for form in self._spellings[word])

    def _tier(self, word: str) -> Tier:
        if word in self._marks:
            return self._marks[word]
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
        name = f"{self._recipe.code}/answers.txt"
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

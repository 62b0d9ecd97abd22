"""The rules that put each accepted word in a tier."""

import re
from dataclasses import dataclass
from pathlib import Path

from guildle.game.words import Tier

from .lexicon import Lexicon
from .sources import BuildError

EVERYDAY_LEVEL = 35
ANSWER_LEVEL = 50
COMMON_LEVEL = 60
UNLISTED_LEVEL = 100


@dataclass(frozen=True)
class Review:
    """The review lists, which overrule the sources. Each file's header says what belongs in it."""

    additions: set[str]
    allowed: set[str]
    blocked: set[str]
    distasteful: set[str]
    familiar: set[str]
    innocent: set[str]
    obscene: set[str]
    slurs: set[str]
    unfamiliar: set[str]


def read_review(folder: Path) -> Review:
    def read(name: str) -> set[str]:
        words = re.sub("#.*", "", (folder / name).read_text(encoding="utf-8")).split()
        if malformed := [word for word in words if not re.fullmatch("[a-z]+", word)]:
            raise BuildError(f"{name} may hold only words in the letters a to z, not {malformed[0]!r}")
        return set(words)

    return Review(
        additions=read("additions.txt"),
        allowed=read("allowed.txt"),
        blocked=read("blocked.txt"),
        distasteful=read("distasteful.txt"),
        familiar=read("familiar.txt"),
        innocent=read("innocent.txt"),
        obscene=read("obscene.txt"),
        slurs=read("slurs.txt"),
        unfamiliar=read("unfamiliar.txt"),
    )


def stems(word: str, suffix: str) -> set[str]:
    """The spellings that would give `word` if `suffix` were added by the regular rules."""
    if not word.endswith(suffix):
        return set()
    stem = word.removesuffix(suffix)
    if suffix == "s":
        found = set() if stem.endswith("s") else {stem}
        if re.search("([sxzo]|[cs]h)e$", stem):
            found.add(stem[:-1])
        if stem.endswith("ie"):
            found.add(stem[:-2] + "y")
        if stem.endswith("ve"):
            found |= {stem[:-2] + "f", stem[:-2] + "fe"}
        return found
    found = {stem + "e"}
    # One short syllable doubles its consonant, so "hoped" does not come from "hop".
    if not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        found.add(stem)
    if re.search(r"([^aeiou])\1$", stem):
        found.add(stem[:-1])
    if stem.endswith("i"):
        found.add(stem[:-1] + "y")
    return found


def with_stems(word: str) -> set[str]:
    """The word, and all that it could be a regular inflection of."""
    return {word}.union(*(stems(word, suffix) for suffix in ("s", "ed", "ing")))


@dataclass(frozen=True)
class Classifier:
    lexicon: Lexicon
    review: Review

    def tiers(self, length: int) -> dict[str, Tier]:
        """Every accepted word of this length, in alphabetical order, with its tier."""
        words = sorted(word for word in self.lexicon.accepted if len(word) == length)
        return {word: self._tier(word) for word in words}

    def _tier(self, word: str) -> Tier:
        if offence := self.offence(word):
            return offence
        if word in self.review.allowed and word not in self.review.blocked:
            return Tier.ANSWER
        if self._is_inflected(word):
            return Tier.INFLECTED
        if self._is_familiar(word) and not self._is_derived(word) and word not in self.review.blocked:
            return Tier.ANSWER
        is_new_and_known = word in self.review.additions and word in self.review.familiar
        return Tier.COMMON if is_new_and_known or self._level(word) <= COMMON_LEVEL else Tier.RARE

    def _level(self, word: str) -> int:
        return self.lexicon.levels.get(word, UNLISTED_LEVEL)

    def offence(self, word: str) -> Tier | None:
        """The tier of an offensive word, which its inflections share unless they are listed themselves."""
        review = self.review
        if word in review.slurs:
            return Tier.SLUR
        if word in review.obscene:
            return Tier.OBSCENE
        if word in review.innocent:
            return None
        forms = with_stems(word)
        if forms & review.slurs:
            return Tier.SLUR
        if forms & review.obscene:
            return Tier.OBSCENE
        flagged = {
            form for form in forms & self.lexicon.flagged if form == word or form in self.lexicon.accepted
        }
        return Tier.OBSCENE if flagged and not forms & review.innocent else None

    def _is_inflected(self, word: str) -> bool:
        """Whether this is a plural, a third person or a regular -ed form."""
        lexicon = self.lexicon
        # "seed" and "speed" are verbs in their own right.
        if word in lexicon.lemmas["verb"]:
            return False
        bases = (stems(word, "s") | stems(word, "ed")) & lexicon.accepted
        if lexicon.is_lemma(word):
            # A dictionary word such as "bias" is not the plural of something far rarer.
            return any(self._level(base) <= max(self._level(word), ANSWER_LEVEL) for base in bases)
        return bool(bases)

    def _is_familiar(self, word: str) -> bool:
        lexicon = self.lexicon
        level = lexicon.american_levels.get(word, UNLISTED_LEVEL)
        if level <= EVERYDAY_LEVEL:
            return True
        return level <= ANSWER_LEVEL and lexicon.is_lemma(word) and word not in lexicon.names

    def _is_derived(self, word: str) -> bool:
        """Whether this is an -ing form of six letters or more, or a comparative that WordNet lacks."""
        lexicon = self.lexicon
        if len(word) >= 6 and stems(word, "ing") & lexicon.lemmas["verb"]:
            return True
        compared = (stems(word, "er") | stems(word, "est")) & lexicon.lemmas["adj"]
        return bool(compared) and not lexicon.is_lemma(word)

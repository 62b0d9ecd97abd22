"""The word lists, and the spelling in which words are compared."""

import hashlib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from string import ascii_lowercase

from babel import Locale

from guildle.game.errors import Failure, Refusal, quoted
from guildle.game.languages import A_TO_Z, DATA, ENGLISH, Alphabet, code_of, language_named, languages

LENGTHS = range(4, 8)
DAILY_LENGTH = 5
_TYPED_ACCENTS = "'’"  # as in Italian virtu' for virtù
_CHECKSUMS = "checksums.txt"
_PLAIN_FORMS = str.maketrans({"ı": "i", "œ": "oe", "æ": "ae"})  # which Unicode does not take apart


class Tier(StrEnum):
    """What a word may be used for. docs/words.md says how words are sorted into these."""

    ANSWER = "answer"
    COMMON = "common"
    INFLECTED = "inflected"
    RARE = "rare"
    DOUBTFUL = "doubtful"  # accepted as a guess, and otherwise ignored
    OBSCENE = "obscene"
    SLUR = "slur"


@dataclass(frozen=True, eq=False)
class WordList:
    """The accepted words of one length."""

    tiers: Mapping[str, Tier]
    spellings: Mapping[str, str] = field(default_factory=dict)  # of those with accents

    def __contains__(self, word: str) -> bool:
        return word in self.tiers

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(sorted(word for word, tier in self.tiers.items() if tier is Tier.ANSWER))

    def taking_in(self, words: Iterable[str]) -> "WordList":
        """With these as rare words, if they were doubtful or not accepted."""
        new = [word for word in words if self.tiers.get(word, Tier.DOUBTFUL) is Tier.DOUBTFUL]
        return WordList({**self.tiers, **dict.fromkeys(new, Tier.RARE)}, self.spellings)

    def is_rude(self, word: str) -> bool:
        """Whether the bot must never be the one to say this word."""
        return self.tiers.get(word) in (Tier.OBSCENE, Tier.SLUR)


def word_list(length: int, language: str = ENGLISH) -> WordList:
    """Our own list, read when first needed."""
    return _word_list(length, language)


@cache
def _word_list(length: int, language: str) -> WordList:
    if length not in (lengths := language_named(language).lengths):
        raise Refusal(
            "In {language} I have only words of {lengths} letters. The other lengths are in English.",
            language=language_named(language),
            lengths=[str(length) for length in tuple(lengths)],
        )
    # Doubtful words have a file of their own, as their licence may differ.
    names = [f"words-{length}.txt"]
    if (DATA / language / (extra := f"extra-{length}.txt")).exists():
        names.append(extra)
    rows = [line.split() for name in names for line in read_word_file(name, language).splitlines()]
    tier_named = {tier.value: tier for tier in Tier}
    return WordList({row[0]: tier_named[row[1]] for row in rows}, {row[0]: row[2] for row in rows if row[2:]})


def check_word_data() -> None:
    """Refuse unless every word file is as its build script wrote it."""
    for code, language in languages().items():
        recorded = read_word_file(_CHECKSUMS, code).split()
        checksums = dict(zip(recorded[1::2], recorded[::2], strict=False))
        needed = {f"{kind}-{length}.txt" for kind in ("words", "familiar") for length in language.lengths}
        if not needed <= checksums.keys():
            raise _unusable(_CHECKSUMS, code, "is damaged")
        for name, checksum in checksums.items():
            if hashlib.sha256(read_word_file(name, code).encode()).hexdigest() != checksum:
                raise _unusable(name, code, "is cut short or damaged")


def read_word_file(name: str, language: str = ENGLISH) -> str:
    """As text, since Git on Windows may have changed the line endings."""
    try:
        return (DATA / language / name).read_text("utf-8")
    except FileNotFoundError:
        raise _unusable(name, language, "is missing") from None
    except (OSError, UnicodeDecodeError):
        raise _unusable(name, language, "cannot be read") from None


def _unusable(name: str, language: str, problem: str) -> Failure:
    return Failure(f"The word file {language}/{name} {problem}. Reinstall Guildle.")


def is_rude(word: str, language: str = ENGLISH) -> bool:
    """Whether this is a slur or an obscenity, neither of which is posted where others see it."""
    return len(word) in language_named(language).lengths and word_list(len(word), language).is_rude(word)


def fold(text: str, alphabet: Alphabet = A_TO_Z) -> str:
    """Forgive case, surrounding spaces, ligatures, invisible characters, and accents outside the alphabet."""
    if not text.isascii():
        # A character at a time: normalising a long pile of accents at once takes quadratic time.
        text = (
            "".join(unicodedata.normalize("NFKD", char) for char in text).casefold().translate(_PLAIN_FORMS)
        )
        for letter in {*alphabet, *alphabet.written_out} - set(ascii_lowercase):
            text = text.replace(
                unicodedata.normalize("NFD", letter), alphabet.written_out.get(letter, letter)
            )
        text = "".join(char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return text.casefold().strip().rstrip(_TYPED_ACCENTS)


def spelled(text: str, alphabet: Alphabet = A_TO_Z) -> str:
    """The word that was meant, if the text is made of letters at all."""
    word = fold(text, alphabet)
    if not is_letters(word, alphabet):
        raise Refusal("{typed} is not a word: use only the letters A to Z.", typed=quoted(text))
    return word


def is_letters(word: str, alphabet: str = ascii_lowercase) -> bool:
    return bool(word) and not word.strip(alphabet)


def find_language(typed: str) -> str:
    """Its code, from that, from a locale such as pt-BR, or from its name."""
    wanted = code_of(fold(typed))
    named = (code for code in languages() if wanted in names_of_language(code))
    return wanted if wanted in languages() else language_named(next(named, typed)).code


@cache
def names_of_language(code: str) -> set[str]:
    """Its code, and what each of our languages calls it."""
    names = (Locale(speaker).languages.get(code, code) for speaker in languages())
    return set(map(fold, (code, language_named(code).name, *names)))


def language_of_words(words: Sequence[str], usual: str) -> str:
    """The usual one, unless they look more English: someone who plays in Spanish may do the NYT's too."""

    def likeness(code: str) -> tuple[int, int]:
        lengths = language_named(code).lengths
        tiers = [word_list(len(word), code).tiers.get(word) for word in words if len(word) in lengths]
        listed = [tier for tier in tiers if tier not in (None, Tier.DOUBTFUL)]
        return len(listed) - listed.count(Tier.RARE), len(listed)

    if likeness(usual)[1] == len(words) or not all(map(is_letters, words)):
        return usual
    return ENGLISH if likeness(ENGLISH) > likeness(usual) else usual

"""The word lists, and the spelling in which words are compared."""

import hashlib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from importlib.resources import files

from guildle.game.errors import Reason, Refusal

LENGTHS = range(4, 8)
DAILY_LENGTH = 5
ENGLISH = "en"
_CHECKSUMS = "checksums.txt"


class Tier(StrEnum):
    """What a word may be used for. docs/words.md says how words are sorted into these."""

    ANSWER = "answer"
    COMMON = "common"
    INFLECTED = "inflected"
    RARE = "rare"
    OBSCENE = "obscene"
    SLUR = "slur"


@dataclass(frozen=True, eq=False)
class WordList:
    """The accepted words of one length."""

    tiers: Mapping[str, Tier]

    def __contains__(self, word: str) -> bool:
        return word in self.tiers

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(sorted(word for word, tier in self.tiers.items() if tier is Tier.ANSWER))

    def is_rude(self, word: str) -> bool:
        """Whether the bot must never be the one to say this word."""
        return self.tiers.get(word) in (Tier.OBSCENE, Tier.SLUR)


@cache
def word_list(length: int) -> WordList:
    """Our own list for this length, read when first needed."""
    lines = read_word_file(f"words-{length}.txt").splitlines()
    tier_named = {tier.value: tier for tier in Tier}
    return WordList({word: tier_named[name] for word, name in map(str.split, lines)})


def check_word_data() -> None:
    """Refuse unless every word file is as tools/build_words.py wrote it."""
    recorded = read_word_file(_CHECKSUMS).split()
    checksums = dict(zip(recorded[1::2], recorded[::2], strict=False))
    for name in (f"{kind}-{length}.txt" for kind in ("words", "meanings", "familiar") for length in LENGTHS):
        if name not in checksums:
            raise _unusable(_CHECKSUMS, "is damaged")
        if hashlib.sha256(read_word_file(name).encode()).hexdigest() != checksums[name]:
            raise _unusable(name, "is cut short or damaged")


def read_word_file(name: str) -> str:
    """As text, since Git on Windows may have changed the line endings."""
    try:
        return files(__package__).joinpath(f"data/{name}").read_text("ascii")
    except FileNotFoundError:
        raise _unusable(name, "is missing") from None
    except (OSError, UnicodeDecodeError):
        raise _unusable(name, "cannot be read") from None


def _unusable(name: str, problem: str) -> Refusal:
    return Refusal(f"The word file {name} {problem}. Reinstall Guildle.")


def is_slur(word: str) -> bool:
    return word_list(len(word)).tiers.get(word) is Tier.SLUR


def is_rude(word: str) -> bool:
    """Whether this is a slur or an obscenity, neither of which is posted where others see it."""
    return len(word) in LENGTHS and word_list(len(word)).is_rude(word)


def check_polite(word: str) -> None:
    if is_rude(word):
        raise Refusal(Reason.NOT_FOR_PUBLIC)


def fold(text: str) -> str:
    """Forgive case, surrounding spaces, accents, full-width letters and invisible characters."""
    if not text.isascii():
        # A character at a time: normalising a long pile of accents at once takes quadratic time.
        decomposed = "".join(unicodedata.normalize("NFKD", char) for char in text).replace("ı", "i")
        text = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
    return text.casefold().strip()


def is_letters(word: str) -> bool:
    """Whether a folded word uses only a to z."""
    return word.isascii() and word.isalpha()

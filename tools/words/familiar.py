"""The rules that choose the words in which advice is given."""

import gzip
import json
from collections.abc import Mapping

from guildle.game.words import Tier

from .sources import Package
from .tiers import UNLISTED_LEVEL, Classifier, with_stems

# Up to each SCOWL level, the uses that a word needs. pyspellchecker gives 50 to a word it never met.
USES_NEEDED = ((20, 0), (40, 51), (60, 400))
# Past this level, the uses of a word that is also a name are mostly the name's.
NAME_LEVEL = 40


def read_uses(spellchecker: Package, code: str = "en") -> dict[str, int]:
    """How often each word is said in films' subtitles."""
    packed = spellchecker[f"spellchecker/resources/{code}.json.gz"]
    uses: dict[str, int] = json.loads(gzip.decompress(packed))
    return uses


def familiar_words(tiers: Mapping[str, Tier], classifier: Classifier, uses: Mapping[str, int]) -> list[str]:
    """Commonest first, which is how ties are broken. Names and poor answers go last."""
    lexicon, review = classifier.lexicon, classifier.review

    def is_familiar(word: str, tier: Tier) -> bool:
        if tier in (Tier.OBSCENE, Tier.SLUR):
            return False
        if tier is Tier.ANSWER:
            return True
        if with_stems(word) & review.distasteful:
            return False
        if word in review.familiar:
            return True
        level = lexicon.levels.get(word, UNLISTED_LEVEL)
        if word in review.unfamiliar or (level > NAME_LEVEL and word in lexicon.names):
            return False
        return any(level <= highest and uses.get(word, 0) >= needed for highest, needed in USES_NEEDED)

    words = (word for word, tier in tiers.items() if is_familiar(word, tier))
    return sorted(words, key=lambda word: (word in review.blocked, -uses.get(word, 0), word))

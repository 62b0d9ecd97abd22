"""English guesses that the dictionaries leave out, but that people write."""

import gzip
import json
import re
from collections.abc import Iterator, Mapping

from guildle.game.words import Tier

from .sources import SPACY_LOOKUPS, Package, Source
from .tiers import Classifier

LENGTH = 5  # of the daily game; the words of other lengths have not been read for offence
LEAST_LOG_CHANCE = -16.5  # about 70 uses in a billion words
_SLIP_GAP = 3  # a word twenty times commoner, of which a rarer spelling is taken to be a slip
NOISE = re.compile(r"(.)\1\1|^[b-df-hj-np-tv-xz]+$")  # such as "ahhhh" and "https"


def doubtful_tiers(
    classifier: Classifier, packages: Mapping[Source, Package], said: Mapping[str, int]
) -> dict[str, Tier]:
    """SCOWL's rarest words, those that are said in films, and those that are written online."""
    packed = packages[SPACY_LOOKUPS]["spacy_lookups_data/data/en_lexeme_prob.json.gz"]
    chances: dict[str, float] = json.loads(gzip.decompress(packed))
    written = {
        word
        for word, chance in chances.items()
        if len(word) == LENGTH
        and chance >= LEAST_LOG_CHANCE
        and all(chances.get(meant, -99) < chance + _SLIP_GAP for meant in _meant_by(word))
    }
    words = {*classifier.lexicon.levels, *said, *written} - classifier.lexicon.accepted
    return {
        word: classifier.offence(word) or Tier.DOUBTFUL
        for word in sorted(words)
        if re.fullmatch("[a-z]" * LENGTH, word) and not NOISE.search(word)
    }


def _meant_by(word: str) -> Iterator[str]:
    """The words that it could be a slip for: two letters swapped, or a letter doubled or left single."""
    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        yield before + letter * 2 + after
        if after:
            yield before + after if after[0] == letter else before + after[0] + letter + after[1:]

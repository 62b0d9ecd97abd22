"""What the sources say about each word, parsed out of their own formats."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .sources import CUSS, NAUGHTY_WORDS, SCOWL, WORD_LIST, WORDNET, Package, Source

ACCEPTED_LEVEL = 70
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# WordNet's usage domains for disparagement, ethnic slurs and obscenity.
OFFENSIVE_USAGE = re.compile(r";u (06717170|06718862|07124340) n (\w\w)\w\w")


@dataclass(frozen=True)
class Lexicon:
    accepted: set[str]
    levels: dict[str, int]
    """SCOWL's level in any spelling, from 10 (everyday) to 95 (unheard of)."""
    american_levels: dict[str, int]
    names: set[str]
    lemmas: dict[str, set[str]]
    """WordNet's lower-case base words, by part of speech."""
    flagged: set[str]
    """Words that at least one source calls offensive."""

    def is_lemma(self, word: str) -> bool:
        return any(word in lemmas for lemmas in self.lemmas.values())


def read_lexicon(packages: Mapping[Source, Package], additions: set[str]) -> Lexicon:
    scowl, wordnet = packages[SCOWL], packages[WORDNET]
    levels = _scowl_levels(scowl, r"\w+-words")
    listed = packages[WORD_LIST]["package/words.txt"].decode().split()
    accepted = {*listed, *additions, *(word for word, level in levels.items() if level <= ACCEPTED_LEVEL)}
    names = _scowl_levels(scowl, r"(english|american)-(upper|proper-names)")
    cuss = re.findall(r"^  (\w+): 2,?$", packages[CUSS]["package/index.js"].decode(), re.MULTILINE)
    naughty: list[str] = json.loads(packages[NAUGHTY_WORDS]["package/en.json"])
    return Lexicon(
        accepted={word for word in accepted if re.fullmatch("[a-z]+", word)},
        levels=levels,
        american_levels=_scowl_levels(scowl, r"(english|american)-words"),
        names={name.lower() for name, level in names.items() if level <= 50},
        lemmas={part: _wordnet_lemmas(wordnet, part) for part in PARTS_OF_SPEECH},
        flagged={*cuss, *naughty, *_wordnet_offensive(wordnet)},
    )


def _scowl_levels(scowl: Package, lists: str) -> dict[str, int]:
    """Each word's lowest level among the lists whose names match the pattern `lists`, accents folded."""
    levels: dict[str, int] = {}
    for path, content in scowl.items():
        if match := re.fullmatch(rf"usr/share/dict/scowl/{lists}\.(?P<level>\d+)", path):
            level = int(match["level"])
            folded = unicodedata.normalize("NFKD", content.decode()).encode("ascii", "ignore").decode()
            for word in folded.split():
                levels[word] = min(level, levels.get(word, level))
    return levels


def wordnet_lines(wordnet: Package, name: str) -> Iterator[str]:
    """A database file's records, which follow an indented licence. wndb(5) describes them."""
    lines = wordnet[f"usr/share/wordnet/{name}"].decode().splitlines()
    return (line for line in lines if not line.startswith(" "))


def synset_words(line: str) -> list[str]:
    fields = line.split()
    count = int(fields[3], 16)
    # An adjective may end in a marker of its position, as in "galore(ip)".
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * count : 2]]


def _wordnet_lemmas(wordnet: Package, part: str) -> set[str]:
    lines = wordnet_lines(wordnet, f"data.{part}")
    return {word for line in lines for word in synset_words(line) if word.islower()}


def _wordnet_offensive(wordnet: Package) -> Iterator[str]:
    """Words whose first sense, in some part of speech, is marked as offensive."""
    for part in PARTS_OF_SPEECH:
        index = (line.split() for line in wordnet_lines(wordnet, f"index.{part}"))
        first_sense = {fields[0]: fields[-int(fields[2])] for fields in index}
        for line in wordnet_lines(wordnet, f"data.{part}"):
            for _, position in OFFENSIVE_USAGE.findall(line):
                # A mark applies to the word at its position, or at 0 to the whole synset.
                for number, word in enumerate(synset_words(line), start=1):
                    if int(position, 16) in (0, number) and line.startswith(first_sense[word.lower()]):
                        yield word.lower()

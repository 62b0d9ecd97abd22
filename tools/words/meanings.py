"""The rules that choose each word's one-line meaning."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from guildle.game.words import Tier

from .glosses import LONGEST, PLAIN, plain_line
from .lexicon import OFFENSIVE_USAGE, PARTS_OF_SPEECH, synset_words, wordnet_lines
from .sources import BuildError, Package
from .tiers import Classifier, stems

NO_MEANING = "-"
# The digit that stands for a part of speech in a sense key. 5 is a kind of adjective.
PART_IN_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# A word seen alone is most often read as a noun, though running text has more verbs.
PART_WEIGHT = {"noun": 2.0, "adj": 1.9, "verb": 1.0, "adv": 1.0}
INSTANCE_OF = " @i "
UNFIT_FOR_PUBLIC = re.compile(
    r"\b(\w*sex(?!t)\w*|intercourse|copulat\w*|coit\w+|erotic\w*|genital\w*|penis|vagina\w*|testic\w+|testes"
    r"|semen|orgasm\w*|masturbat\w*|porno\w*|prostitut\w*|brothel\w*|promiscu\w*|lewd\w*|lust|lustful"
    r"|lascivious\w*|rap(e|ed|es|ing|ist)|incest\w*|adulter(y|er|ess|ous)|fornicat\w*|seduc\w*|unchaste"
    r"|effeminate|lesbian\w*|offensive (term|name|word)s?|(term|name)s? of (abuse|disparagement)|derogatory"
    r"|disparaging|pejorative|slur|obscene|vulgar|slang|ethnic|racial\w*|negro\w*|caucas\w+|jews?|gypsy|gypsies"
    r"|(black|white|colored) (person|people|man|men|woman|women|child|race)|dark-skinned|ancestry"
    r"|eskimos?|infidels?|dismissive term|(woman|girl) who (talks|cohabits)|(malicious|domineering) woman"
    r"|retard(ed|ation)|subnormal|mentally deficient"
    r"|(attractive|ugly|unpleasant|immoral),? ([\w-]+ ){0,2}(woman|girl))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sense:
    part: str
    uses: int
    """How often WordNet's tagged texts use the word in this sense."""
    gloss: str


def read_senses(wordnet: Package) -> dict[str, list[Sense]]:
    """Each word's senses in WordNet's order, commonest first, without names or those marked offensive."""
    uses: dict[tuple[str, str, int], int] = {}
    for key, rank, count in map(str.split, wordnet_lines(wordnet, "cntlist.rev")):
        word, _, code = key.partition("%")
        uses[word, PART_IN_KEY[code[0]], int(rank)] = int(count)
    senses = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        synsets = {line[:8]: line for line in wordnet_lines(wordnet, f"data.{part}")}
        for fields in map(str.split, wordnet_lines(wordnet, f"index.{part}")):
            word = fields[0]
            for number, offset in enumerate(fields[-int(fields[2]) :], start=1):
                record, _, gloss = synsets[offset].partition(" | ")
                is_name = INSTANCE_OF in record or word not in synset_words(record)
                if not is_name and not OFFENSIVE_USAGE.search(record):
                    senses[word].append(Sense(part, uses.get((word, part, number), 0), gloss))
    return dict(senses)


def read_irregulars(wordnet: Package) -> dict[tuple[str, str], set[str]]:
    """The base words of forms such as "geese", by form and part of speech."""
    return {
        (form, part): set(bases)
        for part in PARTS_OF_SPEECH
        for form, *bases in map(str.split, wordnet_lines(wordnet, f"{part}.exc"))
    }


def read_corrections(path: Path) -> dict[str, str]:
    corrections: dict[str, str] = {}
    for entry in path.read_text(encoding="utf-8").splitlines():
        if not entry or entry.startswith("#"):
            continue
        word, _, line = entry.partition(" ")
        if word in corrections:
            raise BuildError(f"{path.name} has {word!r} twice")
        if line != NO_MEANING and (len(line) > LONGEST or not PLAIN.fullmatch(line)):
            raise BuildError(f"{path.name}: {word!r} needs a plain line of at most {LONGEST} characters")
        corrections[word] = line
    return corrections


@dataclass(frozen=True)
class Definer:
    classifier: Classifier
    senses: Mapping[str, list[Sense]]
    irregulars: Mapping[tuple[str, str], set[str]]
    corrections: Mapping[str, str]

    def meanings(self, tiers: Mapping[str, Tier]) -> dict[str, str]:
        """The line for each of these words that has one."""
        return {word: line for word, tier in tiers.items() if (line := self._meaning(word, tier))}

    def _meaning(self, word: str, tier: Tier) -> str | None:
        if self._is_withheld(word):
            return None
        if word in self.corrections:
            return self.corrections[word]
        if tier is Tier.INFLECTED:
            return self._as_form(word) or self._as_base(word)
        return self._as_base(word) or self._as_form(word)

    def _is_withheld(self, word: str) -> bool:
        return bool(self.classifier.offence(word)) or self.corrections.get(word) == NO_MEANING

    def _as_base(self, word: str) -> str | None:
        part = max(PARTS_OF_SPEECH, key=lambda part: self._weight(word, part))
        return self._line(word, part)

    def _as_form(self, word: str) -> str | None:
        """Such as "plural of zebra: ...", or just "plural of zebra" when the whole would be too long."""
        forms = [form for form in self._forms(word) if self._fit_senses(form[0], form[1])]
        if not forms:
            return None
        base, part, label = max(forms, key=lambda form: self._weight(form[0], form[1]))
        if self._is_withheld(base):
            return None
        line = self._line(base, part)
        # A correction names no part of speech, but its first word tells.
        corrected = self.corrections.get(base, "")
        suits = corrected.startswith("to ") == (part == "verb") or word.endswith("s")
        if corrected and suits and not corrected.startswith("form of "):
            line = corrected
            label = "plural" if part != "adj" and re.match("(an?|the|one) ", corrected) else "form"
        whole = f"{label} of {base}: {line}"
        return whole if line and len(whole) <= LONGEST else f"{label} of {base}"

    def _forms(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Each base that this word may be a form of, with its part of speech and the form's name."""
        for part, label, suffixes in (
            ("noun", "plural", ("s",)),
            ("verb", "form", ("s", "ed", "ing")),
            ("adj", "form", ("er", "est")),
        ):
            regular = set[str]().union(*(stems(word, suffix) for suffix in suffixes))
            for base in sorted(self.irregulars.get((word, part), regular) - {word}):
                if len(base) > 2 or base in ("be", "do", "go", "ox"):
                    yield base, part, label

    def _weight(self, word: str, part: str) -> tuple[float, int]:
        """Tagged uses decide, then the number of senses."""
        senses = self._fit_senses(word, part)
        if not senses:
            return 0, 0
        return (1 + sum(sense.uses for sense in senses)) * PART_WEIGHT[part], len(senses)

    def _line(self, word: str, part: str) -> str | None:
        # No later sense stands in for a first that is too long: bread would be "money".
        senses = self._fit_senses(word, part)
        line = plain_line(senses[0].gloss) if senses else None
        if line and part == "verb" and not line.startswith("to ") and len(f"to {line}") <= LONGEST:
            return f"to {line}"
        return line

    def _fit_senses(self, word: str, part: str) -> list[Sense]:
        return [sense for sense in self.senses.get(word, ()) if sense.part == part and self._is_fit(sense)]

    def _is_fit(self, sense: Sense) -> bool:
        definition = sense.gloss.partition('"')[0].lower()
        if UNFIT_FOR_PUBLIC.search(definition):
            return False
        return not any(map(self.classifier.offence, re.findall("[a-z]+", definition)))

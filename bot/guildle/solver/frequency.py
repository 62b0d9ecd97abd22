"""Ranking by letter frequency: simple enough for a player to check by hand."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from guildle.solver.position import Position


class Ranked(NamedTuple):
    word: str
    score: int
    rare: bool  # not the sort of word that the secret usually is


class TellingLetter(NamedTuple):
    letter: str
    words_with: int
    words: int


def rank(position: Position) -> list[Ranked]:
    """The candidates, best first: the usual words, then the rarer ones among themselves."""
    lexicon, candidates = position.lexicon, position.candidates
    ranking = []
    for rare in (False, True):
        group = candidates[position.usual[candidates] != rare]
        frequency = Counter("".join(lexicon.spell(group)))
        scored = [
            Ranked(word, sum(frequency[letter] for letter in set(word)), rare)
            for word in lexicon.spell(group[position.suggestable[group]])
        ]
        ranking += sorted(scored, key=lambda entry: (-entry.score, entry.word))
    return ranking


def telling_letter(words: Sequence[str], tried: Collection[str]) -> TellingLetter | None:
    """The untried letter that comes closest to halving the words, or None if they hold none."""
    holders = Counter(letter for word in words for letter in set(word))
    letters = [letter for letter in sorted(holders) if letter not in tried]
    if not letters:
        return None
    best = min(letters, key=lambda letter: (abs(2 * holders[letter] - len(words)), -holders[letter]))
    return TellingLetter(best, holders[best], len(words))

"""What a better word tells apart that the played one does not, in figures that a player can check."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from guildle.solver.position import Position

_EXAMPLES = 3


@dataclass(frozen=True)
class Split:
    """How a guess sorts the words left, over all the colours that it might get."""

    average: float  # words left, with none after a win
    settled: int  # the words that it would find, or leave as the only one


@dataclass(frozen=True)
class Check:
    """One thing that a guess finds out: whether the word has a letter, or has it in one place."""

    letter: str
    place: int | None  # from 1
    words: int  # of those left, that do


@dataclass(frozen=True)
class Contrast:
    played: Split
    better: Split
    check: Check | None  # the better word's that adds the most to what the played one found out
    told_apart: tuple[str, ...]  # the played word gives these the same colours, and the better one does not


def contrast(position: Position, played: str, better: str) -> Contrast:
    lexicon, candidates = position.lexicon, position.candidates
    words = lexicon.spell(candidates)
    ours, theirs = (lexicon.marker.as_secrets(word, candidates).tolist() for word in (played, better))
    # For each of the played word's colourings, a word for each of the better one's.
    examples: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for row in position.preference[candidates].argsort().tolist():
        if lexicon.is_polite[candidates[row]] and words[row] != better:
            examples[ours[row]].setdefault(theirs[row], words[row])
    apart = max((list(group.values()) for group in examples.values()), key=len, default=[])
    return Contrast(
        _split(ours, played in words),
        _split(theirs, better in words),
        _best_check(words, ours, played, better),
        tuple(sorted(apart[:_EXAMPLES])) if len(apart) > 1 else (),
    )


def _split(patterns: list[int], can_win: bool) -> Split:
    alone = list(Counter(patterns).values()).count(1)
    return Split((_crowding(patterns) - can_win) / len(patterns), alone)


def _best_check(words: list[str], patterns: list[int], played: str, better: str) -> Check | None:
    best, least = None, _crowding(patterns)
    for letter, place, holds in _checks(words, played, better):
        if (crowding := _crowding(zip(patterns, holds, strict=True))) < least:
            best, least = Check(letter, place, sum(holds)), crowding
    return best


def _checks(words: list[str], played: str, better: str) -> Iterator[tuple[str, int | None, list[bool]]]:
    """Letters come before places, so that the simpler reason wins a tie."""
    for letter in dict.fromkeys(better):
        if letter not in played:
            yield letter, None, [letter in word for word in words]
    for place, letter in enumerate(better):
        if played[place] != letter:
            yield letter, place + 1, [word[place] == letter for word in words]


def _crowding(groups: Iterable[Hashable]) -> int:
    """The size of each word's group, added up."""
    return sum(size * size for size in Counter(groups).values())

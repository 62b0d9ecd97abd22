"""Answering a request for a hint, from the clues alone."""

from dataclasses import dataclass, replace
from enum import Enum

from guildle.game.clues import Clue
from guildle.game.words import DAILY_LENGTH
from guildle.solver import frequency
from guildle.solver.lexicon import lexicon


class HintKind(Enum):
    words = "words"
    count = "count"
    letter = "letter"


@dataclass(frozen=True)
class Question:
    kind: HintKind
    clues: tuple[Clue, ...]
    length: int = DAILY_LENGTH
    any_word: bool = False  # the secret may be any accepted word, not only one of our answers
    hard: bool = False
    top: int = 5

    @classmethod
    def from_elsewhere(cls, kind: HintKind, clues: tuple[Clue, ...], *, hard: bool) -> "Question":
        """About a game that is not ours, whose word may lie outside our answers."""
        if not clues:
            return cls(kind, clues, hard=hard)
        return cls(kind, clues, len(clues[0].word), any_word=True, hard=hard)


@dataclass(frozen=True)
class Hint:
    kind: HintKind
    remaining: int
    answers: int  # how many of the remaining words are among our answers
    words: tuple[frequency.Ranked, ...] = ()
    letter: frequency.TellingLetter | None = None


def answer(question: Question) -> Hint:
    words = lexicon(question.length)
    candidates = words.fitting(question.clues, any_word=question.any_word)
    answers = candidates[words.is_answer[candidates]]
    hint = Hint(question.kind, len(candidates), len(answers))
    match question.kind:
        case HintKind.words:
            return replace(hint, words=tuple(frequency.rank(words, candidates)[: question.top]))
        case HintKind.letter:
            tried = "".join(clue.word for clue in question.clues)
            likely = words.spell(answers if len(answers) > 1 else candidates)
            return replace(hint, letter=frequency.telling_letter(likely, tried))
    return hint

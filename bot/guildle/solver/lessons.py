"""Naming what went wrong with a weak guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from guildle.game.clues import LetterStatus, Revealed, fits
from guildle.game.marking import Mark
from guildle.solver.contrast import Contrast, contrast
from guildle.solver.position import Position
from guildle.solver.review import Turn

_TRIFLE = 0.15  # in guesses; a smaller loss is not worth mentioning
_NEXT_TO_NOTHING = 0.05  # larger losses add up, when they are a habit
_SOUND_OPENER = 80  # skill; a favourite first word is not worth nagging about
_LOOK_ALIKES = 3
_MANY = 30  # words left, when the chance to win at once hardly matters
_TOO_MANY_TO_WIN = 100  # with more words left, nobody was counting on a guess being the answer


class LessonKind(StrEnum):
    PLURAL = "plural"  # it fitted, but the rule against plurals excludes it
    LOOK_ALIKES = "look_alikes"  # it tried one of a family, such as _IGHT
    GREY_LETTER = "grey_letter"
    SAME_PLACE = "same_place"  # a yellow letter stayed where it was
    NO_FIT = "no_fit"  # it could not win, when it was time to try
    DROPPED_LETTER = "dropped_letter"
    DOUBLE_LETTER = "double_letter"
    WEAK_OPENER = "weak_opener"
    # The rest broke no rule of thumb, and are named for what the better word does.
    PLACES = "places"
    COMMON_LETTERS = "common_letters"  # among many words
    TEST_FIRST = "test_first"  # it gives up the chance to win at once, and learns more
    TELLING_LETTERS = "telling_letters"  # among few


EASY_TO_MEND = LessonKind.PLURAL, LessonKind.LOOK_ALIKES, LessonKind.GREY_LETTER, LessonKind.SAME_PLACE
#: The lessons that name a fault, which a player can watch for.
RULES_OF_THUMB = frozenset(LessonKind) - {
    LessonKind.PLACES,
    LessonKind.COMMON_LETTERS,
    LessonKind.TEST_FIRST,
    LessonKind.TELLING_LETTERS,
}


@dataclass(frozen=True)
class Trap:
    pattern: str  # such as "_atch"
    words: int


@dataclass(frozen=True)
class Lesson:
    kind: LessonKind
    cost: float  # in guesses, on average
    better: str
    contrast: Contrast
    letters: str = ""  # those at fault
    trap: Trap | None = None


def is_weak(turn: Turn, *, opener: bool) -> bool:
    return turn.loss >= _TRIFLE and not (opener and turn.skill >= _SOUND_OPENER)


def lesson_of(turn: Turn, position: Position) -> Lesson | None:
    """None if the guess lost next to nothing, or was an opener that was sound or won."""
    fine_opener = not position.clues and (turn.clue.solved or not is_weak(turn, opener=True))
    if fine_opener or turn.loss < _NEXT_TO_NOTHING:
        return None
    word, better = turn.clue.word, turn.best.word
    compared = contrast(position, word, better)
    if trap := _trap(word, better, position.lexicon.spell(position.candidates)):
        return Lesson(LessonKind.LOOK_ALIKES, turn.inaccuracy, better, compared, trap=trap)
    kind, letters = _fault(turn, position) or (_merit(turn, position, compared), "")
    return Lesson(kind, turn.inaccuracy, better, compared, letters)


def _fault(turn: Turn, position: Position) -> tuple[LessonKind, str] | None:
    """A rule of thumb that the guess broke. The better word is no example of one that it breaks too."""
    word, better, clues = turn.clue.word, turn.best.word, position.clues
    out = set(LetterStatus.of(clues, len(word)).out)
    known = set(Revealed.by(clues).letters)
    doubled = "" if _doubled(better) else among(word, _doubled(word) - known - out)
    if not clues:
        return (LessonKind.DOUBLE_LETTER, doubled) if doubled else (LessonKind.WEAK_OPENER, "")
    if not turn.played.possible and fits(word, clues) and len(position.candidates) <= _TOO_MANY_TO_WIN:
        barred = position.pool.barred if position.pool else frozenset()
        return (LessonKind.PLURAL, "") if word in barred and better not in barred else None
    if out & set(word) and not out & set(better):
        return LessonKind.GREY_LETTER, among(word, out)
    if (stuck := _stuck(word, position)) and not _stuck(better, position):
        return LessonKind.SAME_PLACE, stuck
    if turn.only_best_can_win and (len(position.candidates) <= 2 or position.turns_left == 1):
        return LessonKind.NO_FIT, ""
    if turn.only_best_can_win and known - set(word):
        return LessonKind.DROPPED_LETTER, among(better, known - set(word))
    return (LessonKind.DOUBLE_LETTER, doubled) if doubled else None


def _merit(turn: Turn, position: Position, compared: Contrast) -> LessonKind:
    if compared.check and compared.check.place:
        return LessonKind.PLACES
    if len(position.candidates) > _MANY:
        return LessonKind.COMMON_LETTERS
    if turn.played.possible and not turn.best.possible:
        return LessonKind.TEST_FIRST
    return LessonKind.TELLING_LETTERS


def _trap(word: str, better: str, words: Sequence[str]) -> Trap | None:
    """Words that differ from the guess in one place only, when the better word tests several of them."""
    for place in range(len(word)):
        head, tail = word[:place], word[place + 1 :]
        alike = [each for each in words if each.startswith(head) and each.endswith(tail)]
        tested = {each[place] for each in alike} & (set(better) - set(head + tail))
        if word in alike and len(alike) >= max(_LOOK_ALIKES, len(words) / 2) and len(tested) > 1:
            return Trap(f"{head}_{tail}", len(alike))
    return None


def _stuck(word: str, position: Position) -> str:
    rows = (zip(word, *clue, strict=True) for clue in position.clues)
    return among(word, {new for row in rows for new, old, mark in row if new == old and mark is Mark.YELLOW})


def _doubled(word: str) -> set[str]:
    return {letter for letter in word if word.count(letter) > 1}


def among(word: str, letters: set[str]) -> str:
    """In the order of the word."""
    return "".join(letter for letter in dict.fromkeys(word) if letter in letters)

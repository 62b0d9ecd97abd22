"""Turning a review's figures into reasons that a player can learn from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Clue, LetterStatus, Revealed
from guildle.game.game import Game
from guildle.game.marking import Mark
from guildle.solver.position import Position
from guildle.solver.review import Review, Turn, review, solvers_game, start_of

TRIFLE = 0.15  # in guesses; a smaller loss is not worth mentioning
_SOUND_OPENER = 80  # skill; a favourite first word is not worth nagging about
_FEW = 6  # words, which are then named
_LOOK_ALIKES = 3
_UNLIKELY = 10  # a word that is this many times rarer than an answer is not counted as left


@dataclass(frozen=True)
class Trap:
    pattern: str  # such as "_atch"
    words: int


@dataclass(frozen=True)
class Note:
    """What there is to say about one turn. Letters come as strings, in the order of their word."""

    turn: Turn
    before: int
    after: int
    left: tuple[str, ...]  # named only when they are few
    tested: str  # its new letters that could tell the words apart
    better: str | None = None
    better_tests: str = ""  # letters that the better word tests and the played one did not
    both_test: str = ""
    ruled_out: str = ""  # letters played although they were known to be absent
    repeated: str = ""
    misplaced: str = ""  # letters played where they had already been yellow
    left_out: str = ""  # letters known to be in the word, and not played
    trap: Trap | None = None


@dataclass(frozen=True)
class Coaching:
    review: Review
    notes: tuple[Note, ...]
    solvers_game: list[Clue]
    counts_all: bool  # or only the likely words, of a pool that holds obscure ones

    @property
    def lesson(self) -> Note | None:
        """The turn most worth learning from. A habit that can be named beats a subtler loss."""

        def worth(note: Note) -> float:
            return min(1, note.turn.loss) * (2 if note.ruled_out or note.misplaced or note.trap else 1)

        return max((note for note in self.notes if note.better), key=worth, default=None)


def coach(start: Position, clues: Sequence[Clue], secret: str, hints: int = 0) -> Coaching:
    judged, likely = review(start, clues, hints), _likely(start, secret)
    notes, position = [], start
    for turn in judged.turns:
        after = position.after(turn.clue)
        notes.append(_note(turn, position, _words(position, likely), _words(after, likely)))
        position = after
    return Coaching(judged, tuple(notes), solvers_game(start, secret), counts_all=not start.any_word)


def coach_game(game: Game) -> Coaching:
    return coach(start_of(game), game.clues, game.answers[0], game.hints)


def _note(turn: Turn, position: Position, before: list[str], after: list[str]) -> Note:
    word, lexicon = turn.clue.word, position.lexicon
    after = [] if turn.clue.solved else after
    nameable = len(after) <= _FEW and all(lexicon.is_polite[lexicon.index[each]] for each in after)
    status = LetterStatus.of(position.clues, len(word), lexicon.alphabet)
    holders = Counter(letter for each in before for letter in set(each))
    telling = {letter for letter in status.untried if 0 < holders[letter] < len(before)}
    note = Note(turn, len(before), len(after), tuple(after) if nameable else (), _among(word, telling))
    sound = turn.loss < TRIFLE or (not position.clues and turn.skill >= _SOUND_OPENER)
    if turn.clue.solved or turn.best.word == word or sound:
        return note
    better = turn.best.word
    better_tests = _among(better, telling - set(word))
    yellows = {
        (place, clue.word[place])
        for clue in position.clues
        for place, colour in enumerate(clue.marks)
        if colour is Mark.YELLOW
    }
    # The better word is no example if it does the same.
    stuck = {letter for place, letter in yellows if word[place] == letter != better[place]}
    known = set(Revealed.by(position.clues).letters)
    return replace(
        note,
        better=better,
        better_tests=better_tests,
        both_test=_among(better, telling & set(word)),
        ruled_out="" if set(better) & set(status.out) else _among(word, set(status.out)),
        repeated="" if _repeats(better) else _among(word, telling & _repeats(word)),
        misplaced=_among(word, stuck),
        left_out=_among(better, known - set(word)) if turn.best.possible else "",
        trap=_trap(word, before, better_tests),
    )


def _trap(word: str, words: Sequence[str], better_tests: str) -> Trap | None:
    """Words that differ from the guess in one place only, when the better word tells several apart."""
    for place in range(len(word)):
        alike = [
            each for each in words if each[:place] == word[:place] and each[place + 1 :] == word[place + 1 :]
        ]
        told_apart = {each[place] for each in alike} & set(better_tests)
        if word in alike and len(alike) >= max(_LOOK_ALIKES, len(words) / 2) and len(told_apart) > 1:
            return Trap(f"{word[:place]}_{word[place + 1 :]}", len(alike))
    return None


def _likely(start: Position, secret: str) -> NDArray[np.bool_]:
    lexicon = start.lexicon
    likely = np.zeros(len(lexicon.words), np.bool_)
    likely[start.candidates[start.weights * _UNLIKELY >= start.weights.max()]] = True
    likely &= lexicon.is_familiar
    likely[lexicon.index[secret]] = True
    return likely


def _words(position: Position, likely: NDArray[np.bool_]) -> list[str]:
    return sorted(position.lexicon.spell(position.candidates[likely[position.candidates]]))


def _repeats(word: str) -> set[str]:
    return {letter for letter in word if word.count(letter) > 1}


def _among(word: str, letters: set[str]) -> str:
    return "".join(letter for letter in dict.fromkeys(word) if letter in letters)

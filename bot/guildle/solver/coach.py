"""Turning a review's figures into reasons that a player can learn from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.solver.hints import HintKind, Question, answer
from guildle.solver.lessons import EASY_TO_MEND, Lesson, among, is_weak, lesson_of
from guildle.solver.position import Position
from guildle.solver.review import Review, Turn, review, solvers_game, start_of

_FEW = 6  # words, which are then named


@dataclass(frozen=True)
class Note:
    """What there is to say about one turn. It counts the very words that the turn was scored on."""

    turn: Turn
    before: int
    after: int
    left: tuple[str, ...]  # named only when they are few
    tested: str  # its letters that some of the words had, and others had not
    slip: Lesson | None  # however small, and even if the guess won
    lesson: Lesson | None  # the slip, if a review should mention it

    @property
    def lucky(self) -> bool:
        """A weak guess left one word, against the odds."""
        return bool(self.lesson and self.after == 1 and 2 * self.lesson.contrast.played.settled < self.before)


@dataclass(frozen=True)
class Coaching:
    review: Review
    notes: tuple[Note, ...]
    solvers_game: list[Clue]
    counts_plurals: bool

    @property
    def main_note(self) -> Note | None:
        """The turn most worth learning from. A habit that is easy to mend beats a subtler loss."""

        def worth(note: Note) -> float:
            return min(1, note.turn.loss) * (2 if note.lesson and note.lesson.kind in EASY_TO_MEND else 1)

        return max((note for note in self.notes if note.lesson), key=worth, default=None)


def coach(start: Position, clues: Sequence[Clue], secret: str, hints: int = 0) -> Coaching:
    judged = review(start, clues, hints)
    notes, position = [], start
    for turn in judged.turns:
        after = position.after(turn.clue)
        notes.append(_note(turn, position, after))
        position = after
    counts_plurals = not (start.pool and start.pool.barred)
    return Coaching(judged, tuple(notes), solvers_game(start, secret), counts_plurals)


def coach_game(game: Game) -> Coaching:
    coaching = coach(start_of(game), game.clues, game.answers[0], game.hints)
    notes = (
        replace(note, slip=None, lesson=None) if note.slip and _followed_a_hint(game, turn) else note
        for turn, note in enumerate(coaching.notes)
    )
    return replace(coaching, notes=tuple(notes))


def _followed_a_hint(game: Game, turn: int) -> bool:
    """A hint knows our list of answers and a review does not, so the two can prefer different words."""
    if not (game.hints and turn <= game.hinted_turn):
        return False
    advice = answer(Question.about(replace(game, guesses=game.guesses[:turn]), HintKind.best)).advice
    return bool(advice and advice.guesses and advice.guesses[0].word == game.guesses[turn])


def _note(turn: Turn, position: Position, after: Position) -> Note:
    lexicon = position.lexicon
    words = lexicon.spell(position.candidates)
    left = after.candidates[:0] if turn.clue.solved else after.candidates
    nameable = len(left) <= _FEW and lexicon.is_polite[left].all()
    holders = Counter(letter for word in words for letter in set(word))
    slip = lesson_of(turn, position)
    return Note(
        turn,
        len(words),
        len(left),
        tuple(sorted(lexicon.spell(left))) if nameable else (),
        among(turn.clue.word, {letter for letter, count in holders.items() if count < len(words)}),
        slip,
        slip if is_weak(turn, opener=not position.clues) and not turn.clue.solved else None,
    )

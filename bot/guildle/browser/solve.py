"""Playing a game to its end, on anything that can take a guess and show colours."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from guildle.game.clues import Clue
from guildle.game.errors import Failure
from guildle.game.languages import ENGLISH
from guildle.game.rules import is_solved
from guildle.game.words import LENGTHS
from guildle.render.i18n import language_name
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy, next_guess

_REJECTION_LIMIT = 100


@dataclass(frozen=True)
class Rejection:
    word: str
    by_hard_mode: bool = False
    silent: bool = False


class Puzzle(Protocol):
    length: int
    turns: int

    def played(self) -> list[Clue]: ...

    def play(self, word: str) -> Clue | Rejection:
        """A rejected word is erased again."""


@dataclass(frozen=True)
class Result:
    clues: tuple[Clue, ...]
    rejected: tuple[str, ...]
    hard: bool

    @property
    def solved(self) -> bool:
        return is_solved(self.clues)


def solve(
    puzzle: Puzzle,
    strategy: Strategy,
    hard: bool,
    report: Callable[[Clue | Rejection], None],
    *,
    familiar: bool = False,
    language: str = ENGLISH,
) -> Result:
    """Pick the puzzle up where it stands, and report each row as it comes."""
    if puzzle.length not in LENGTHS:
        raise Failure(f"That page's word has {puzzle.length} letters; I know words of 4 to 7.")
    game = Result(tuple(puzzle.played()), (), hard)
    for clue in game.clues:
        report(clue)
    while not game.solved and len(game.clues) < puzzle.turns:
        if len(game.rejected) == _REJECTION_LIMIT:
            raise Failure(
                f"The page rejected {_REJECTION_LIMIT} words. Is its game in {language_name(language)}?"
            )
        position = Position(
            lexicon(puzzle.length, language),
            game.clues,
            any_word=True,
            hard=game.hard,
            polite=False,
            rejected=frozenset(game.rejected),
            familiar=familiar,
        )
        answer = puzzle.play(next_guess(position, strategy))
        report(answer)
        if isinstance(answer, Rejection):
            game = replace(
                game, rejected=(*game.rejected, answer.word), hard=game.hard or answer.by_hard_mode
            )
        else:
            game = replace(game, clues=(*game.clues, answer))
    return game

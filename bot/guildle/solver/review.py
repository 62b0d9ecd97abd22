"""Going through a finished game turn by turn. docs/solver.md gives the formulas."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.game.languages import ENGLISH
from guildle.game.rules import CLASSIC_TURNS, is_solved
from guildle.solver.best import CHOICES, Prospect, advise, assess, remembered_advice
from guildle.solver.patterns import encode
from guildle.solver.pool import pool_of
from guildle.solver.position import Position

TOP_SCORE = 99
FAIR_SCORE = 50  # the least for a word that might have won, which is never a blunder


@dataclass(frozen=True)
class Turn:
    clue: Clue
    played: Prospect
    best: Prospect  # the guess that was played, if nothing better was found
    luck: int | None  # None if only one word was left
    luck_in_guesses: float

    @property
    def only_best_can_win(self) -> bool:
        return self.best.possible and not self.played.possible

    @property
    def inaccuracy(self) -> float:
        return self.played.turns - _fewest_turns(self.played, self.best)

    @property
    def chances_wasted(self) -> float:
        """The share of the chance to win that the guess gave away."""
        return max(0, self.played.risk - self.best.risk) / max(1 - self.best.risk, 1e-9)

    @property
    def loss(self) -> float:
        return self.inaccuracy + self.chances_wasted

    @property
    def skill(self) -> int:
        return max(round(TOP_SCORE * (1 - self.loss)), FAIR_SCORE if self.played.possible else 0)


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    #: For a game that was not won, the guesses it was expected still to need; 1 if none were left.
    unplayed: float
    hints: int = 0  # turns that were played with one

    @property
    def expected(self) -> float:
        return self.turns[0].played.turns - self.turns[0].inaccuracy

    @property
    def inaccuracy(self) -> float:
        return sum(turn.inaccuracy for turn in self.turns)

    @property
    def luck_in_guesses(self) -> float:
        return sum(turn.luck_in_guesses for turn in self.turns)

    @property
    def skill(self) -> int:
        """Guesses that a player walked away from earn nothing, and each hint takes a perfect turn's worth."""
        walked_away = self.unplayed if len(self.turns) < CLASSIC_TURNS else 0
        earned = sum(turn.skill for turn in self.turns) - TOP_SCORE * self.hints
        return round(max(0, earned) / (len(self.turns) + walked_away))

    @property
    def luck(self) -> int:
        scores = [turn.luck for turn in self.turns if turn.luck is not None]
        return round(fmean(scores or [TOP_SCORE / 2]))


def opening_position(
    secret: str, guesses: Sequence[str] = (), *, hard: bool, chosen: bool = False, language: str = ENGLISH
) -> Position:
    """What a player knew before their first guess, in a game here or elsewhere."""
    pool = pool_of(secret, guesses, language, chosen=chosen)
    return Position(pool.lexicon, hard=hard, familiar=True, pool=pool)


def start_of(game: Game) -> Position:
    return opening_position(
        game.answers[0], game.guesses, hard=game.hard, chosen=game.chosen, language=game.rules.language
    )


def review(start: Position, clues: Sequence[Clue], hints: int = 0) -> Review:
    """Judge each guess by what was known when it was played."""
    positions = [start]
    for clue in clues:
        positions.append(positions[-1].after(clue))
    steps = list(zip(positions[:-1], clues, strict=True))
    choices = [_played_and_best(before, clue.word) for before, clue in steps]
    unplayed = 0.0 if clues[-1].solved else _still_to_play(positions[-1])
    outlooks = [_fewest_turns(*choice) for choice in choices[1:]] + [unplayed]
    turns = (
        Turn(
            clue,
            played=played,
            best=best,
            luck=_luck(before, clue),
            luck_in_guesses=played.turns - 1 - outlook,
        )
        for (before, clue), (played, best), outlook in zip(steps, choices, outlooks, strict=True)
    )
    return Review(tuple(turns), unplayed, hints)


def solvers_game(start: Position, secret: str) -> list[Clue]:
    """What following the best hint from the first turn would have played."""
    position = start
    while len(position.clues) < CLASSIC_TURNS and not is_solved(position.clues):
        if (best := _best(position)) is None:
            break
        position = position.after(Clue.of(secret, best.word))
    return list(position.clues)


def _advised(position: Position) -> tuple[Prospect, ...]:
    once_only = position.pool and not position.pool.shared
    return (advise if once_only else remembered_advice)(position, CHOICES).guesses


def _best(position: Position) -> Prospect | None:
    """None if only rude words are left."""
    return next(iter(_advised(position)), None)


def _played_and_best(position: Position, word: str) -> tuple[Prospect, Prospect]:
    advised = _advised(position)
    played = next((guess for guess in advised if guess.word == word), None) or assess(position, word)
    # Of equally good words, one that could win is the easier to understand.
    best = min(advised, key=lambda guess: (guess.cost, not guess.possible), default=played)
    return played, best if best.cost < played.cost else played


def _fewest_turns(played: Prospect, best: Prospect) -> float:
    """A gamble can be quicker on average than the safer best guess."""
    return min(played.turns, best.turns)


def _still_to_play(position: Position) -> float:
    best = _best(position) if len(position.clues) < CLASSIC_TURNS else None
    return best.turns if best else 1.0


def _luck(position: Position, clue: Clue) -> int | None:
    """The share of possible secrets that would have left more to do, counting ties as half."""
    if len(position.candidates) == 1:
        return None
    marker, weights = position.lexicon.marker, position.weights
    patterns = marker.as_secrets(clue.word, position.candidates)
    left = np.bincount(patterns, weights, minlength=3**marker.length)
    left[marker.solved] = 0
    others, ours = left[patterns], left[encode(clue.marks)]
    share = (weights[others > ours].sum() + weights[others == ours].sum() / 2) / weights.sum()
    return round(TOP_SCORE * float(share))

"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date

from guildle.features.hints.results import Price
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.look import Look
from guildle.game.retelling import Retelling
from guildle.solver.coach import Coaching


@dataclass(frozen=True)
class GameReview:
    game: Game | None  # None if it was played elsewhere
    secret: str
    coaching: Coaching
    look: Look
    others: list[int]  # the guesses that each of the server's other players took; a loss is 7
    paid: Price = Price.FREE


@dataclass(frozen=True)
class ReviewWarning:
    """The words are really those of a live game, so a review would be a hint."""

    game: Retelling
    price: Price
    hard: bool


@dataclass(frozen=True)
class SharedResult:
    """An NYT result, as its receipt's Review button holds it."""

    day: date
    turns: int
    hard: bool
    grid: int  # packed


@dataclass(frozen=True)
class WordsRefused:
    result: SharedResult
    refusal: Refusal
    typed: str

"""What a daily game's result measures. A lower figure is always the better one."""

from dataclasses import dataclass
from enum import StrEnum

from guildle.game.rules import CLASSIC_TURNS

_UNLIMITED = 10**6


class Measure(StrEnum):
    GUESSES = "guesses"
    EXTRA_GUESSES = "extra guesses"
    MISTAKES = "mistakes"
    HINTS = "hints"
    SECONDS = "seconds"
    STARS = "stars"  # the figure is how many were missed


@dataclass(frozen=True)
class Scale:
    measure: Measure
    best: int = 0
    worst: int = _UNLIMITED  # that is still a win

    @property
    def loss(self) -> int:
        """The figure that stands for a loss."""
        return self.worst + 1

    @property
    def is_open_ended(self) -> bool:
        """With no limit there are no tries to spare, so the game's points come from beating others."""
        return self.worst == _UNLIMITED

    def as_shown(self, figure: float) -> float:
        return max(0, self.worst - figure) if self.measure is Measure.STARS else figure


SIX_GUESSES = Scale(Measure.GUESSES, 1, CLASSIC_TURNS)

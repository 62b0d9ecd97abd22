"""Hard mode: greens stay in place, and every revealed letter is used as often as it was revealed."""

from collections import Counter

from guildle.game.clues import Revealed
from guildle.game.errors import Reason, Refusal


def violation(revealed: Revealed, guess: str) -> Refusal | None:
    """Why hard mode refuses this guess, or None if it is allowed."""
    for position, letter in sorted(revealed.greens):
        if guess[position] != letter:
            return Refusal(Reason.GREEN_MOVED, position=position, letter=letter)
    for letter, needed in Counter(revealed.letters).items():
        if (used := guess.count(letter)) < needed:
            return Refusal(Reason.LETTER_MISSING, word=guess, letter=letter, used=used)
    return None

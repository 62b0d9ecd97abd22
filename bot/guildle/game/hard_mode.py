"""Hard mode: greens stay in place, and every revealed letter is used as often as it was revealed."""

from collections import Counter

from guildle.game.clues import Revealed

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def violation(revealed: Revealed, guess: str) -> str | None:
    """Why hard mode refuses this guess, or None if it is allowed."""
    for position, letter in sorted(revealed.greens):
        if guess[position] != letter:
            return f"the {_ORDINALS[position]} letter must be {letter.upper()}"
    for letter, needed in Counter(revealed.letters).items():
        used = guess.count(letter)
        if used < needed:
            missing = f"a {_ORDINALS[used]}" if used else "the letter"
            return f"{guess.upper()} needs {missing} {letter.upper()}"
    return None

"""Hard mode: greens stay in place, and every revealed letter is used as often as it was revealed."""

from collections import Counter

from guildle.game.clues import Revealed
from guildle.game.errors import Refusal


def violation(revealed: Revealed, guess: str) -> Refusal | None:
    """Why hard mode refuses this guess, or None if it is allowed."""
    for position, letter in sorted(revealed.greens):
        if guess[position] != letter:
            return _green_moved(letter.upper())[position]
    for letter, needed in Counter(revealed.letters).items():
        if (used := guess.count(letter)) < needed:
            return _letter_missing(guess.upper(), letter.upper())[min(used, 3)]
    return None


def _green_moved(letter: str) -> list[Refusal]:
    """A whole sentence for each place, since ordinals do not translate on their own."""
    return [
        Refusal("Hard mode: the first letter must be {letter}.", letter=letter),
        Refusal("Hard mode: the second letter must be {letter}.", letter=letter),
        Refusal("Hard mode: the third letter must be {letter}.", letter=letter),
        Refusal("Hard mode: the fourth letter must be {letter}.", letter=letter),
        Refusal("Hard mode: the fifth letter must be {letter}.", letter=letter),
        Refusal("Hard mode: the sixth letter must be {letter}.", letter=letter),
        Refusal("Hard mode: the seventh letter must be {letter}.", letter=letter),
    ]


def _letter_missing(word: str, letter: str) -> list[Refusal]:
    return [
        Refusal("Hard mode: {word} needs the letter {letter}.", word=word, letter=letter),
        Refusal("Hard mode: {word} needs a second {letter}.", word=word, letter=letter),
        Refusal("Hard mode: {word} needs a third {letter}.", word=word, letter=letter),
        Refusal("Hard mode: {word} needs a fourth {letter}.", word=word, letter=letter),
    ]

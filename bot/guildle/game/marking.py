"""Colouring a guess. Every other rule and the solver build on this one function."""

from enum import IntEnum


class Mark(IntEnum):
    """The colour of one letter of a guess."""

    GREY = -1
    YELLOW = 0
    GREEN = 1


def mark(secret: str, guess: str) -> tuple[Mark, ...]:
    """Colour ``guess``: greens first, then yellows from the left while unmatched copies last.

    Raises ``ValueError`` if the lengths differ.
    """
    if len(secret) != len(guess):
        raise ValueError(f"the secret has {len(secret)} letters but the guess has {len(guess)}")
    unmatched: dict[str, int] = {}
    for wanted, played in zip(secret, guess, strict=True):
        if wanted != played:
            unmatched[wanted] = unmatched.get(wanted, 0) + 1
    marks = []
    for wanted, played in zip(secret, guess, strict=True):
        if wanted == played:
            marks.append(Mark.GREEN)
        elif unmatched.get(played):
            unmatched[played] -= 1
            marks.append(Mark.YELLOW)
        else:
            marks.append(Mark.GREY)
    return tuple(marks)


def mark_guess(secret: str, guess: str) -> list[tuple[str, Mark]]:
    """Each letter of ``guess`` with its colour, in the guess's order."""
    return list(zip(guess, mark(secret, guess), strict=True))

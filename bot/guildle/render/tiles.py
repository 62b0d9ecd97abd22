"""A board and its keyboard as tiles, which become emojis or one picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from html.entities import codepoint2name

from guildle.game.clues import Clue
from guildle.game.languages import ENGLISH, every_letter, language_named
from guildle.game.marking import Mark
from guildle.game.rules import CLASSIC_TURNS, Rules

WIDEST_ROW = 10  # keys; as many as fit across a phone


class Shade(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    GREY = "grey"
    ORANGE = "orange"  # green, in high contrast
    BLUE = "blue"  # yellow, in high contrast
    UNTRIED = "untried"  # a key
    OUT = "out"  # a key whose letter is not in the word
    EMPTY = "empty"


@dataclass(frozen=True)
class Tile:
    letter: str
    shade: Shade

    @cached_property
    def name(self) -> str:
        """Discord takes only ASCII, so Ñ is ``ntilde``."""
        if not self.letter:
            return self.shade.value
        code = ord(self.letter)
        letter = self.letter if self.letter.isascii() else codepoint2name.get(code, f"u{code:04x}")
        return f"{letter}_{self.shade}"


EMPTY = Tile("", Shade.EMPTY)
_LETTERED = {
    shade: {letter: Tile(letter, shade) for letter in every_letter()}
    for shade in Shade
    if shade != EMPTY.shade
}
ALL_TILES = (EMPTY, *(tile for tiles in _LETTERED.values() for tile in tiles.values()))

SHADES = {Mark.GREEN: Shade.GREEN, Mark.YELLOW: Shade.YELLOW, Mark.GREY: Shade.GREY}
_HIGH_CONTRAST = {Mark.GREEN: Shade.ORANGE, Mark.YELLOW: Shade.BLUE, Mark.GREY: Shade.GREY}


def row_tiles(clue: Clue, high_contrast: bool) -> list[Tile]:
    shades = _HIGH_CONTRAST if high_contrast else SHADES
    return [_LETTERED[shades[colour]][letter] for letter, colour in zip(*clue, strict=True)]


def board_tiles(clues: Sequence[Clue], rules: Rules, high_contrast: bool) -> list[list[Tile]]:
    """The rows that have been played, and empty ones."""
    return [row_tiles(clue, high_contrast) for clue in clues] + empty_rows(len(clues), rules)


def empty_rows(played: int, rules: Rules) -> list[list[Tile]]:
    """One for each turn left, but a long game gets its later rows one at a time."""
    return [[EMPTY] * rules.length] * min(rules.turn_limit - played, max(1, CLASSIC_TURNS - played))


def keyboard_tiles(clues: Sequence[Clue], high_contrast: bool, language: str = ENGLISH) -> list[list[Tile]]:
    """Each key has the best colour that its letter has had."""
    shades = (_HIGH_CONTRAST if high_contrast else SHADES) | {Mark.GREY: Shade.OUT}
    marked = sorted([pair for word, marks in clues for pair in zip(marks, word, strict=True)])
    best = {letter: _LETTERED[shades[colour]][letter] for colour, letter in marked}
    keys = _LETTERED[Shade.UNTRIED] | best
    return [[keys[letter] for letter in row] for row in language_named(language).keyboard]

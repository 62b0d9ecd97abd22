"""A game's colours without its letters, as a shared result shows them."""

from collections.abc import Iterable, Sequence

from guildle.game.marking import Mark

Grid = tuple[tuple[Mark, ...], ...]


def pack_grid(grid: Iterable[Sequence[Mark]]) -> int:
    """Short enough for a button's id. The leading 1 keeps greys at the start."""
    return int("1" + "".join(str(colour + 1) for row in grid for colour in row), 3)


def unpack_grid(packed: int, length: int) -> Grid:
    marks: list[Mark] = []
    while packed > 1:
        packed, digit = divmod(packed, 3)
        marks.insert(0, Mark(digit - 1))
    return tuple(tuple(marks[start : start + length]) for start in range(0, len(marks), length))

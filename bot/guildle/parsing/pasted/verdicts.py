"""What became of each result that was found."""

from enum import Enum, auto
from typing import NamedTuple

from guildle.parsing.pasted.figures import Fault
from guildle.parsing.pasted.shares import Share


class Verdict(Enum):
    COUNTED = auto()
    KNOWN = auto()  # already counted; the first result stands
    WAITING = auto()  # a plain name, waiting for /wordle-admin link
    AMBIGUOUS = auto()  # a plain name that two people have
    IN_PASSING = auto()  # inside a sentence, with no grid, so it counts only when somebody asks
    SWITCHED_OFF = auto()  # a game that does not count in this server
    UNTIMELY = auto()  # a puzzle more than a day from when it was sent
    FORWARDED = auto()  # a forward names no author, so it counts only when its sender asks
    ERASED = auto()  # from a player who deleted their data
    STRUCK = auto()  # left off this server's boards by an admin


class Finding(NamedTuple):
    verdict: Verdict | Fault
    share: Share | None = None

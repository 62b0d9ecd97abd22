"""What became of each result that was found."""

from enum import Enum
from typing import NamedTuple

from guildle.game.nyt.shares import Fault, Share


class Verdict(Enum):
    COUNTED = "counted"
    KNOWN = "already counted; the first result stands"
    WAITING = "a plain name, waiting for /wordle-admin link"
    AMBIGUOUS = "a plain name that two people have"
    UNTIMELY = "a puzzle more than a day from when it was sent"
    ERASED = "from a player who deleted their data"
    STRUCK = "left off this server's boards by an admin"


class Finding(NamedTuple):
    verdict: Verdict | Fault
    share: Share | None = None

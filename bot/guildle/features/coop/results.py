"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.kinds import Coop


@dataclass(frozen=True)
class CoopBoard:
    game: Coop
    names: dict[int | None, str]


@dataclass(frozen=True)
class CoopMoved:
    """Somebody else played first, so the word has not been played."""

    board: CoopBoard
    word: str


@dataclass(frozen=True)
class CoopGone:
    """The game was deleted along with its starter's data."""

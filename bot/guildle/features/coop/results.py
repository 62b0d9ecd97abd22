"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.errors import Refusal
from guildle.game.kinds import Coop
from guildle.game.look import Look


@dataclass(frozen=True)
class CoopBoard:
    game: Coop
    names: dict[int | None, str]
    look: Look
    #: Set for a private copy, which nothing will update: when it was made, and where the real board is.
    copied_at: int | None = None
    message_id: int | None = None
    refusal: Refusal | None = None
    typed: str = ""  # the word that was not played


@dataclass(frozen=True)
class CoopGone:
    """The game was deleted along with its starter's data."""

"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.game import Game
from guildle.game.look import Look
from guildle.game.page import Page
from guildle.solver.review import Review


@dataclass(frozen=True)
class Friend:
    name: str
    game: Game
    review: Review | None  # None if they keep their words private, or there is nothing to review
    show_words: bool


@dataclass(frozen=True)
class Friends:
    you: Friend
    page: Page[Friend]
    favourite_opener: tuple[str, int] | None
    look: Look

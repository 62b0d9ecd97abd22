"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.game import Game
from guildle.game.look import Look
from guildle.game.page import Page


@dataclass(frozen=True)
class Friend:
    name: str
    game: Game
    show_words: bool
    skill: int | None = None  # None if they keep their words private, or there is nothing to judge
    luck: int | None = None


@dataclass(frozen=True)
class Friends:
    you: Friend
    page: Page[Friend]
    favourite_opener: tuple[str, int] | None
    look: Look

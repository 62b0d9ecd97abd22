"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from guildle.game.challenge import Challenge
from guildle.game.game import Game
from guildle.game.people import Erasure, Player
from guildle.game.record import Result


@dataclass(frozen=True)
class PlayerData:
    player: Player | None
    names: dict[int, str]  # by server
    removals: list[tuple[int, str, date | None]]
    games: list[Game]
    challenges: list[Challenge]
    coop_guesses: list[str]
    nyt_results: list[Result]
    linked_names: list[str]
    erasure: Erasure | None


class ExportFile(NamedTuple):
    name: str
    data: bytes

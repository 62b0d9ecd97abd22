"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.challenge import Challenge, Entry


@dataclass(frozen=True)
class ChallengePost:
    challenge: Challenge
    setter: str
    entries: list[Entry]

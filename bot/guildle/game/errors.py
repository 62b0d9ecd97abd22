"""Failures that are explained to a person instead of being logged as bugs."""

from typing import Any

from guildle.game.phrase import Phrase


class Failure(Exception):
    """Something that the host can mend. The message is one line of English, with no secret in it."""


class Refusal(Failure):
    """Why a player is told no. It is written like a ``Phrase``, and shown in their language."""

    advice: Phrase | None = None  # a sentence to follow it

    def __init__(self, text: str, plural: str | None = None, /, **values: Any) -> None:
        super().__init__(text)  # without the values, which may be words that no log should hold
        self.phrase = Phrase(text, plural, **values)


class ClueRefusal(Refusal):
    advice = Phrase("Write each row like crane:bygbb, with g for green, y for yellow and b for grey.")


def quoted(text: str, limit: int = 24) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"

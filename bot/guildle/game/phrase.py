"""Wording that is chosen before its reader's language is known."""

from typing import Any


class Phrase:
    """English text with values for its placeholders, which ``render.text.say`` translates and fills in.

    With a plural form, the value ``n`` chooses between the two.
    """

    def __init__(self, text: str, plural: str | None = None, /, **values: Any) -> None:
        self.text, self.plural, self.values = text, plural, values

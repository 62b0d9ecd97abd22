"""A message as plain values. The client turns it into Discord's components."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import Any

from guildle.game.errors import Refusal
from guildle.render.i18n import _, spoken_language
from guildle.render.page import Page
from guildle.render.text import paragraphs, refusal_text


class Style(Enum):
    PLAIN = "secondary"
    MAIN = "primary"
    DANGER = "danger"


class Tone(IntEnum):
    """The colour of the card's edge."""

    NEUTRAL = 0x5865F2
    WON = 0x3BA55C
    OVER = 0x80848E
    WARNING = 0xF0B232


@dataclass(frozen=True)
class Button:
    """``action`` names the cog method that answers it. It lives on in old messages, so it never changes."""

    label: str
    action: str
    arguments: tuple[object, ...] = ()
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class Attachment:
    filename: str
    data: bytes | Callable[[], bytes]  # or how to draw it, which a worker process does
    description: str  # a picture's alt text
    instead: str | None  # the text to add where the bot may not attach files
    language: str = field(default_factory=spoken_language)  # the card's, for the words in a picture


@dataclass(frozen=True)
class Card:
    """Users' text belongs in ``text`` and ``afterword`` alone, and only through ``escape``."""

    text: str
    title: str | None = None
    footer: str | None = None
    buttons: tuple[Button, ...] = ()
    tone: Tone = Tone.NEUTRAL
    attachment: Attachment | None = None
    is_board: bool = False  # a player's private board, which their next board takes away
    afterword: str = ""  # more text, below the attachment

    def without_attachment(self) -> "Card":
        instead = self.attachment.instead if self.attachment else None
        return replace(self, text=paragraphs(self.text, instead), attachment=None)


def cancel_button() -> Button:
    return Button(_("Cancel"), "cancel")


def paging(action: str, arguments: tuple[object, ...], page: Page[Any]) -> tuple[Button, ...]:
    """Previous and Next, which run the action with the page's number as a last argument."""
    return tuple(
        Button(label, action, (*arguments, number), disabled=not 0 <= number < page.count)
        for label, number in ((_("Previous"), page.number - 1), (_("Next"), page.number + 1))
        if page.count > 1
    )


def refusal_card(refusal: Refusal) -> Card:
    return Card(refusal_text(refusal), tone=Tone.WARNING)

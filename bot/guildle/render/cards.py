"""A message as plain values. The client turns it into Discord's components."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum
from typing import Any

from guildle.game.page import Page
from guildle.render.i18n import _
from guildle.render.text import escape, paragraphs


class Action(StrEnum):
    """What a button does. These strings live on in old messages, so none may ever change."""

    GUESS = "guess"
    PLAY_WORD = "word"
    BOARD = "board"
    HINT = "hint"
    CLUES = "clues"
    GIVE_UP = "giveup"
    GIVE_UP_CONFIRMED = "giveup!"
    SHARE = "share"
    REVIEW = "review"
    FRIENDS = "friends"
    FRIENDS_PAGE = "friends+"
    DAILY = "daily"
    HINT_CONFIRMED = "hint!"
    STOP_REMINDERS = "quiet"
    DELETE_CONFIRMED = "delete!"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    COOP_GUESS = "coop"
    COOP_WORD = "coop+"
    COOP_GIVE_UP = "coop-"
    CANCEL = "cancel"
    STANDINGS = "ranks"
    RANKED_STANDINGS = "ranks+"
    DAY_STANDINGS = "day"
    DAY_FRIENDS = "friends@"
    ZONES = "zones"
    SET_ZONE = "zone"
    SET_LANGUAGE = "language"
    HINT_MENU = "hints"
    HINT_CHOSEN = "hint+"
    CLUES_PAGE = "fit"
    REVIEW_CONFIRMED = "review!"
    ASK_FOR_WORDS = "retell"
    REVIEW_RESULT = "retell+"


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
    label: str
    action: Action
    arguments: tuple[object, ...] = ()
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class Attachment:
    filename: str
    data: bytes | Callable[[], bytes]  # or how to draw it, once the reply has been acknowledged
    description: str  # a picture's alt text
    instead: str | None  # the text to add where the bot may not attach files


@dataclass(frozen=True)
class Card:
    """Users' text belongs in ``text`` and ``afterword`` alone, and only through ``escape``."""

    text: str
    title: str | None = None
    footer: str | None = None
    buttons: tuple[Button, ...] = ()
    tone: Tone = Tone.NEUTRAL
    attachment: Attachment | None = None
    is_board: bool = False  # a player's private board, which their next typed guess takes away
    afterword: str = ""  # more text, below the attachment

    def without_attachment(self) -> "Card":
        instead = self.attachment.instead if self.attachment else None
        return replace(self, text=paragraphs(self.text, instead), attachment=None)


@dataclass(frozen=True)
class Form:
    """A pop-up with one box. What is typed goes to the action as its last argument."""

    title: str
    label: str
    action: Action
    arguments: tuple[object, ...]
    text: str | None = None  # shown above the box
    draft: str = ""  # already in the box
    longest: int = 40


def cancel_button() -> Button:
    return Button(_("Cancel"), Action.CANCEL)


def paging(action: Action, arguments: tuple[object, ...], page: Page[Any]) -> tuple[Button, ...]:
    """Previous and Next, which run the action with the page's number as a last argument."""
    return tuple(
        Button(label, action, (*arguments, number), disabled=not 0 <= number < page.count)
        for label, number in ((_("Previous"), page.number - 1), (_("Next"), page.number + 1))
        if page.count > 1
    )


def warning(plain_text: str) -> Card:
    return Card(f"⚠️ {escape(plain_text)}", tone=Tone.WARNING)

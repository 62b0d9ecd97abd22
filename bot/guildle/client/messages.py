"""Cards as discord.py objects. A button's whole state is in its id."""

import io
import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from guildle.client.markdown import displayable
from guildle.client.mentions import clickable
from guildle.game.errors import Refusal
from guildle.render.cards import Attachment, Button, Card
from guildle.render.i18n import in_language
from guildle.render.text import lines
from guildle.services.workers import Workers

log = logging.getLogger(__name__)

_PREFIX = "g"
OPENED_BY = "#"  # what follows it only makes a form's id unique
_HEADING = "### "
_BUTTONS_A_ROW = 5
_LONGEST_LABEL, _LONGEST_ALT_TEXT = 80, 1024


def custom_id(action: str, arguments: Sequence[object]) -> str:
    return ":".join(map(str, (_PREFIX, action, *arguments)))


def parse_custom_id(text: str) -> tuple[str, list[str]] | None:
    """None for an id that belongs to somebody else's view."""
    match text.partition(OPENED_BY)[0].split(":"):
        case [prefix, action, *arguments] if prefix == _PREFIX:
            return action, arguments
    return None


def message_fields(card: Card, *, edit: bool = False) -> dict[str, Any]:
    """The arguments that send the card, or that turn any existing message into it.

    Cards are components rather than embeds, which members who turn link previews off cannot see.
    """
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*_parts(card), accent_colour=card.tone.value))
    view.stop()  # the bot routes clicks by id, and discord.py would otherwise keep every view
    files = [_file(card.attachment)] if card.attachment else []
    if edit:
        return {"view": view, "attachments": files, "content": None, "embed": None}
    return {"view": view, "files": files} if files else {"view": view}


def notification_fields(card: Card) -> dict[str, Any]:
    """The card as ordinary text with buttons, since a phone's notification of components is blank."""
    view = ui.View(timeout=None)
    for each in card.buttons:
        view.add_item(_button(each))
    view.stop()
    return {"content": lines(card.title and f"**{card.title}**", clickable(card.text)), "view": view}


async def drawn(card: Card, workers: Workers, owner: int) -> Card:
    """With its picture drawn by a worker, or as text if that cannot be done."""
    if not (card.attachment and callable(draw := card.attachment.data)):
        return card
    try:
        picture = await workers.quick.run(owner, in_language, card.attachment.language, draw)
    except Exception as error:
        log.warning("A picture could not be drawn: %s", error, exc_info=not isinstance(error, Refusal))
        return card.without_attachment()
    return replace(card, attachment=replace(card.attachment, data=picture))


def title_of(message: discord.Message) -> str | None:
    """The title of the card that a message of ours shows."""
    match message.components:
        case [discord.Container(children=[discord.TextDisplay(content=text), *_rest])]:
            return text.partition("\n")[0].removeprefix(_HEADING)
    return None


def _parts(card: Card) -> Iterator[ui.Item[Any]]:
    yield from text_displays(lines(card.title and _HEADING + card.title, card.text))
    if file := card.attachment:
        link = f"attachment://{file.filename}"
        picture = discord.MediaGalleryItem(link, description=file.description[:_LONGEST_ALT_TEXT])
        yield ui.MediaGallery(picture) if file.filename.endswith(".png") else ui.File(link)
    yield from text_displays(card.afterword)
    yield from text_displays(card.footer and f"-# {card.footer}")
    for start in range(0, len(card.buttons), _BUTTONS_A_ROW):
        yield ui.ActionRow(*map(_button, card.buttons[start : start + _BUTTONS_A_ROW]))


def text_displays(markdown: str | None) -> list[ui.Item[Any]]:
    return [ui.TextDisplay(text) for text in displayable(clickable(markdown))] if markdown else []


def _button(button: Button) -> ui.Button[Any]:
    style, name = discord.ButtonStyle[button.style.value], custom_id(button.action, button.arguments)
    return ui.Button(
        label=button.label[:_LONGEST_LABEL], style=style, custom_id=name, disabled=button.disabled
    )


def _file(attachment: Attachment) -> discord.File:
    assert isinstance(attachment.data, bytes), "it has been drawn"
    return discord.File(
        io.BytesIO(attachment.data),
        attachment.filename,
        description=attachment.description[:_LONGEST_ALT_TEXT],
    )

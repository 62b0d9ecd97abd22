"""Cards and forms as discord.py objects. A button's whole state is in its id."""

import asyncio
import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ComponentType as Type

from guildle.client.markdown import displayable
from guildle.render.cards import Action, Attachment, Button, Card, Form, Style
from guildle.render.text import lines

_PREFIX = "g"
_OPENED_BY = "#"  # what follows it only makes a form's id unique
_HEADING = "### "
_BUTTONS_A_ROW = 5
_STYLES = {style: discord.ButtonStyle[style.value].value for style in Style}


def custom_id(action: Action, arguments: Sequence[object]) -> str:
    return ":".join(map(str, (_PREFIX, action, *arguments)))


def parse_custom_id(text: str) -> tuple[str, list[str]] | None:
    """None for an id that belongs to somebody else's view."""
    match text.partition(_OPENED_BY)[0].split(":"):
        case [prefix, action, *arguments] if prefix == _PREFIX:
            return action, arguments
    return None


def message_fields(card: Card, *, edit: bool = False) -> dict[str, Any]:
    """The arguments that send the card, or that turn any existing message into it.

    Cards are components rather than embeds, which members who turn link previews off cannot see.
    """
    files = [_file(card.attachment)] if card.attachment else []
    if edit:
        return {"view": _Layout(card), "attachments": files, "content": None, "embed": None}
    return {"view": _Layout(card), "files": files} if files else {"view": _Layout(card)}


def notification_fields(card: Card) -> dict[str, Any]:
    """The card as ordinary text with buttons, since a phone's notification of components is blank."""
    view = discord.ui.View(timeout=None)
    for button in card.buttons:
        style, name = discord.ButtonStyle[button.style.value], custom_id(button.action, button.arguments)
        view.add_item(discord.ui.Button(label=button.label, style=style, custom_id=name))
    view.stop()  # or discord.py would keep it
    return {"content": lines(card.title and f"**{card.title}**", card.text), "view": view}


async def drawn(card: Card) -> Card:
    """With its picture drawn off the event loop."""
    if card.attachment and callable(draw := card.attachment.data):
        return replace(card, attachment=replace(card.attachment, data=await asyncio.to_thread(draw)))
    return card


def title_of(message: discord.Message) -> str | None:
    """The title of the card that a message of ours shows, as this or an earlier release sent it."""
    match message.components:
        case [discord.Container(children=[discord.TextDisplay(content=text), *_])]:
            return text.partition("\n")[0].removeprefix(_HEADING)
    return message.embeds[0].title if message.embeds else message.content.partition("\n")[0].strip("*")


def modal(form: Form, interaction_id: int) -> discord.ui.Modal:
    """Given an id that it has seen before, Discord's phone app shows what that form held then."""
    unique_id = f"{custom_id(form.action, form.arguments)}{_OPENED_BY}{interaction_id}"
    popup = discord.ui.Modal(title=form.title, custom_id=unique_id)
    if form.text:
        for text in displayable(form.text):
            popup.add_item(discord.ui.TextDisplay(text))
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text", default=form.draft or None, max_length=form.longest
    )
    popup.add_item(discord.ui.Label(text=form.label, component=box))
    popup.stop()  # or discord.py would keep every form that is never sent
    return popup


def typed_text(submission: Any) -> str:
    """What was typed into the one box of a submitted form."""
    row = submission["components"][-1]
    return str((row.get("component") or row["components"][0])["value"])


class _Layout(discord.ui.LayoutView):
    """A card, only to be sent: the bot routes clicks by id, so it needs no item objects."""

    def __init__(self, card: Card) -> None:
        super().__init__(timeout=None)
        self._card = card
        self.stop()  # or discord.py would keep it, and a timer, for every reply

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        card = self._card
        parts = _texts(lines(card.title and _HEADING + card.title, card.text))
        if card.attachment:
            parts.append(_attachment(card.attachment))
        if card.afterword:
            parts += _texts(card.afterword)
        if card.footer:
            parts += _texts(f"-# {card.footer}")
        for first in range(0, len(card.buttons), _BUTTONS_A_ROW):
            buttons = card.buttons[first : first + _BUTTONS_A_ROW]
            parts.append(_component(Type.action_row, components=list(map(_button, buttons))))
        return [_component(Type.container, accent_color=card.tone.value, components=parts)]


def _file(attachment: Attachment) -> discord.File:
    data = attachment.data() if callable(attachment.data) else attachment.data
    return discord.File(io.BytesIO(data), attachment.filename, description=attachment.description)


def _texts(markdown: str) -> list[dict[str, Any]]:
    return [_component(Type.text_display, content=text) for text in displayable(markdown)]


def _attachment(attachment: Attachment) -> dict[str, Any]:
    media = {"url": f"attachment://{attachment.filename}"}
    if attachment.filename.endswith(".png"):
        return _component(Type.media_gallery, items=[{"media": media, "description": attachment.description}])
    return _component(Type.file, file=media)


def _button(button: Button) -> dict[str, Any]:
    return _component(
        Type.button,
        label=button.label,
        style=_STYLES[button.style],
        custom_id=custom_id(button.action, button.arguments),
        disabled=button.disabled,
    )


def _component(kind: Type, **fields: object) -> dict[str, Any]:
    return {"type": kind.value, **fields}

"""Cards and forms as discord.py objects. A button's whole state is in its id."""

import io
from collections.abc import Sequence
from typing import Any

import discord

from guildle.render.cards import Action, Button, Card, Form
from guildle.render.text import lines, paragraphs

_PREFIX = "g"
_CONTENT_LIMIT = 2000
_FORM_INPUT_LIMIT = 40


def custom_id(action: Action, arguments: Sequence[object]) -> str:
    return ":".join(map(str, (_PREFIX, action, *arguments)))


def parse_custom_id(text: str) -> tuple[str, list[str]]:
    action, *arguments = text.removeprefix(f"{_PREFIX}:").split(":")
    return action, arguments


def message_fields(card: Card, permissions: discord.Permissions, *, edit: bool = False) -> dict[str, Any]:
    """The arguments that send the card, or that turn an existing message into it."""
    fields: dict[str, Any] = {"content": None, "embed": None, "view": None} if edit else {}
    attachment, text = card.attachment, card.text
    if attachment and permissions.attach_files:
        file = discord.File(
            io.BytesIO(attachment.data), attachment.filename, description=attachment.description
        )
        fields["attachments" if edit else "files"] = [file]
    elif attachment:
        text = paragraphs(text, attachment.instead)
    if permissions.embed_links:
        embed = fields["embed"] = discord.Embed(title=card.title, description=text, colour=card.tone.value)
        if card.footer:
            embed.set_footer(text=card.footer)
        if attachment and permissions.attach_files and attachment.filename.endswith(".png"):
            embed.set_image(url=f"attachment://{attachment.filename}")
    else:
        content = lines(card.title and f"**{card.title}**", text, card.footer and f"-# {card.footer}")
        fields["content"] = content if len(content) <= _CONTENT_LIMIT else f"{content[: _CONTENT_LIMIT - 1]}…"
    if card.buttons:
        fields["view"] = _Buttons(card.buttons)
    return fields


def title_of(message: discord.Message) -> str | None:
    """The title of the card that a message of ours shows."""
    return message.embeds[0].title if message.embeds else message.content.partition("\n")[0].strip("*")


def modal(form: Form) -> discord.ui.Modal:
    popup = discord.ui.Modal(title=form.title, custom_id=custom_id(form.action, form.arguments))
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="text", max_length=_FORM_INPUT_LIMIT)
    popup.add_item(discord.ui.Label(text=form.label, description=form.note, component=box))
    popup.stop()  # or discord.py would keep every form that is never sent
    return popup


def typed_text(submission: Any) -> str:
    """What was typed into the one box of a submitted form."""
    row = submission["components"][0]
    return str((row.get("component") or row["components"][0])["value"])


class _Buttons(discord.ui.View):
    """One row of buttons, only to be sent: the bot routes clicks by id, so it needs no item objects."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__(timeout=None)
        self._buttons = buttons
        self.stop()  # or discord.py would keep it, and a timer, for every reply

    def to_components(self) -> list[dict[str, Any]]:
        row = [
            {
                "type": discord.ComponentType.button.value,
                "label": button.label,
                "style": discord.ButtonStyle[button.style.value].value,
                "custom_id": custom_id(button.action, button.arguments),
                "disabled": button.disabled,
            }
            for button in self._buttons
        ]
        return [{"type": discord.ComponentType.action_row.value, "components": row}]

"""Cards and forms as discord.py objects. A button's whole state is in its id."""

from collections.abc import Sequence
from typing import Any

import discord

from guildle.render.cards import Action, Button, Card, Form
from guildle.render.text import lines

_PREFIX = "g"
_FORM_INPUT_LIMIT = 40


def custom_id(action: Action, arguments: Sequence[object]) -> str:
    return ":".join(map(str, (_PREFIX, action, *arguments)))


def parse_custom_id(text: str) -> tuple[str, list[str]]:
    action, *arguments = text.removeprefix(f"{_PREFIX}:").split(":")
    return action, arguments


def message_fields(card: Card, permissions: discord.Permissions, *, edit: bool = False) -> dict[str, Any]:
    """The arguments that send the card, or that turn an existing message into it."""
    fields: dict[str, Any] = {"content": None, "embed": None, "view": None} if edit else {}
    if permissions.embed_links:
        embed = discord.Embed(title=card.title, description=card.text, colour=card.tone.value)
        fields["embed"] = embed.set_footer(text=card.footer) if card.footer else embed
    else:
        fields["content"] = lines(
            card.title and f"**{card.title}**", card.text, card.footer and f"-# {card.footer}"
        )
    if card.buttons:
        fields["view"] = _view(card.buttons)
    return fields


def modal(form: Form) -> discord.ui.Modal:
    popup = discord.ui.Modal(title=form.title, custom_id=custom_id(form.action, form.arguments))
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="text", max_length=_FORM_INPUT_LIMIT)
    popup.add_item(discord.ui.Label(text=form.label, description=form.note, component=box))
    popup.stop()  # as for views
    return popup


def typed_text(submission: Any) -> str:
    """What was typed into the one box of a submitted form."""
    row = submission["components"][0]
    return str((row.get("component") or row["components"][0])["value"])


def _view(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(
            discord.ui.Button(
                label=button.label,
                style=discord.ButtonStyle[button.style.value],
                custom_id=custom_id(button.action, button.arguments),
                disabled=button.disabled,
            )
        )
    view.stop()  # or discord.py would keep it, and a timer, for every reply; the bot routes clicks by id
    return view

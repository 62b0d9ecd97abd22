"""Forms as discord.py objects, and what was filled in."""

from typing import Any

import discord
from discord import ui

from guildle.client.messages import OPENED_BY, custom_id, text_displays
from guildle.client.options import POSTABLE_CHANNELS
from guildle.render.forms import Box, Field, Form, Menu, Picker, Ticks


def modal(form: Form, interaction_id: int) -> ui.Modal:
    """Each has an id of its own, or Discord's phone app would show what the last one held."""
    popup = ui.Modal(
        title=form.title, custom_id=f"{custom_id(form.action, form.arguments)}{OPENED_BY}{interaction_id}"
    )
    for text in text_displays(form.text):
        popup.add_item(text)
    for number, field in enumerate(form.fields):
        popup.add_item(
            ui.Label(text=field.label, description=field.note, component=_control(field, str(number)))
        )
    popup.stop()  # discord.py would otherwise keep every form that is never sent
    return popup


def filled_in(submission: Any) -> list[str]:
    """Each field's answer."""
    controls = [part["component"] for part in submission["components"] if "component" in part]
    return [control.get("value") or " ".join(control.get("values", ())) for control in controls]


def _control(field: Field, name: str) -> ui.Item[Any]:
    match field:
        case Box():
            return ui.TextInput(
                custom_id=name, default=field.draft or None, max_length=field.longest, required=field.required
            )
        case Menu():
            options = [
                discord.SelectOption(label=label, value=value, default=value == field.chosen)
                for value, label in field.choices.items()
            ]
            return ui.Select(custom_id=name, options=options)
        case Ticks():
            boxes = [
                discord.CheckboxGroupOption(
                    label=label, value=value, description=note, default=value in field.ticked
                )
                for value, (label, note) in field.choices.items()
            ]
            return ui.CheckboxGroup(
                custom_id=name, options=boxes, required=False, min_values=0, max_values=len(boxes)
            )
        case Picker():
            chosen = [discord.Object(field.chosen)] if field.chosen else []
            optional: dict[str, Any] = {"required": False, "min_values": 0, "default_values": chosen}
            if field.among == "roles":
                return ui.RoleSelect(custom_id=name, **optional)
            return ui.ChannelSelect(custom_id=name, channel_types=POSTABLE_CHANNELS, **optional)

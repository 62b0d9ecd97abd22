"""Forms as discord.py objects, and what was filled in.

Each control's id holds the value that it opened with, as in ``board=tiles``. Only values that differ from
it are saved, so sending an old form undoes no change that was made meanwhile.
"""

from collections.abc import Iterator
from typing import Any

import discord
from discord import ui

from guildle.client.messages import OPENED_BY, custom_id, text_displays
from guildle.client.options import POSTABLE_CHANNELS
from guildle.client.typed import encodable
from guildle.render.forms import Box, Edits, Field, Form, Menu, Picker, Setting, Ticks

_BOX, _TICKS = "text", "ticks"
_NOTHING = "-"  # for a choice of no value, since Discord takes no empty one
_LONGEST_TITLE, _LONGEST_SETTING = 45, 100


def modal(form: Form, interaction_id: int) -> ui.Modal:
    """Each has an id of its own, or Discord's phone app would show what the last one held."""
    popup = ui.Modal(
        title=form.title[:_LONGEST_TITLE],
        custom_id=f"{custom_id(form.action, form.arguments)}{OPENED_BY}{interaction_id}",
    )
    for text in text_displays(form.text):
        popup.add_item(text)
    for field in form.fields:
        note = field.note if isinstance(field, Setting) else None
        popup.add_item(ui.Label(text=field.label, description=note, component=_control(field)))
    popup.stop()  # discord.py would otherwise keep every form that is never sent
    return popup


def filled_in(submission: Any) -> str | Edits:
    controls = [part["component"] for part in submission["components"] if "component" in part]
    if controls[0]["custom_id"] == _BOX:
        return str(controls[0]["value"])
    return Edits(edit for control in controls for edit in _edits(control))


def _edits(control: Any) -> Iterator[tuple[str, str]]:
    name, _, shown = control["custom_id"].partition("=")
    given = encodable(control.get("value") or " ".join(control.get("values", ()))).strip()
    if name == _TICKS:
        ticked = set(given.split())
        yield from ((box, "on" * (box in ticked)) for box in ticked ^ set(shown.split()))
    elif (given or _NOTHING) != shown:
        yield name, "" if given == _NOTHING else given


def _control(field: Field) -> ui.Item[Any]:
    if isinstance(field, Box):
        return ui.TextInput(custom_id=_BOX, default=field.draft or None, max_length=field.longest)
    if isinstance(field, Ticks):
        return _checkboxes(field.boxes)
    name = f"{field.name}={_written(field.value)}"
    if isinstance(field, Menu):
        options = [
            discord.SelectOption(label=label, value=_written(value), default=value == field.value)
            for value, label in field.choices.items()
        ]
        return ui.Select(custom_id=name, options=options)
    if isinstance(field, Picker):
        chosen = [discord.Object(str(field.value))] if field.value else []
        optional: dict[str, Any] = {"required": False, "min_values": 0, "default_values": chosen}
        if field.among == "roles":
            return ui.RoleSelect(custom_id=name, **optional)
        return ui.ChannelSelect(custom_id=name, channel_types=POSTABLE_CHANNELS, **optional)
    draft = str(field.value) if field.value else None
    return ui.TextInput(custom_id=name, default=draft, max_length=_LONGEST_SETTING, required=False)


def _checkboxes(boxes: tuple[Setting, ...]) -> ui.Item[Any]:
    options = [
        discord.CheckboxGroupOption(
            label=box.label, value=box.name, description=box.note, default=bool(box.value)
        )
        for box in boxes
    ]
    name = f"{_TICKS}={' '.join(box.name for box in boxes if box.value)}"
    return ui.CheckboxGroup(
        custom_id=name, options=options, required=False, min_values=0, max_values=len(boxes)
    )


def _written(value: object) -> str:
    return _NOTHING if value is None else str(value)

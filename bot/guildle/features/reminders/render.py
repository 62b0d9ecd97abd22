"""The reminder itself."""

from datetime import date

from guildle.features.recap.render import play_button
from guildle.render.cards import Action, Button, Card
from guildle.render.i18n import _
from guildle.render.text import day_name


def reminder_card(day: date) -> Card:
    buttons = play_button(day), Button(_("Stop reminders"), Action.STOP_REMINDERS)
    return Card(
        _("Today's word is waiting for you."), _("Guildle · {day}", day=day_name(day)), buttons=buttons
    )

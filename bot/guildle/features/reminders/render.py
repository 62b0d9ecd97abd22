"""The reminder itself."""

from guildle.features.recap.render import play_button
from guildle.features.reminders.results import Reminder
from guildle.game.game import MAX_TURNS
from guildle.render.cards import Action, Button, Card
from guildle.render.i18n import _, ngettext
from guildle.render.text import countdown, day_name


def reminder_card(reminder: Reminder) -> Card:
    day, game = reminder.day, reminder.unfinished
    text = _("Today's word is waiting for you.")
    if game:
        text = ngettext(
            "Your game is unfinished, with {n} guess left. It closes {when}.",
            "Your game is unfinished, with {n} guesses left. It closes {when}.",
            MAX_TURNS - game.turns,
            when=countdown(game.deadline or 0),
        )
    buttons = play_button(day, reminder.language), Button(_("Stop reminders"), Action.STOP_REMINDERS)
    return Card(text, _("Guildle · {day}", day=day_name(day)), buttons=buttons)

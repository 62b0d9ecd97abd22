"""The reminder itself."""

from guildle.features.reminders.service import Reminder
from guildle.render.cards import Button, Card
from guildle.render.games import play_button
from guildle.render.i18n import _, ngettext
from guildle.render.text import countdown, day_name, sentences


def reminder_card(reminder: Reminder) -> Card:
    day, game = reminder.day, reminder.unfinished
    text = _("Today's word is waiting for you.")
    if game:
        text = ngettext(
            "Your game is unfinished, with {n} guess left. It closes {when}.",
            "Your game is unfinished, with {n} guesses left. It closes {when}.",
            game.rules.turn_limit - game.turns,
            when=countdown(game.deadline or 0),
        )
    text = sentences(text, _("Answer with your guess."))
    buttons = play_button(day, reminder.series), Button(_("Stop reminders"), "quiet")
    return Card(text, _("Guildle · {day}", day=day_name(day)), buttons=buttons)

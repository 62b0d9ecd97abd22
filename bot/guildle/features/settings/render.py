"""Settings, and the help screen."""

from zoneinfo import ZoneInfo

from guildle.features.settings.results import Settings
from guildle.game.clues import Clue
from guildle.game.marking import Mark
from guildle.render.cards import Card
from guildle.render.i18n import _
from guildle.render.squares import row, squares
from guildle.render.text import escape, lines, paragraphs


def settings_card(settings: Settings) -> Card:
    player, hour = settings.player, settings.player.reminder_hour
    hard_mode = _("on, from your next game") if settings.hard_mode_waits else _on_off(player.hard_mode)
    text = labelled(
        (_("Hard mode"), hard_mode),
        (_("High contrast"), _on_off(player.high_contrast)),
        (_("Show my words to friends"), _on_off(player.show_words)),
        (_("Reminder"), _("off") if hour is None else _("by DM at {time}", time=f"{hour:02}:00")),
        (_("Time zone"), zone_label(player.timezone, settings.default_zone)),
    )
    footer = _("Your time zone picks the day in DMs, and times your reminder. A server uses its own.")
    return Card(text, _("Settings saved") if settings.changed else _("Your settings"), footer)


def help_card(high_contrast: bool) -> Card:
    green, yellow, grey = (
        squares([colour], high_contrast) for colour in (Mark.GREEN, Mark.YELLOW, Mark.GREY)
    )
    text = paragraphs(
        _("Find the day's five-letter word in six guesses. Only you see your board."),
        lines(
            row(Clue.of("thing", "write"), high_contrast),
            _("{green} I is in the right place", green=green),
            _("{yellow} T is somewhere else", yellow=yellow),
            _("{grey} W, R and E are not in it", grey=grey),
        ),
        _("A win scores 7 points, minus 1 for each guess and each hint, and at least 1."),
        lines(
            _("`/wordle guess` play a word"),
            _("`/wordle play` today's board"),
            _("`/hint` words that fit"),
            _("`/wordle giveup` see the word"),
            _("`/wordle review` your last game"),
            _("`/wordle practice` another word"),
            _("`/wordle challenge` set a word, or race"),
            _("`/wordle coop` solve one together"),
            _("`/wordle leaderboard` standings"),
            _("`/wordle stats` your record"),
            _("`/wordle submit` count an NYT result"),
            _("`/wordle settings` your options"),
            _("`/wordle data` export or delete"),
        ),
    )
    return Card(text, _("How to play Guildle"))


def labelled(*settings: tuple[str, str]) -> str:
    return lines(*(f"**{label}** {value}" for label, value in settings))


def zone_label(chosen: ZoneInfo | None, default: ZoneInfo) -> str:
    zone = escape((chosen or default).key.replace("_", " "))
    return zone if chosen else _("{zone} (default)", zone=zone)


def _on_off(value: bool) -> str:
    return _("on") if value else _("off")

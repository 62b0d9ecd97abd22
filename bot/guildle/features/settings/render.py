"""A player's settings, and the choice of a time zone."""

from collections.abc import Iterator
from dataclasses import replace
from zoneinfo import ZoneInfo

from guildle.features.settings.service import Settings, ZoneChoices
from guildle.game.errors import quoted
from guildle.parsing.zones import city_of, name_of
from guildle.people.player import BoardStyle
from guildle.render.cards import Button, Card, Style, Tone
from guildle.render.games import game_name, play_button, reminders_bounced
from guildle.render.i18n import _, language_name
from guildle.render.text import countdown, day_name, escape, labelled, on_off, paragraphs, sentences
from guildle.render.zones import clock_time, summer_time_note


def settings_card(settings: Settings) -> Card:
    player, hour = settings.player, settings.player.reminder_hour
    hard_mode = _("on, from your next game") if settings.hard_mode_waits else on_off(player.hard_mode)
    styles = {
        BoardStyle.tiles: _("tiles"),
        BoardStyle.picture: _("a picture"),
        BoardStyle.plain: _("plain text"),
    }
    text = labelled(
        (_("Hard mode"), hard_mode),
        (_("Board"), styles[player.board]),
        (_("High contrast"), on_off(player.high_contrast)),
        (_("Show my words to friends"), on_off(player.show_words)),
        (_("Practice and DMs"), language_name(settings.language)),
        (_("Reminder"), _("off") if hour is None else _("by DM at {time}", time=f"{hour:02}:00")),
        (_("Time zone"), escape(name_of(player.timezone)) if player.timezone else _("the server's")),
    )
    text = paragraphs(
        text,
        reminders_bounced() if player.reminders_bounced else None,
        _own_day(settings, player.timezone) if player.timezone else None,
    )
    return Card(
        text,
        _("Settings saved") if settings.changed else _("Your settings"),
        None if settings.changed else _("To change one, type /wordle settings and pick its option."),
        (*_puzzles_waiting(settings), Button(_("My time zone"), "zones")),
    )


def _puzzles_waiting(settings: Settings) -> Iterator[Button]:
    for game in settings.skipped:
        yield Button(game_name(game), "board", (game.id,), Style.MAIN)
    if settings.todays_waits:
        yield replace(play_button(settings.today), style=Style.PLAIN)


def zones_card(choices: ZoneChoices) -> Card:
    text = _("Each puzzle will then begin at your own midnight, and count in all your servers.")
    footer = _("Somewhere else? Name your city: /wordle settings timezone:Oslo")
    return Card(text, _("What time is it for you?"), footer, _zone_buttons(choices))


def which_zone_card(typed: str, choices: ZoneChoices) -> Card:
    text = _(
        "{typed} could be more than one time zone, so nothing is saved yet. Choose yours.",
        typed=escape(quoted(typed)),
    )
    footer = _("Somewhere else? Give a city with its state or country, such as Portland, Maine.")
    return Card(text, _("What time is it for you?"), footer, _zone_buttons(choices), Tone.WARNING)


def _zone_buttons(choices: ZoneChoices) -> tuple[Button, ...]:
    return tuple(
        Button(f"{clock_time(choices.now, zone)} {city_of(zone)}", "zone", (zone.key,))
        for zone in choices.zones
    )


def _own_day(settings: Settings, zone: ZoneInfo) -> str:
    return sentences(
        _(
            "It is {time} there. Each puzzle begins at your own midnight.",
            time=clock_time(settings.now, zone),
        ),
        summer_time_note(zone),
        *(
            _(
                "The puzzle of {day} is still open, and closes {when}. Play it to keep your streak.",
                day=day_name(game.day),
                when=countdown(game.deadline or 0),
            )
            for game in settings.skipped
        ),
    )

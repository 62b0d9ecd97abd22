"""A player's settings, and the choice of a time zone."""

from collections.abc import Iterator
from dataclasses import replace
from zoneinfo import ZoneInfo

from guildle.features.settings.service import Settings, ZoneChoices
from guildle.game.errors import quoted
from guildle.parsing.zones import name_of
from guildle.parsing.zones.finding import AmbiguousZoneRefusal
from guildle.people.player import BoardStyle, Player
from guildle.render.cards import Button, Card, Style, Tone
from guildle.render.forms import Form, Menu, Setting, Ticks, language_menu
from guildle.render.games import game_name, play_button, reminders_bounced
from guildle.render.i18n import _, language_name
from guildle.render.text import (
    countdown,
    day_name,
    escape,
    labelled,
    not_saved,
    on_off,
    paragraphs,
    sentences,
)
from guildle.render.zones import city_of, clock_time, summer_time_note, zone_box


def settings_form(player: Player) -> Form:
    switches = (
        Setting(
            "hard_mode",
            _("Hard mode"),
            player.hard_mode,
            _("Every revealed letter must be used in later guesses"),
        ),
        Setting(
            "high_contrast",
            _("High contrast"),
            player.high_contrast,
            _("Orange and blue instead of green and yellow"),
        ),
        Setting(
            "show_words",
            _("Show my words to friends"),
            player.show_words,
            _("Let friends who have finished see your guesses"),
        ),
    )
    hours: dict[object, str] = {hour: _reminder(hour) for hour in (None, *range(24))}
    fields = (
        Ticks(_("Playing"), switches),
        zone_box(player.timezone, _("A city, state or country. Leave it empty to follow the server")),
        Menu("reminder_hour", _("Reminder"), player.reminder_hour, choices=hours),
        Menu("board", _("Board"), player.board, choices=_board_styles()),
        language_menu(_("Practice and DMs"), player.language, _("Follow the server")),
    )
    return Form(_("Your settings"), "settings+", (), fields)


def settings_card(settings: Settings) -> Card:
    """What has changed."""
    player, refused = settings.player, settings.refused
    hard_mode = _("on, from your next game") if settings.hard_mode_waits else on_off(player.hard_mode)
    values = {
        "hard_mode": (_("Hard mode"), hard_mode),
        "board": (_("Board"), _board_styles()[player.board]),
        "high_contrast": (_("High contrast"), on_off(player.high_contrast)),
        "show_words": (_("Show my words to friends"), on_off(player.show_words)),
        "language": (_("Practice and DMs"), language_name(settings.language)),
        "reminder_hour": (_("Reminder"), _reminder(player.reminder_hour)),
        "timezone": (
            _("Time zone"),
            escape(name_of(player.timezone)) if player.timezone else _("the server's"),
        ),
    }
    moved_to = player.timezone if "timezone" in settings.changed else None
    text = paragraphs(
        labelled(*(line for name, line in values.items() if name in settings.changed)),
        reminders_bounced() if player.reminders_bounced else None,
        _own_day(settings, moved_to) if moved_to else None,
        not_saved(refused) if refused else None,
    )
    zones = refused.zones if isinstance(refused, AmbiguousZoneRefusal) else []
    buttons = *_zone_buttons(ZoneChoices(zones, settings.now)), *_puzzles_waiting(settings)
    return Card(
        text or _("Nothing has changed."),
        _("Settings saved") if settings.changed else _("Your settings"),
        buttons=(*buttons, Button(_("Settings"), "settings")),
        tone=Tone.WARNING if refused else Tone.NEUTRAL,
    )


def _board_styles() -> dict[object, str]:
    return {
        BoardStyle.tiles: _("tiles"),
        BoardStyle.picture: _("a picture"),
        BoardStyle.plain: _("plain text"),
    }


def _reminder(hour: int | None) -> str:
    return _("off") if hour is None else _("by DM at {time}", time=f"{hour:02}:00")


def _puzzles_waiting(settings: Settings) -> Iterator[Button]:
    for game in settings.skipped:
        yield Button(game_name(game), "board", (game.id,), Style.MAIN)
    if settings.todays_waits:
        yield replace(play_button(settings.today), style=Style.PLAIN)


def zones_card(choices: ZoneChoices) -> Card:
    text = _("Each puzzle will then begin at your own midnight, and count in all your servers.")
    elsewhere = Button(_("Somewhere else"), "settings")
    return Card(text, _("What time is it for you?"), buttons=(*_zone_buttons(choices), elsewhere))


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

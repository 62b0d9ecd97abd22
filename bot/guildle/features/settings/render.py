"""Settings, and the help screen."""

from zoneinfo import ZoneInfo

from guildle.features.settings.results import Settings
from guildle.game.clues import Clue
from guildle.game.marking import Mark
from guildle.render.cards import Card
from guildle.render.squares import row, squares
from guildle.render.text import escape, lines, paragraphs


def settings_card(settings: Settings) -> Card:
    player = settings.player
    waits = ", from your next game" if settings.hard_mode_waits else ""
    text = lines(
        f"**Hard mode** {on_off(player.hard_mode)}{waits}",
        f"**High contrast** {on_off(player.high_contrast)}",
        f"**Show my words to friends** {on_off(player.show_words)}",
        f"**Reminder** {'off' if player.reminder_hour is None else f'by DM at {player.reminder_hour:02}:00'}",
        f"**Time zone** {zone_label(player.timezone, settings.default_zone)}",
    )
    footer = "Your time zone picks the day in DMs, and times your reminder. A server uses its own."
    return Card(text, "Settings saved" if settings.changed else "Your settings", footer)


def help_card(high_contrast: bool) -> Card:
    green, yellow, grey = (
        squares([colour], high_contrast) for colour in (Mark.GREEN, Mark.YELLOW, Mark.GREY)
    )
    text = paragraphs(
        "Find the day's five-letter word in six guesses. Only you see your board.",
        lines(
            row(Clue.of("thing", "write"), high_contrast),
            f"{green} I is in the right place",
            f"{yellow} T is somewhere else",
            f"{grey} W, R and E are not in it",
        ),
        "A win scores 7 points, minus 1 for each guess and each hint, and at least 1.",
        lines(
            "`/wordle guess` play a word",
            "`/wordle play` today's board",
            "`/hint` words that fit",
            "`/wordle giveup` see the word",
            "`/wordle review` your last game",
            "`/wordle practice` another word",
            "`/wordle challenge` set a word, or race",
            "`/wordle coop` solve one together",
            "`/wordle leaderboard` standings",
            "`/wordle stats` your record",
            "`/wordle submit` count an NYT result",
            "`/wordle settings` your options",
            "`/wordle data` export or delete",
        ),
    )
    return Card(text, "How to play Guildle")


def on_off(value: bool) -> str:
    return "on" if value else "off"


def zone_label(chosen: ZoneInfo | None, default: ZoneInfo) -> str:
    return escape((chosen or default).key.replace("_", " ")) + ("" if chosen else " (default)")

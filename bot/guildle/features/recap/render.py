"""A server's own posts. None shows a letter: elsewhere the puzzle may still be live."""

from datetime import date

from guildle.features.recap.results import Champions, DayResults, Recap, SeriesRecap
from guildle.features.standings.render import day_line
from guildle.game.nyt.shares import puzzle_number
from guildle.game.standings import Period, Source
from guildle.render.cards import Action, Attachment, Button, Card, Style, Tone
from guildle.render.games import score, short_points
from guildle.render.i18n import _, ngettext
from guildle.render.text import (
    day_name,
    dotted,
    lines,
    listed,
    month_name,
    name,
    paragraphs,
    short_day,
)

_LISTED = 10
_CHAMPIONS_NAMED = 3


def day_card(results: DayResults) -> Card:
    text = _places(results) or _("Nobody has finished yet.")
    footer = ngettext("{n} finished so far", "{n} finished so far", len(results.standings))
    return Card(text, _("Guildle · {day}", day=day_name(results.day)), footer, (play_button(results.day),))


def recap_card(recap: Recap) -> Card:
    """Run it in a worker, as it draws."""
    text = paragraphs(*map(_series, recap.series))
    picture = _picture(recap) if recap.games else None
    # The picture comes last, where it would seem to belong to the NYT's section.
    footer = _("The grids are from Guildle's puzzle.") if picture and len(recap.series) > 1 else None
    title = _("Recap · {day}", day=day_name(recap.day))
    return Card(text, title, footer, (play_button(recap.today),), Tone.WON, picture)


def play_button(day: date) -> Button:
    return Button(_("Play"), Action.DAILY, (day,), Style.MAIN)


def _series(series: SeriesRecap) -> str:
    results, streak = series.results, series.group_streak
    solved = sum(entry.tally.wins for entry in results.standings)
    summary = dotted(
        ngettext(
            "{n} of {players} solved it", "{n} of {players} solved it", solved, players=len(results.standings)
        ),
        ngettext("🔥 group streak {n} day", "🔥 group streak {n} days", streak) if streak else None,
    )
    heading = lines(
        _("**NYT Wordle {number}**", number=puzzle_number(results.day))
        if results.source is Source.nyt
        else None,
        summary if results.standings else None,
    )
    return paragraphs(heading, _places(results), lines(*map(_champions, series.champions)))


def _places(results: DayResults) -> str:
    others = len(results.standings) - _LISTED
    more = ngettext(
        "…and {n} more on `/wordle leaderboard`", "…and {n} more on `/wordle leaderboard`", max(0, others)
    )
    return lines(*map(day_line, results.standings[:_LISTED]), more if others > 0 else None)


def _champions(champions: Champions) -> str:
    first, winners = champions.first_day, champions.winners
    names = listed([f"**{name(tally.name)}**" for tally in winners], _CHAMPIONS_NAMED)
    who = f"{names}, {short_points(winners[0].points)}"
    if champions.period is Period.week:
        return ngettext(
            "🏆 Champion of the week of {day}: {who}",
            "🏆 Champions of the week of {day}: {who}",
            len(winners),
            day=short_day(first),
            who=who,
        )
    return ngettext(
        "🏆 Champion of {month}: {who}",
        "🏆 Champions of {month}: {who}",
        len(winners),
        month=month_name(first),
        who=who,
    )


def _picture(recap: Recap) -> Attachment:
    from guildle.render.pictures.grids import Entry, grids_picture  # keeps Pillow out of the bot

    entries = [
        Entry(
            place,
            tally.name,
            score(won=game.won, turns=game.turns) + "*" * game.hard,
            tuple(clue.marks for clue in game.clues),
        )
        for place, tally in recap.series[0].results.standings
        if (game := recap.games.get(tally.player_id))
    ]
    alt_text = ngettext(
        "The colour grid of {n} player, without letters.",
        "The colour grids of {n} players, without letters, in order of place.",
        len(entries),
    )
    return Attachment("recap.png", grids_picture(entries), alt_text, None)

"""What the bot says unprompted. None of it shows a letter: elsewhere the puzzle may still be live."""

from datetime import date

from guildle.features.recap.results import Champions, DayResults, Recap, SeriesRecap
from guildle.features.standings.render import day_line
from guildle.game.nyt.shares import puzzle_number
from guildle.game.standings import Period, Source
from guildle.render.cards import Action, Attachment, Button, Card, Style, Tone
from guildle.render.squares import score
from guildle.render.text import count, day_name, lines, listed, name, paragraphs, short_day

_LISTED = 10
_CHAMPIONS_NAMED = 3


def day_card(results: DayResults) -> Card:
    text = _places(results) or "Nobody has finished yet."
    footer = f"{len(results.standings):,} finished so far"
    return Card(text, f"Guildle · {day_name(results.day)}", footer, (_play(results.day),))


def recap_card(recap: Recap) -> Card:
    """Run it in a worker, as it draws."""
    text = paragraphs(*map(_series, recap.series))
    picture = _picture(recap) if recap.games else None
    # The picture comes last, where it would seem to belong to the NYT's section.
    footer = "The grids are from Guildle's puzzle." if picture and len(recap.series) > 1 else None
    return Card(text, f"Recap · {day_name(recap.day)}", footer, (_play(recap.today),), Tone.WON, picture)


def reminder_card(day: date) -> Card:
    buttons = (_play(day), Button("Stop reminders", Action.STOP_REMINDERS))
    return Card("Today's word is waiting for you.", f"Guildle · {day_name(day)}", buttons=buttons)


def _play(day: date) -> Button:
    return Button("Play", Action.DAILY, (day,), Style.MAIN)


def _series(series: SeriesRecap) -> str:
    results = series.results
    solved = sum(tally.wins for _, tally in results.standings)
    streak = f" · 🔥 group streak {count(series.group_streak, 'day')}" if series.group_streak else ""
    heading = lines(
        f"**NYT Wordle {puzzle_number(results.day):,}**" if results.source is Source.nyt else None,
        f"{solved:,} of {len(results.standings):,} solved it{streak}" if results.standings else None,
    )
    return paragraphs(heading, _places(results), lines(*map(_champions, series.champions)))


def _places(results: DayResults) -> str:
    others = len(results.standings) - _LISTED
    return lines(
        *map(day_line, results.standings[:_LISTED]),
        f"…and {others:,} more on `/wordle leaderboard`" if others > 0 else None,
    )


def _champions(champions: Champions) -> str:
    first, winners = champions.first_day, champions.winners
    span = f"the week of {short_day(first)}" if champions.period is Period.week else f"{first:%B}"
    names = listed([f"**{name(tally.name)}**" for tally in winners], _CHAMPIONS_NAMED)
    return f"🏆 Champion{'s' * (len(winners) > 1)} of {span}: {names}, {count(winners[0].points, 'pt')}"


def _picture(recap: Recap) -> Attachment:
    from guildle.render.pictures.grids import (
        Entry,
        grids_picture,  # keeps Pillow out of the bot
    )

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
    alt_text = f"The colour grids of {count(len(entries), 'player')}, without letters, in order of place."
    return Attachment("recap.png", grids_picture(entries), alt_text, None)

"""What the bot says unprompted. None of it shows a letter: elsewhere the puzzle may still be live."""

from datetime import date

from guildle.game.standings import Period
from guildle.render.cards import Action, Attachment, Button, Card, Style, Tone
from guildle.render.leaderboard import day_line
from guildle.render.squares import score
from guildle.render.text import count, day_name, lines, listed, name, paragraphs, short_day
from guildle.render.views import Champions, DayResults, Recap

_LISTED = 12
_CHAMPIONS_NAMED = 3


def day_card(results: DayResults) -> Card:
    text = _places(results) or "Nobody has finished yet."
    footer = f"{len(results.standings):,} finished so far"
    return Card(text, f"Guildle · {day_name(results.day)}", footer, (_play(results.day),))


def recap_card(recap: Recap) -> Card:
    """Run it in a worker, as it draws."""
    results = recap.results
    solved = sum(tally.wins for _, tally in results.standings)
    streak = f" · 🔥 group streak {count(recap.group_streak, 'day')}" if recap.group_streak else ""
    text = paragraphs(
        f"{solved:,} of {len(results.standings):,} solved it{streak}",
        _places(results),
        lines(*map(_champions, recap.champions)),
    )
    return Card(
        text, f"Recap · {day_name(results.day)}", None, (_play(recap.today),), Tone.WON, _picture(recap)
    )


def reminder_card(day: date) -> Card:
    buttons = (_play(day), Button("Stop reminders", Action.STOP_REMINDERS))
    return Card("Today's word is waiting for you.", f"Guildle · {day_name(day)}", buttons=buttons)


def _play(day: date) -> Button:
    return Button("Play", Action.DAILY, (day,), Style.MAIN)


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
    from guildle.render.pictures.grids import Entry, grids_picture  # keeps Pillow out of the bot

    entries = [
        Entry(
            place,
            tally.name,
            score(won=game.won, turns=game.turns) + "*" * game.hard,
            tuple(clue.marks for clue in game.clues),
        )
        for place, tally in recap.results.standings
        if (game := recap.games.get(tally.player_id))
    ]
    alt_text = f"The colour grids of {count(len(entries), 'player')}, without letters, in order of place."
    return Attachment("recap.png", grids_picture(entries), alt_text, None)

"""A server's own posts. None shows a letter while the puzzle may still be live somewhere."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, groupby
from statistics import fmean

from guildle.features.recap.service import DayResults, Recap, SeriesRecap
from guildle.features.recap.story import Story, Streaks
from guildle.game.results import Result
from guildle.game.series import Series
from guildle.game.standings import Period
from guildle.render.cards import Attachment, Button, Card, Tone
from guildle.render.games import (
    day_line,
    play_button,
    revealed_word,
    score,
    series_label,
    short_points,
)
from guildle.render.i18n import _, language_name, ngettext, number
from guildle.render.pictures.grids import Entry, grids_picture
from guildle.render.text import (
    countdown,
    day_name,
    dotted,
    lines,
    listed,
    month_name,
    name,
    paragraphs,
    say,
    short_day,
)
from guildle.services.champions import Champions

_LISTED = 10
_NAMED_IN_A_SENTENCE = 3
_ROOM_FOR_NAMES = 2200  # characters
_ROOM_FOR_TEXT = 3800  # of the 4,000 in a message, which its title and spacing share
_NAME_LENGTHS = 32, 16, 10  # tried in turn, so that everyone fits
_NOTICEABLE = 0.3  # guesses, from the usual average


def day_card(results: DayResults) -> Card:
    text = _places(results) or _("Nobody has finished yet.")
    footer = ngettext("{n} finished so far", "{n} finished so far", len(results.standings))
    return Card(text, _("Guildle · {day}", day=day_name(results.day)), footer, (play_button(results.day),))


def recap_card(recap: Recap) -> Card:
    own, day = recap.puzzle
    title = _("Recap · {day}", day=day_name(day))
    played = [series for series in recap.series if series.results.standings]
    without_names = sum(map(len, _texts(recap, room=0)))
    text, afterword = _texts(recap, min(_ROOM_FOR_NAMES, _ROOM_FOR_TEXT - without_names))
    buttons = [play_button(recap.today)]
    if played:
        buttons.append(Button(_("Standings"), "day", (played[0].results.series.source, day, own.code)))
    if recap.story:
        buttons.append(Button(_("Friends"), "friends@", (day, own.code)))
    picture = _picture(recap) if recap.games else None
    return Card(text, title, None, tuple(buttons), Tone.WON, picture, afterword=afterword)


def _texts(recap: Recap, room: int) -> tuple[str, str]:
    """Above the picture and below it, where the NYT's section goes so that the grids do not seem its own."""
    everyone = sum(len(series.results.standings) for series in recap.series) or 1
    first, *others = [
        _section(series, recap, room * len(series.results.standings) // everyone) for series in recap.series
    ] or [_("No results count for this day any more.")]
    word = (
        _word(recap.story, recap.puzzle.series.language)
        if recap.story and not recap.puzzle.series.personal
        else None
    )
    return paragraphs(word, first), paragraphs(_pictured(recap), *others)


def _word(story: Story, language: str) -> str:
    if story.word:
        return revealed_word(story.word, language)
    return _("The word appears here {when}, when all time zones are done.", when=countdown(story.over_at))


def _section(series: SeriesRecap, recap: Recap, room: int) -> str:
    return paragraphs(
        _day(series, recap.story, room) if series.results.standings else None,
        lines(*(_champions(each, recap.puzzle.series) for each in series.champions)),
    )


def _day(series: SeriesRecap, story: Story | None, room: int) -> str:
    results, streak = series.results, series.group_streak
    played = [result for _place, result in results.standings]
    wins, scores = sum(result.won for result in played), _by_score(played, room)
    summary = lines(
        ngettext(
            "{n} of {players} solved their word",
            "{n} of {players} solved their words",
            wins,
            players=len(played),
        )
        if results.series.personal
        else ngettext("{n} of {players} solved it", "{n} of {players} solved it", wins, players=len(played)),
        ngettext("🔥 Group streak: {n} day", "🔥 Group streak: {n} days", streak) if streak else None,
    )
    if results.series.pasted or story is None:
        return lines(
            f"**{say(results.series.name)} {number(results.series.number_of(results.day))}**", summary, scores
        )
    difficulty = (
        _difficulty(fmean(result.counted_guesses for result in played), story.usual_average) if wins else None
    )
    return paragraphs(lines(summary, difficulty), scores, _highlights(story))


def _difficulty(average: float, usual: float | None) -> str:
    if usual is None:
        return _("It took {average} guesses on average.", average=number(average, 1))
    figures = {"average": number(average, 1), "usual": number(usual, 1)}
    if average > usual + _NOTICEABLE:
        return _("A hard one: {average} guesses on average, against the usual {usual}.", **figures)
    if average < usual - _NOTICEABLE:
        return _("An easy one: {average} guesses on average, against the usual {usual}.", **figures)
    return _("About as hard as usual: {average} guesses on average.", **figures)


def _by_score(played: Sequence[Result], room: int) -> str:
    """Everyone in order of place, with names cut shorter as the crowd grows. A very large one is cut off."""
    ordered = sorted(played, key=_row_of)
    for length in _NAME_LENGTHS:
        names = [_marked_name(result, length) for result in ordered]
        if sum(map(len, names)) + 2 * len(names) <= room:
            break
    fitting = sum(used <= room for used in accumulate(len(each) + 2 for each in names))
    rows, start = [], 0
    for _key, group in groupby(ordered, _row_of):
        alike = list(group)
        end, points = start + len(alike), alike[0].points
        named, unnamed = names[start : min(end, fitting)], end - max(start, min(end, fitting))
        crowd = [
            ngettext("{n} more", "{n} more", unnamed)
            if named
            else ngettext("{n} player", "{n} players", unnamed)
        ]
        crown = "👑 " if points and points == ordered[0].points else ""
        figure = score(won=alike[0].won, turns=alike[0].turns)
        rows.append(f"{crown}**{figure}** {', '.join(named + crowd * bool(unnamed))}")
        start = end
    return lines(*rows)


def _row_of(result: Result) -> tuple[int, int]:
    return -result.points, result.turns_or_loss


def _marked_name(result: Result, length: int) -> str:
    short = result.name if len(result.name) <= length else f"{result.name[: length - 1]}…"
    return name(short) + "\\*" * result.hard + " 💡" * bool(result.hints)


def _highlights(story: Story) -> str:
    best, lucky = story.best_guess, story.luckiest
    return lines(
        ngettext(
            "🎯 Best guess: **{player}** cut {before} words to {n} on guess {turn}.",
            "🎯 Best guess: **{player}** cut {before} words to {n} on guess {turn}.",
            best.after,
            player=name(best.name),
            before=best.before,
            turn=best.turn,
        )
        if best
        else None,
        _("🍀 Luckiest: **{player}**, with luck {luck} out of 99.", player=name(lucky.name), luck=lucky.luck)
        if lucky
        else None,
        _("🔥 A streak of {days} days for {players}!", **_streak_values(story.reached))
        if story.reached
        else None,
        _("💔 A streak of {days} days ended for {players}.", **_streak_values(story.lost))
        if story.lost
        else None,
    )


def _streak_values(streaks: Streaks) -> dict[str, object]:
    return {"days": streaks.days, "players": _bold_names(streaks.names)}


def _bold_names(names: Sequence[str]) -> str:
    return listed([f"**{name(each)}**" for each in names], _NAMED_IN_A_SENTENCE)


def _places(results: DayResults) -> str:
    others = len(results.standings) - _LISTED
    more = ngettext(
        "…and {n} more on `/wordle leaderboard`", "…and {n} more on `/wordle leaderboard`", max(0, others)
    )
    return lines(*(day_line(*each) for each in results.standings[:_LISTED]), more if others > 0 else None)


def _champions(champions: Champions, own: Series) -> str:
    """One from another game than the recap's own says which."""
    (_server_id, series, period, first), winners = champions.contest, champions.winners
    label = None if series == own else series_label(series) or language_name(series.language)
    if not winners:
        when = countdown(champions.over_at)
        pending = (
            _("🏆 The week's champion is named here {when}, when everyone is done.", when=when)
            if period is Period.week
            else _("🏆 The month's champion is named here {when}, when everyone is done.", when=when)
        )
        return dotted(pending, label)
    who = f"{_bold_names([total.name for total in winners])}, {short_points(winners[0].sum)}"
    if period is Period.week:
        line = ngettext(
            "🏆 Champion of the week of {day}: {who}",
            "🏆 Champions of the week of {day}: {who}",
            len(winners),
            day=short_day(first),
            who=who,
        )
    else:
        line = ngettext(
            "🏆 Champion of {month}: {who}",
            "🏆 Champions of {month}: {who}",
            len(winners),
            month=month_name(first),
            who=who,
        )
    return dotted(line, label)


def _pictured(recap: Recap) -> str | None:
    if recap.games and len(recap.games) < len(recap.series[0].results.standings):
        return "-# " + _("The {grids} best grids.", grids=len(recap.games))
    return None


def _picture(recap: Recap) -> Attachment:
    entries = [
        Entry(
            place,
            result.name,
            score(won=game.won, turns=game.turns) + "*" * game.hard,
            tuple(clue.marks for clue in game.clues),
        )
        for place, result in recap.series[0].results.standings
        if (game := recap.games.get(result.game_id))
    ]
    alt_text = ngettext(
        "The colour grid of {n} player, without letters.",
        "The colour grids of {n} players, without letters, in order of place.",
        len(entries),
    )
    return Attachment("recap.png", partial(grids_picture, entries), alt_text, None)

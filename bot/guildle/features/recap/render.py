"""A server's own posts. None shows a letter while the puzzle may still be live somewhere."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby

from guildle.features.league.render import league_button, week_end_text
from guildle.features.recap.news import is_milestone
from guildle.features.recap.render_news import champions_line, news_line, other_champions
from guildle.features.recap.service import CROWD, DayResults, DaySoFar, Recap
from guildle.features.recap.story import Story
from guildle.game.results import Result
from guildle.game.series import ALL
from guildle.render.cards import Attachment, Button, Card, Tone
from guildle.render.games import day_line, play_button, result_score, revealed_word, score, series_name
from guildle.render.i18n import _, ngettext, number
from guildle.render.pictures.distribution import distribution_picture
from guildle.render.pictures.grids import Entry, grids_picture
from guildle.render.text import countdown, day_name, dotted, lines, listed, paragraphs, short_name

_LISTED = 10
_ROOM = 3800  # of the 4,000 characters in a message, which its title and spacing share
_NAMED_IN_A_CROWD = 5  # if more share the best score, they are only counted


def day_card(day: DaySoFar) -> Card:
    own, places = day.own, _places(day.own)
    text = paragraphs(places, _fitting(_other_games(own, day.pasted), _ROOM - len(places)))
    footer = (
        ngettext("{n} finished so far", "{n} finished so far", len(own.standings))
        if own.standings and not day.pasted
        else None
    )
    buttons = play_button(own.day), *([_all_games_button(own)] if day.pasted else [])
    return Card(
        text or _("Nobody has finished yet."), _("Guildle · {day}", day=day_name(own.day)), footer, buttons
    )


def recap_card(recap: Recap) -> Card:
    """Other games go below the picture, so that it does not seem to be theirs."""
    own, story = recap.own, recap.story
    ours = [each for each in recap.champions if not each.contest.series.pasted]
    theirs = [each for each in recap.champions if each.contest.series.pasted and each.winners]
    text = paragraphs(
        lines(*(champions_line(each, own.series) for each in ours)),
        week_end_text(recap.league) if recap.league else None,
        lines(*map(news_line, story.items)) if story else None,
        _word(story, own.series.language) if story and not own.series.personal else None,
        lines(_summary(recap), _by_score(own.results)) if own.standings else None,
    )
    rows = [*_other_games(own, recap.pasted), *other_champions(theirs)]
    others, buttons = _fitting(rows, _ROOM - len(text)), [play_button(recap.today)]
    if played := next((each for each in (own, *recap.pasted) if each.standings), None):
        buttons.append(Button(_("Standings"), "day", (played.series.source, own.day, own.series.code)))
    if story:
        buttons.append(Button(_("Friends"), "friends@", (own.day, own.series.code)))
    if len(recap.pasted) + bool(own.standings) > 1:
        buttons.append(_all_games_button(own))
    if recap.league:
        buttons.append(league_button())
    return Card(
        text or others or _("No results count for this day any more."),
        _("Recap · {day}", day=day_name(own.day)),
        buttons=tuple(buttons),
        tone=Tone.WON,
        attachment=_spread(own) if len(own.standings) > CROWD else _grids(recap),
        afterword=paragraphs(_pictured(recap), others if text else None),
    )


def _word(story: Story, language: str) -> str:
    if story.word:
        return revealed_word(story.word, language)
    return _("The word appears here {when}, when all time zones are done.", when=countdown(story.over_at))


def _summary(recap: Recap) -> str:
    played, streak = recap.own.results, recap.group_streak
    wins = sum(result.won for result in played)
    return dotted(
        ngettext(
            "{n} of {players} solved their word",
            "{n} of {players} solved their words",
            wins,
            players=len(played),
        )
        if recap.own.series.personal
        else ngettext("{n} of {players} solved it", "{n} of {players} solved it", wins, players=len(played)),
        ngettext("🔥 Group streak: {n} day", "🔥 Group streak: {n} days", streak)
        if is_milestone(streak)
        else None,
    )


def _by_score(played: Sequence[Result]) -> str:
    """Everyone in order of place. Of a crowd, whose picture has the rest, only those with the best score."""
    groups = [list(alike) for _key, alike in groupby(sorted(played, key=_row_of), _row_of)]
    best, crowd, rows = groups[0][0].points, len(played) > CROWD, []
    for alike in groups[:1] if crowd else groups:
        counted = crowd and len(alike) > _NAMED_IN_A_CROWD
        who = (
            ngettext("{n} player", "{n} players", len(alike))
            if counted
            else ", ".join(map(_marked_name, alike))
        )
        crown = "👑 " if best and alike[0].points == best else ""
        rows.append(f"{crown}**{score(won=alike[0].won, turns=alike[0].turns)}** {who}")
    return lines(*rows)


def _row_of(result: Result) -> tuple[int, int]:
    return -result.points, result.turns_or_loss


def _marked_name(result: Result) -> str:
    return short_name(result.name) + "\\*" * result.hard + " 💡" * bool(result.hints)


def _other_games(own: DayResults, pasted: Sequence[DayResults]) -> list[str]:
    """A line for each. If nobody played the server's own game, the most played has its place."""
    rows = [_other_game(each) for each in pasted]
    if pasted and not own.standings:
        rows[0] = lines(f"**{series_name(pasted[0].series)}**", _places(pasted[0]))
    return rows


def _other_game(results: DayResults) -> str:
    winners = [result for place, result in results.standings if place == 1 and result.won]
    game = f"**{series_name(results.series)}**"
    if not winners:
        return dotted(game, _("not solved"))
    who = listed([short_name(each.name) for each in winners], 2)
    return f"{game} 👑 {dotted(who, result_score(replace(winners[0], hard=False)))}"


def _fitting(rows: Sequence[str], room: int) -> str:
    """As many as a message has room for."""
    fitting = sum(used <= room for used in accumulate(len(row) + 1 for row in rows))
    others = len(rows) - fitting
    return lines(
        *rows[:fitting], ngettext("…and {n} more game", "…and {n} more games", others) if others else None
    )


def _all_games_button(own: DayResults) -> Button:
    return Button(_("All games"), "day", (ALL.source, own.day, own.series.code))


def _places(results: DayResults) -> str:
    others = len(results.standings) - _LISTED
    more = ngettext(
        "…and {n} more on `/wordle leaderboard`", "…and {n} more on `/wordle leaderboard`", max(0, others)
    )
    return lines(*(day_line(*each) for each in results.standings[:_LISTED]), more if others > 0 else None)


def _pictured(recap: Recap) -> str | None:
    if recap.games and len(recap.games) < len(recap.own.standings):
        return "-# " + _("The {grids} best grids.", grids=len(recap.games))
    return None


def _spread(results: DayResults) -> Attachment:
    counts = Counter(result.turns_or_loss for result in results.results)
    *wins, lost = (counts[turns] for turns in range(1, results.series.scale.loss + 1))
    in_words = dotted(
        *(
            f"{score(won=turns < results.series.scale.loss, turns=turns)}: {number(counts[turns])}"
            for turns in sorted(counts)
        )
    )
    return Attachment("recap.png", partial(distribution_picture, wins, lost), in_words, in_words)


def _grids(recap: Recap) -> Attachment | None:
    entries = [
        Entry(
            place,
            result.name,
            score(won=game.won, turns=game.turns) + "*" * game.hard,
            tuple(clue.marks for clue in game.clues),
        )
        for place, result in recap.own.standings
        if (game := recap.games.get(result.game_id))
    ]
    alt_text = ngettext(
        "The colour grid of {n} player, without letters.",
        "The colour grids of {n} players, without letters, in order of place.",
        len(entries),
    )
    return Attachment("recap.png", partial(grids_picture, entries), alt_text, None) if entries else None

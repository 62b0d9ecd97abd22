"""A player's statistics."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from guildle.features.standings.stats import HeadToHead, Overview, Stats, Titles
from guildle.game.results import Record, Result, average_of
from guildle.game.scales import SIX_GUESSES
from guildle.render.cards import Attachment, Button, Card
from guildle.render.games import (
    average_text,
    figure_text,
    measure_name,
    series_label,
    series_name,
    with_language,
)
from guildle.render.i18n import _, ngettext, number, together
from guildle.render.pictures.distribution import distribution_picture
from guildle.render.pictures.trend import with_skill_trend
from guildle.render.text import chance, dotted, lines, name, paragraphs, sentences, short_day

_BAR_WIDTH = 12
_GAMES_CHARTED = 60


def stats_card(stats: Stats | Overview) -> Card:
    if isinstance(stats, Overview):
        return _overview_card(stats)
    record, series = stats.record, stats.series
    title = (
        _("{series} statistics", series=series_name(series))
        if series.pasted
        else dotted(with_language(_("Statistics"), series.language), series_label(series))
    )
    coach = (Button(_("Coach"), "coach"),) if stats.is_own and series.has_words else ()
    if not record.played:
        return Card(_("**{player}** has no results yet.", player=name(stats.name)), title, buttons=coach)
    rated = [each for each in stats.results if each.skill is not None and stats.shows_skill]
    text = lines(
        f"**{name(stats.name)}**",
        _(
            "Played **{played}** · won **{share}**",
            played=record.played,
            share=chance(1 - record.lost / record.played),
        ),
        _("Streak **{streak}** · best **{best}**", streak=record.streak, best=record.best_streak),
        _figures(stats),
        _skill_line(rated) if rated else None,
        _titles_line(stats.titles),
        _head_to_head_line(stats.head_to_head, stats.name) if stats.head_to_head else None,
    )
    if series.scale != SIX_GUESSES:
        return Card(text, title)
    charted, alt_text = rated[-_GAMES_CHARTED:], _alt_text(record)
    if len(charted) > 1:
        skills = ", ".join(str(result.skill) for result in charted)
        alt_text = sentences(
            alt_text, _("Below it, skill in each game, oldest first: {skills}.", skills=skills)
        )
    picture = partial(_charts, record, charted, stats.high_contrast)
    return Card(
        text, title, buttons=coach, attachment=Attachment("guesses.png", picture, alt_text, _bars(record))
    )


def _overview_card(overview: Overview) -> Card:
    played = [
        lines(
            dotted(
                f"**{series_name(each.series)}**",
                ngettext("{n} game", "{n} games", each.record.played),
                f"🔥{each.record.streak}" if each.record.streak else None,
            ),
            _figures(each),
        )
        for each in overview.games
    ]
    if not played:
        return Card(_("**{player}** has no results yet.", player=name(overview.name)), _("All games"))
    rivalry = _head_to_head_line(overview.head_to_head, overview.name) if overview.head_to_head else None
    heading = lines(f"**{name(overview.name)}**", _titles_line(overview.titles), rivalry)
    others = [series_name(each) for each in overview.others]
    also = _("Also played: {games}.", games=together(others)) if others else None
    return Card(paragraphs(heading, *played, also), _("All games"))


def _figures(stats: Stats) -> str | None:
    """A game of six guesses has a chart to show its best."""
    scale, average = stats.series.scale, average_of(stats.results)
    if average is None:
        return None
    best = min(stats.record.wins, default=None) if scale != SIX_GUESSES else None
    return dotted(
        _(
            "Average {measure} **{average}**",
            measure=measure_name(scale),
            average=average_text(average, scale),
        ),
        None if best is None else _("best **{result}**", result=figure_text(best, scale)),
    )


def _charts(record: Record, rated: Sequence[Result], high_contrast: bool) -> bytes:
    picture = distribution_picture(record.wins_by_turns, record.lost, high_contrast=high_contrast)
    if len(rated) < 2:
        return picture
    skills = [result.skill or 0 for result in rated]
    return with_skill_trend(picture, skills, short_day(rated[0].day), short_day(rated[-1].day))


def _titles_line(titles: Titles) -> str | None:
    months, weeks, divisions = titles
    won = dotted(
        ngettext("🏆 {n} month", "🏆 {n} months", months) if months else None,
        ngettext("🥇 {n} week", "🥇 {n} weeks", weeks) if weeks else None,
        ngettext("🏅 {n} division", "🏅 {n} divisions", divisions) if divisions else None,
    )
    return _("Titles: {titles}", titles=won) if won else None


def _head_to_head_line(record: HeadToHead, player: str) -> str:
    return _(
        "⚔️ {asker} against {player}: won **{won}** · drew **{drawn}** · lost **{lost}**",
        asker=name(record.name),
        player=name(player),
        won=record.won,
        drawn=record.drawn,
        lost=record.lost,
    )


def _skill_line(rated: Sequence[Result]) -> str:
    skill, luck = fmean(result.skill or 0 for result in rated), fmean(result.luck or 0 for result in rated)
    return _("Average skill **{skill}** · luck **{luck}**", skill=number(skill, 1), luck=round(luck))


def _alt_text(record: Record) -> str:
    wins = ", ".join(
        _("{games} in {turns}", games=games, turns=turns)
        for turns, games in enumerate(record.wins_by_turns, 1)
    )
    return _("Bar chart of games won by number of guesses: {wins}; {lost} lost.", wins=wins, lost=record.lost)


def _bars(record: Record) -> str:
    bars = dict(zip("123456X", (*record.wins_by_turns, record.lost), strict=True))
    most = max(bars.values())
    return lines(
        *(
            f"`{label}` {'█' * -(-games * _BAR_WIDTH // most)} {number(games)}"
            for label, games in bars.items()
        )
    )

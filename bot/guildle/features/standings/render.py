"""A server's standings, and a player's statistics."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from guildle.features.standings.service import Leaderboard, Standing, Stats
from guildle.game.calendar import ONE_DAY
from guildle.game.results import Record, Result
from guildle.game.standings import Period, RankBy
from guildle.render.cards import Attachment, Card, paging
from guildle.render.games import day_line, place_mark, result_line, series_label, with_language
from guildle.render.i18n import _, ngettext, number
from guildle.render.pictures.distribution import distribution_picture
from guildle.render.pictures.trend import with_skill_trend
from guildle.render.text import (
    chance,
    day_name,
    dotted,
    lines,
    month_name,
    name,
    page_label,
    say,
    sentences,
    short_day,
)

_BAR_WIDTH = 12
_GAMES_CHARTED = 60


def leaderboard_card(board: Leaderboard) -> Card:
    query, page = board.query, board.page
    if not page.total:
        return Card(_why_empty(board), _title(board))

    def line(standing: Standing) -> str:
        if query.rank_by is not RankBy.points:
            return _figure_line(standing, query.rank_by)
        return (
            day_line(standing.place, standing.results[0]) if query.period.one_day else _span_lines(standing)
        )

    own = query.own.code if query.own else ""
    arguments = (
        query.rank_by,
        query.period,
        query.source,
        query.hard_only,
        board.asked_on,
        board.asker_id,
        own,
    )
    key = _symbols(board) if query.rank_by is RankBy.points else _rules(board)
    return Card(
        lines(*map(line, page.entries), "⋯" if board.elsewhere else None, *map(line, board.elsewhere)),
        _title(board),
        dotted(ngettext("{n} player", "{n} players", page.total), page_label(page), *key),
        paging("ranks+", arguments, page),
    )


def stats_card(stats: Stats) -> Card:
    record, series = stats.record, stats.series
    title = (
        _("{series} statistics", series=say(series.name))
        if series.pasted
        else dotted(with_language(_("Statistics"), series.language), series_label(series))
    )
    if not record.played:
        return Card(_("**{player}** has no results yet.", player=name(stats.name)), title)
    text = lines(
        f"**{name(stats.name)}**",
        _(
            "Played **{played}** · won **{share}**",
            played=record.played,
            share=chance(1 - record.lost / record.played),
        ),
        _("Streak **{streak}** · best **{best}**", streak=record.streak, best=record.best_streak),
        _skill_line(stats.rated) if stats.rated else None,
    )
    charted, alt_text = stats.rated[-_GAMES_CHARTED:], _alt_text(record)
    if len(charted) > 1:
        skills = ", ".join(str(result.skill) for result in charted)
        alt_text = sentences(
            alt_text, _("Below it, skill in each game, oldest first: {skills}.", skills=skills)
        )
    picture = partial(_charts, record, charted, stats.high_contrast)
    return Card(text, title, attachment=Attachment("guesses.png", picture, alt_text, _bars(record)))


def _charts(record: Record, rated: Sequence[Result], high_contrast: bool) -> bytes:
    picture = distribution_picture(record.wins_by_turns, record.lost, high_contrast=high_contrast)
    if len(rated) < 2:
        return picture
    skills = [result.skill or 0 for result in rated]
    return with_skill_trend(picture, skills, short_day(rated[0].day), short_day(rated[-1].day))


def _symbols(board: Leaderboard) -> list[str | None]:
    """What each symbol on the page means."""
    shown, one_day = [*board.page.entries, *board.elsewhere], board.query.period.one_day
    found = [result for standing in shown for result in standing.results]
    return [
        _("* hard mode") if one_day and any(result.hard for result in found) else None,
        _("🔥 current streak") if not one_day and any(standing.streak for standing in shown) else None,
        _("💡 hints") if any(result.hints for result in found) else None,
    ]


def _hints(standing: Standing) -> str | None:
    taken = sum(result.hints for result in standing.results)
    return f"💡{taken}" if taken else None


def _why_empty(board: Leaderboard) -> str:
    if board.closed_early:
        return _("Today's puzzle had already closed here when the time zone changed. Tomorrow's will count.")
    if board.too_few:
        return _("Nobody has a skill to rank yet.")
    if board.series.pasted:
        return _("No results yet. `/wordle submit` counts yours.")
    return _("No results yet. `/wordle play` opens today's board.")


def _figure_line(standing: Standing, rank_by: RankBy) -> str:
    total = standing.total
    who = f"{place_mark(standing.place)} **{name(total.name)}**"
    played = ngettext("{n} game", "{n} games", total.games)
    if rank_by is RankBy.skill:
        return dotted(who, _("skill {skill}", skill=number(total.mean, 1)), played)
    return dotted(who, number(total.mean, 2), played, _hints(standing))  # the title says what the figure is


def _rules(board: Leaderboard) -> list[str | None]:
    skill = board.query.rank_by is RankBy.skill
    return [
        ngettext("at least {n} game", "at least {n} games", board.minimum),
        ngettext("{n} has too few", "{n} have too few", board.too_few) if board.too_few else None,
        _("a turn with a hint earns no skill")
        if skill
        else _("a loss counts as 7 guesses, and a hint as one"),
    ]


def _span_lines(standing: Standing) -> str:
    place, total, found, streak = standing
    details = dotted(
        ngettext("{n} game", "{n} games", len(found)),
        _("avg {average}", average=number(fmean(result.counted_guesses for result in found), 2)),
        _hints(standing),
    )
    headline = dotted(result_line(place, total.name, total.sum), f"🔥{streak}" if streak else None)
    return lines(headline, f"\u200b\u2003\u2002{details}")  # indented


def _title(board: Leaderboard) -> str:
    query = board.query
    first = query.period.span(board.asked_on)[0]
    day = dotted({board.today: _("Today"), board.today - ONE_DAY: _("Yesterday")}.get(first), day_name(first))
    ranking = {RankBy.points: None, RankBy.average: _("by average"), RankBy.skill: _("by skill")}[
        query.rank_by
    ]
    spans = {
        Period.today: day,
        Period.yesterday: day,
        Period.week: _("Week of {day}", day=short_day(first)),
        Period.month: month_name(first, with_year=True),
        Period.all: _("All time"),
    }
    return dotted(
        series_label(board.series), spans[query.period], ranking, _("hard mode") if query.hard_only else None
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

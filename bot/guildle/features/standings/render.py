"""A server's standings."""

from functools import partial

from guildle.features.standings.service import Leaderboard, Standing
from guildle.game.calendar import ONE_DAY
from guildle.game.results import average_of
from guildle.game.scales import Scale
from guildle.game.series import ALL, FIRST_DAY
from guildle.game.standings import Period, RankBy
from guildle.render.cards import Attachment, Button, Card, paging
from guildle.render.games import average_text, day_line, measure_name, place_mark, result_line, series_label
from guildle.render.i18n import _, ngettext, number
from guildle.render.pictures.race import Runner, race_picture
from guildle.render.text import day_name, dotted, lines, month_name, name, page_label, short_day

_RACING = 5


def leaderboard_card(board: Leaderboard) -> Card:
    query, page = board.query, board.page
    if not page.total:
        return Card(_why_empty(board), _title(board), buttons=_steps(board))

    def line(standing: Standing) -> str:
        if query.rank_by is not RankBy.points:
            return _figure_line(standing, query.rank_by, board.series.scale)
        if board.series == ALL:
            return result_line(standing.place, standing.total.name, standing.total.sum, _games(standing))
        if query.period.one_day:
            return day_line(standing.place, standing.results[0])
        return _contest_line(standing) if query.period.is_contest else _all_time_lines(standing)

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
        (*paging("ranks+", arguments, page), *_steps(board)),
        attachment=_race(board),
    )


def _steps(board: Leaderboard) -> tuple[Button, ...]:
    """To the week or month before, and to the one after if it has begun."""
    query, period = board.query, board.query.period
    if not period.is_contest:
        return ()
    before = period.span(period.span(board.asked_on)[0] - ONE_DAY)[0]
    after = period.last_day(board.asked_on) + ONE_DAY
    name_of = short_day if period is Period.week else month_name
    return tuple(
        Button(label, "period", (query.rank_by, period, query.source, query.hard_only, day))
        for label, day in ((f"◀ {name_of(before)}", before), (f"{name_of(after)} ▶", after))
        if FIRST_DAY <= day <= board.today
    )


def _race(board: Leaderboard) -> Attachment | None:
    """The leaders, and whoever asked, day by day. There is no race with one player or one day."""
    query, shown = board.query, [*board.page.entries, *board.elsewhere]
    if not (query.period.is_contest and query.rank_by is RankBy.points and board.page.number == 0):
        return None
    racing = shown[:_RACING] + [each for each in shown[_RACING:] if each.total.player_id == board.asker_id]
    played = sorted(result.day for each in racing for result in each.results)
    days = [played[0] + ahead * ONE_DAY for ahead in range((played[-1] - played[0]).days + 1)]
    if len(racing) < 2 or len(days) < 2:
        return None
    runners = [
        Runner(
            each.total.name,
            [sum(result.points for result in each.results if result.day <= day) for day in days],
        )
        for each in racing
    ]
    picture = partial(race_picture, runners, short_day(days[0]), short_day(days[-1]))
    return Attachment(
        "race.png", picture, _("Line chart of how far each leading player was behind, day by day."), None
    )


def _symbols(board: Leaderboard) -> list[str | None]:
    """What each symbol on the page means."""
    shown, one_day = [*board.page.entries, *board.elsewhere], board.query.period.one_day
    found = [result for standing in shown for result in standing.results]
    by_places = _("a point for playing, and one for each player beaten")
    if board.series == ALL:
        return [by_places]
    return [
        by_places if board.series.by_places else None,
        _("* hard mode") if one_day and any(result.hard for result in found) else None,
        _("🔥 current streak") if any(standing.streak for standing in shown) else None,
        _("💡 hints") if any(result.hints for result in found) else None,
    ]


def _hints(standing: Standing) -> str | None:
    taken = sum(result.hints for result in standing.results)
    return f"💡{taken}" if taken else None


def _games(standing: Standing) -> str:
    return ngettext("{n} game", "{n} games", standing.total.games)


def _why_empty(board: Leaderboard) -> str:
    if board.closed_early:
        return _("Today's puzzle had already closed here when the time zone changed. Tomorrow's will count.")
    if board.too_few or board.query.hard_only:
        return _("Nobody has a result that can be ranked that way yet.")
    if board.query.period.is_contest and board.asked_on < board.today:
        return _("Nobody played then.")
    if board.series == ALL:
        return _("No results yet. A game counts here on a day when two or more have played it.")
    if board.series.pasted:
        return _("No results yet. `/wordle submit` counts yours.")
    return _("No results yet. `/wordle play` opens today's board.")


def _figure_line(standing: Standing, rank_by: RankBy, scale: Scale) -> str:
    total = standing.total
    who = f"{place_mark(standing.place)} **{name(total.name)}**"
    played = _games(standing)
    if rank_by is RankBy.skill:
        return dotted(who, _("skill {skill}", skill=number(total.mean, 1)), played)
    return dotted(who, average_text(total.mean, scale), played, _hints(standing))


def _rules(board: Leaderboard) -> list[str | None]:
    scale = board.series.scale
    if board.query.rank_by is RankBy.skill:
        rule = _("a turn with a hint earns no skill")
    elif not board.series.pasted:
        rule = _("a loss counts as 7 guesses, and a hint as one")
    elif scale.is_open_ended:
        rule = dotted(measure_name(scale), _("losses are left out"))
    else:
        rule = dotted(measure_name(scale), _("a loss counts as {figure}", figure=scale.as_shown(scale.loss)))
    return [
        ngettext("at least {n} game", "at least {n} games", board.minimum),
        ngettext("{n} has too few", "{n} have too few", board.too_few) if board.too_few else None,
        rule,
    ]


def _contest_line(standing: Standing) -> str:
    """One line, so that the chart is on a phone's screen too."""
    total = standing.total
    return dotted(result_line(standing.place, total.name, total.sum), _games(standing), _hints(standing))


def _all_time_lines(standing: Standing) -> str:
    place, total, found, streak = standing
    average = average_of(found)
    details = dotted(
        _games(standing),
        None if average is None else _("avg {average}", average=average_text(average, found[0].series.scale)),
        _hints(standing),
    )
    headline = dotted(result_line(place, total.name, total.sum), f"🔥{streak}" if streak else None)
    return lines(headline, f"\u200b\u2003\u2002{details}")  # indented


def _title(board: Leaderboard) -> str:
    query = board.query
    first = query.period.span(board.asked_on)[0]
    day = dotted({board.today: _("Today"), board.today - ONE_DAY: _("Yesterday")}.get(first), day_name(first))
    ranking = {RankBy.average: _("by average"), RankBy.skill: _("by skill")}.get(query.rank_by)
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

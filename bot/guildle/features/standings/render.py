"""A server's standings, and a player's statistics."""

from collections.abc import Sequence
from statistics import fmean

from guildle.features.standings.results import Leaderboard, Stats
from guildle.game.calendar import ONE_DAY
from guildle.game.record import Record, Result
from guildle.game.standings import Period, Placed, RankBy, Source
from guildle.render.cards import Action, Attachment, Card, paging
from guildle.render.games import place_mark, result_line, score, with_language
from guildle.render.i18n import _, ngettext, number
from guildle.render.text import (
    chance,
    day_name,
    dotted,
    lines,
    month_name,
    name,
    page_label,
    sentences,
    short_day,
)

_BAR_WIDTH = 12
_GAMES_CHARTED = 60


def leaderboard_card(board: Leaderboard) -> Card:
    query, page, one_day = board.query, board.page, board.query.period.one_day
    if not page.total:
        return Card(_why_empty(board), _title(board))

    def line(entry: Placed) -> str:
        if query.rank_by is not RankBy.points:
            return _figure_line(entry, query.rank_by)
        return day_line(entry) if one_day else _span_lines(entry, board.streaks[entry.tally.player_id])

    elsewhere = [line(entry) for entry in board.own if entry not in page.entries]
    tallies = [entry.tally for entry in (*page.entries, *board.own)]
    symbols = {
        _("* hard mode"): one_day and any(tally.hard_games for tally in tallies),
        _("🔥 current streak"): not one_day and any(board.streaks[tally.player_id] for tally in tallies),
        _("💡 hints"): any(tally.hints for tally in tallies),
    }
    key = (
        [symbol for symbol, shown in symbols.items() if shown]
        if query.rank_by is RankBy.points
        else _rules(board)
    )
    return Card(
        lines(*map(line, page.entries), "⋯" if elsewhere else None, *elsewhere),
        _title(board),
        dotted(ngettext("{n} player", "{n} players", page.total), page_label(page), *key),
        paging(
            Action.RANKED_STANDINGS,
            (
                query.rank_by,
                query.period,
                query.source,
                query.hard_only,
                board.asked_on,
                board.asker_id,
                query.language or "",
            ),
            page,
        ),
    )


def stats_card(stats: Stats) -> Card:
    """Run it in a worker, as it draws."""
    from guildle.render.pictures.distribution import distribution_picture  # keeps Pillow out of the bot
    from guildle.render.pictures.trend import with_skill_trend

    record = stats.record
    title = (
        _("NYT Wordle statistics")
        if stats.source is Source.nyt
        else with_language(_("Statistics"), stats.language)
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
    picture = distribution_picture(record.wins_by_turns, record.lost, high_contrast=stats.high_contrast)
    alt_text = _alt_text(record)
    if len(charted := stats.rated[-_GAMES_CHARTED:]) > 1:
        skills = [result.skill or 0 for result in charted]
        picture = with_skill_trend(picture, skills, short_day(charted[0].day), short_day(charted[-1].day))
        alt_text = sentences(
            alt_text,
            _("Below it, skill in each game, oldest first: {skills}.", skills=", ".join(map(str, skills))),
        )
    return Card(text, title, attachment=Attachment("guesses.png", picture, alt_text, _bars(record)))


def day_line(entry: Placed) -> str:
    place, tally = entry
    result = score(
        won=bool(tally.wins), turns=tally.winning_turns, hard=bool(tally.hard_games), hints=tally.hints
    )
    return result_line(place, tally.name, tally.points, result)


def _why_empty(board: Leaderboard) -> str:
    if board.closed_early:
        return _("Today's puzzle had already closed here when the time zone changed. Tomorrow's will count.")
    if board.too_few:
        return _("Nobody has a skill to rank yet. Only games without hints have one here.")
    if board.query.source is Source.nyt:
        return _("No results yet. `/wordle submit` counts yours.")
    return _("No results yet. `/wordle play` opens today's board.")


def _figure_line(entry: Placed, rank_by: RankBy) -> str:
    place, tally = entry
    figure = (
        _("skill {skill}", skill=number(tally.skill, 1))
        if rank_by is RankBy.skill
        else number(tally.average, 2)  # the title says what it is, and the line must fit a phone
    )
    games = ngettext("{n} game", "{n} games", tally.games_for(rank_by))
    hints = f"💡{tally.hints}" if tally.hints and rank_by is RankBy.average else None
    return dotted(f"{place_mark(place)} **{name(tally.name)}**", figure, games, hints)


def _rules(board: Leaderboard) -> list[str]:
    skill = board.query.rank_by is RankBy.skill
    return [
        ngettext("at least {n} game", "at least {n} games", board.minimum),
        *([ngettext("{n} has too few", "{n} have too few", board.too_few)] if board.too_few else []),
        _("games with hints are left out") if skill else _("a loss counts as 7 guesses"),
    ]


def _span_lines(entry: Placed, streak: int) -> str:
    place, tally = entry
    details = dotted(
        ngettext("{n} game", "{n} games", tally.games),
        _("avg {average}", average=number(tally.average, 2)),
        f"💡{tally.hints}" if tally.hints else None,
    )
    headline = dotted(result_line(place, tally.name, tally.points), f"🔥{streak}" if streak else None)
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
    series = _("NYT") if query.source is Source.nyt else None
    return dotted(series, spans[query.period], ranking, _("hard mode") if query.hard_only else None)


def _skill_line(rated: Sequence[Result]) -> str:
    skill, luck = fmean(result.skill or 0 for result in rated), fmean(result.luck or 0 for result in rated)
    return _("Average skill **{skill}** · luck **{luck}**", skill=round(skill), luck=round(luck))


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

"""The lines that a recap leads with."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from guildle.features.recap.news import Difficulty, FirstWin, NewLeader, Return, Streak, Turnout
from guildle.features.recap.story import BestGuess, Item, Luckiest
from guildle.game.series import Series
from guildle.game.standings import Period
from guildle.render.games import label_beside, series_label, short_points
from guildle.render.i18n import _, ngettext, number
from guildle.render.text import bold_names, countdown, dotted, month_name, name, short_day
from guildle.services.champions import Champions


def news_line(item: Item) -> str:
    match item:
        case NewLeader():
            return _new_leader(item)
        case Turnout(players):
            return _("📈 A record: {players} played, more than ever before.", players=players)
        case Difficulty():
            return _difficulty(item)
        case FirstWin(names, on_top=True):
            return _("🌟 Top of the day for the first time: {players}!", players=bold_names(names))
        case FirstWin(names):
            return _("👋 A first win for {players}.", players=bold_names(names))
        case Return(names, days):
            return _("🔙 Back after {days} days away: {players}.", days=days, players=bold_names(names))
        case Streak(names, days, ended=True):
            return _("💔 A streak of {days} days ended for {players}.", days=days, players=bold_names(names))
        case Streak(names, days):
            return _("🔥 A streak of {days} days for {players}!", days=days, players=bold_names(names))
        case Luckiest(player, luck):
            return _("🍀 Luckiest: **{player}**, with luck {luck} out of 99.", player=name(player), luck=luck)
        case BestGuess(player, turn, before, after):
            return ngettext(
                "🎯 Best guess: **{player}** cut {before} words to {n} on guess {turn}.",
                "🎯 Best guess: **{player}** cut {before} words to {n} on guess {turn}.",
                after,
                player=name(player),
                before=before,
                turn=turn,
            )


def champions_line(champions: Champions, own: Series) -> str:
    """One from another game than the recap's own says which."""
    (_server_id, series, period, first), winners = champions.contest, champions.winners
    if not winners:
        when = countdown(champions.over_at)
        line = (
            _("🏆 The week's champion is named here {when}, when everyone is done.", when=when)
            if period is Period.week
            else _("🏆 The month's champion is named here {when}, when everyone is done.", when=when)
        )
        return dotted(line, label_beside(series, own))
    who = f"{bold_names([total.name for total in winners])}, {short_points(winners[0].sum)}"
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
    return dotted(line, label_beside(series, own))


def other_champions(champions: Sequence[Champions]) -> Iterator[str]:
    """A short row for each pasted game, under the name of the week or month."""
    for (period, first), alike in groupby(sorted(champions, key=_period_of), _period_of):
        title = _("Week of {day}", day=short_day(first)) if period is Period.week else month_name(first)
        yield f"\n🏆 **{title}**"
        for each in alike:
            yield dotted(
                series_label(each.contest.series), bold_names([total.name for total in each.winners], 2)
            )


def _period_of(champions: Champions) -> tuple[Period, date]:
    return champions.contest.period, champions.contest.first_day


def _new_leader(leader: NewLeader) -> str:
    values = {
        "player": name(leader.name),
        "points": short_points(leader.points),
        "gap": short_points(leader.from_behind),
    }
    if leader.period is Period.month:
        return _("🚀 **{player}** came from {gap} behind to lead the month, with {points}.", **values)
    return _("🚀 **{player}** came from {gap} behind to lead the week, with {points}.", **values)


def _difficulty(difficulty: Difficulty) -> str:
    figures = {"average": number(difficulty.average, 1), "usual": number(difficulty.usual, 1)}
    match difficulty.average > difficulty.usual, difficulty.is_record:
        case True, True:
            return _(
                "🧱 The hardest day yet: {average} guesses on average, against the usual {usual}.", **figures
            )
        case False, True:
            return _(
                "🎈 The easiest day yet: {average} guesses on average, against the usual {usual}.", **figures
            )
        case True, False:
            return "🧱 " + _(
                "A hard one: {average} guesses on average, against the usual {usual}.", **figures
            )
    return "🎈 " + _("An easy one: {average} guesses on average, against the usual {usual}.", **figures)

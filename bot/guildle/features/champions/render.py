"""The list of past champions."""

from guildle.features.champions.service import Hall
from guildle.game.standings import Period
from guildle.render.cards import Card, paging
from guildle.render.games import label_beside, series_label, short_points
from guildle.render.i18n import _
from guildle.render.text import bold_names, dotted, lines, month_name, page_label, short_day
from guildle.services.champions import Champions


def champions_card(hall: Hall) -> Card:
    title, page = dotted(_("Champions"), series_label(hall.series)), hall.page
    if not page.entries:
        return Card(
            _("No champions yet. A week or a month has one once it is over, if two have played."), title
        )
    text = lines(*(_line(each, hall) for each in page.entries))
    footer = dotted(_("🏆 a month"), _("🥇 a week, by its Monday"), page_label(page))
    return Card(text, title, footer, paging("champions+", (hall.series.source,), page))


def _line(champions: Champions, hall: Hall) -> str:
    (_server_id, series, period, first), winners = champions.contest, champions.winners
    when = (
        f"🏆 **{month_name(first, with_year=True)}**" if period is Period.month else f"🥇 {short_day(first)}"
    )
    who = bold_names([total.name for total in winners])
    return dotted(when, who, short_points(winners[0].sum), label_beside(series, hall.series))

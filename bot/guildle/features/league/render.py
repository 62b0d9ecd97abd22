"""A division's table, a board's line about it, and the end of its week."""

from collections.abc import Sequence

from guildle.features.league.service import Division, LeagueTable, NotYetDrawn, WeekEnd
from guildle.game.league import DOWN, UP, Row
from guildle.render.cards import Button, Card
from guildle.render.games import place_mark, short_points
from guildle.render.i18n import _, ngettext
from guildle.render.text import bold_names, countdown, dotted, lines, name, paragraphs

_ARROWS = {UP: "⬆️", DOWN: "⬇️"}
_MOST_NAMED = 8  # who rose, or fell; beyond that they are counted


def league_card(table: LeagueTable) -> Card:
    division = table.division
    text = paragraphs(
        lines(*(_row(row, table) for row in division.rows)),
        lines(
            _("The week ends {when}.", when=countdown(table.ends_at)),
            None if table.has_seat else _("Finish a daily game to join the lowest division."),
        ),
    )
    footer = dotted(
        _("⬆️ the top two rise") if division.number > 1 else None,
        _("⬇️ the bottom two fall") if division.number < division.lowest else None,
        _("ties go to whoever began the week higher"),
    )
    title = dotted(
        _("Division {number} of {count}", number=division.number, count=division.lowest),
        _("group {number}", number=division.group) if division.group else None,
    )
    neighbours = (each for each in (division.number - 1, division.number + 1) if 1 <= each <= division.lowest)
    return Card(text, title, footer, tuple(Button(_name_of(each), "league+", (each,)) for each in neighbours))


def league_button() -> Button:
    return Button(_("League"), "league")


def place_line(place: Division | NotYetDrawn) -> str:
    if isinstance(place, NotYetDrawn):
        return _("🏅 This counts in the league's new week, drawn {when}.", when=countdown(place.until))
    own = place.own
    assert own, "it is the player's own division"
    standing = _("🏅 **#{place}** in {division}", place=own.place, division=_name_of(place.number))
    return dotted(standing, _prospect(own, place.rows))


def week_end_text(ended: WeekEnd) -> str:
    """A small league names all who won and moved. A large one names the winners of its top division."""
    divisions = sorted({division for division, _name in ended.winners})
    winners = [
        _(
            "🏅 {division} won by {players}",
            division=_name_of(division),
            players=bold_names([who for each, who in ended.winners if each == division]),
        )
        for division in (divisions if len(ended.winners) <= _MOST_NAMED // 2 else divisions[:1])
    ]
    if max(len(ended.risen), len(ended.fallen)) > _MOST_NAMED:
        return lines(
            *winners,
            dotted(
                ngettext("⬆️ {n} rose", "⬆️ {n} rose", len(ended.risen)),
                ngettext("⬇️ {n} fell", "⬇️ {n} fell", len(ended.fallen)),
            ),
        )
    return lines(
        *winners,
        _("⬆️ Promoted: {players}", players=bold_names(ended.risen, _MOST_NAMED)) if ended.risen else None,
        _("⬇️ Relegated: {players}", players=bold_names(ended.fallen, _MOST_NAMED)) if ended.fallen else None,
    )


def _row(row: Row, table: LeagueTable) -> str:
    who = f"**{name(table.names.get(row.seat.player_id, ''))}**"
    points = _("not played") if row.points is None else short_points(row.points)
    arrow = f" {_ARROWS[row.move]}" if row.move else ""
    return dotted(f"{place_mark(row.place, medal=False)} {who}", points) + arrow


def _prospect(own: Row, rows: Sequence[Row]) -> str | None:
    if own.move:
        return _("⬆️ set to rise") if own.move == UP else _("⬇️ set to fall")
    target = rows[0] if own.seat.division == 1 else rows[min(1, len(rows) - 1)]
    if (gap := (target.points or 0) - (own.points or 0)) <= 0:
        return None
    return _("{points} behind #{place}", points=short_points(gap), place=target.place)


def _name_of(division: int) -> str:
    return _("Division {number}", number=division)

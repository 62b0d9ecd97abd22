"""What help costs, in words."""

from guildle.game.rules import Price
from guildle.render.i18n import _
from guildle.render.text import lines


def price_warning(price: Price, *, from_elsewhere: bool) -> str:
    matches = _("Those rows match your live game here, so this counts as a hint there.")
    return lines(matches if from_elsewhere else None, price_text(price))


def price_text(price: Price) -> str:
    return {
        Price.FREE: _("Hints are free just now."),
        Price.MARK: _("A hint now costs no points, but your result shows 💡."),
        Price.POINT: _("A hint now costs 1 point. Any more this turn are free."),
        Price.EVERYTHING: _(
            "A server you play in has hints off. Take one, and this game scores **0 points** there."
        ),
    }[price]

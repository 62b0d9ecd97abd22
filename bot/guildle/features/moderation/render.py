"""What an admin is told about a removal."""

from guildle.features.moderation.results import Removal
from guildle.game.standings import Source
from guildle.render.cards import Card
from guildle.render.i18n import _, together
from guildle.render.text import day_name, name, sentences


def removal_card(removal: Removal) -> Card:
    names = {Source.guildle: _("Guildle"), Source.nyt: _("NYT")}
    series = together([names[each] for each in Source if removal.source in (None, each)])
    values = {"player": name(removal.name), "series": series, "day": removal.day and day_name(removal.day)}
    if removal.day and removal.undone:
        text = _("**{player}**'s {series} result of {day} is back on this server's boards.", **values)
    elif removal.day:
        text = _("**{player}**'s {series} result of {day} is now off this server's boards.", **values)
    elif removal.undone:
        text = _("**{player}** is back on this server's {series} boards.", **values)
    else:
        text = _("**{player}** is now off this server's {series} boards.", **values)
    other = next(each for each in Source if each is not removal.source)
    stays = _(
        "Their {series} result of that day stays; `source:{option}` removes it.",
        series=names[other],
        option=other.value,
    )
    return Card(
        sentences(
            text,
            stays if removal.other_stays else None,
            None if removal.undone else _("To reverse it, repeat this with `undo:True`."),
        )
    )

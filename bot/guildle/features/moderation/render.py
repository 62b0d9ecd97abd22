"""What an admin is told about a removal."""

from guildle.features.moderation.service import Removal
from guildle.render.cards import Card
from guildle.render.i18n import _, together
from guildle.render.text import day_name, name, sentences


def removal_card(removal: Removal) -> Card:
    series = together([each.short_name for each in removal.series])
    values = {"player": name(removal.name), "series": series, "day": removal.day and day_name(removal.day)}
    if removal.day and removal.undone:
        text = _("**{player}**'s {series} result of {day} is back on this server's boards.", **values)
    elif removal.day:
        text = _("**{player}**'s {series} result of {day} is now off this server's boards.", **values)
    elif removal.undone:
        text = _("**{player}** is back on this server's {series} boards.", **values)
    else:
        text = _("**{player}** is now off this server's {series} boards.", **values)
    staying = (
        _(
            "Their {series} result of that day stays; `source:{option}` removes it.",
            series=other.short_name,
            option=other.source,
        )
        for other in removal.staying
    )
    undo = None if removal.undone else _("To reverse it, repeat this with `undo:True`.")
    return Card(sentences(text, *staying, undo))

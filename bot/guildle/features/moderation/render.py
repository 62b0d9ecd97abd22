"""What an admin is told about a removal."""

from guildle.features.moderation.service import Removal
from guildle.render.cards import Card
from guildle.render.games import series_name
from guildle.render.i18n import _, together
from guildle.render.text import day_name, name, sentences


def removal_card(removal: Removal) -> Card:
    values = {"player": name(removal.name), "day": removal.day and day_name(removal.day)}
    if removal.day and removal.undone:
        text = _("**{player}**'s result of {day} is back on this server's boards.", **values)
    elif removal.day:
        text = _("**{player}**'s result of {day} is now off this server's boards.", **values)
    elif removal.undone:
        text = _("**{player}** is back on this server's boards.", **values)
    else:
        text = _("**{player}** is now off this server's boards.", **values)
    others = together([f"`{each.source}`" for each in removal.staying])
    staying = _(
        "That day's results in other games stay, unless you give their `source`: {games}.", games=others
    )
    undo = _("To reverse it, repeat this with `undo:True`.")
    return Card(
        sentences(text, staying if others else None, None if removal.undone else undo),
        series_name(removal.series),
    )

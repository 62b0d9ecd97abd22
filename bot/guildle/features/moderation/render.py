"""What an admin is told about a removal."""

from guildle.features.moderation.results import Removal
from guildle.game.standings import Source
from guildle.render.cards import Card
from guildle.render.i18n import _
from guildle.render.text import day_name, name, sentences


def removal_card(removal: Removal) -> Card:
    player = name(removal.name)
    series = {
        None: None,
        Source.guildle: _("Boards: Guildle"),
        Source.nyt: _("Boards: NYT"),
    }[removal.source]
    if removal.day and removal.undone:
        text = _(
            "**{player}**'s result of {day} is back on this server's boards.",
            player=player,
            day=day_name(removal.day),
        )
    elif removal.day:
        text = _(
            "**{player}**'s result of {day} is now off this server's boards.",
            player=player,
            day=day_name(removal.day),
        )
    elif removal.undone:
        text = _("**{player}** is back on this server's boards.", player=player)
    else:
        text = _("**{player}** is now off this server's boards.", player=player)
    way_back = None if removal.undone else _("To reverse that, add `undo:True`.")
    return Card(sentences(text, way_back), footer=series)

"""Autocomplete for a time zone, wherever one is asked for."""

from guildle.features.settings.render import suggestion_label
from guildle.game import zones
from guildle.services.request import Request


async def suggest_zones(request: Request, typed: str) -> list[tuple[str, str]]:
    return [(suggestion_label(each, request.now), each.zone.key) for each in zones.suggest_zones(typed)]

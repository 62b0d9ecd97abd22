"""Finding a time zone from what a person typed."""

import re
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from guildle.game.errors import Refusal, quoted
from guildle.game.words import fold

_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def find_zone(text: str) -> ZoneInfo:
    """The zone with this name or city, in any case: "europe/paris", "new york"."""
    wanted = _key(text)
    matches = [name for key, name in _zones().items() if key == wanted] or [
        name for key, name in _zones().items() if key.rpartition("/")[2] == wanted and name[:4] != "Etc/"
    ]
    if matches:
        return ZoneInfo(matches[0])
    close = " or ".join(suggest_zones(text)[:2]) or "Europe/Paris or New York"
    raise Refusal(f"{quoted(text)} is not a time zone I know. Try a region or big city, such as {close}.")


def suggest_zones(text: str) -> list[str]:
    """Zone names that contain the text, those whose city starts with it first."""
    wanted = _key(text)
    keys = [key for key, name in _zones().items() if wanted in key and name.startswith((*_REGIONS, "UTC"))]
    keys.sort(key=lambda key: not key.rpartition("/")[2].startswith(wanted))
    return [_zones()[key] for key in keys]


def _key(text: str) -> str:
    return re.sub(r"[\s_]+", "", fold(text))


@cache
def _zones() -> dict[str, str]:
    return {_key(name): name for name in sorted(available_timezones() - {"localtime", "Factory"})}

"""The table of cities, regions and countries, which is read when it is first needed."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_OTHER_NAME_DISCOUNT = 8  # a place's own name counts for more than another's nickname or translation
_WELL_KNOWN = 1000  # the weight of a city of some half a million


class Place(NamedTuple):
    name: str
    zones: tuple[str, ...]  # the most lived-in first
    country: str
    region: str  # empty for a country, and in one whose cities are not told apart by region
    is_area: bool  # a country or a region
    weight: int  # how likely it is to be the one that is meant

    @property
    def is_well_known(self) -> bool:
        return self.weight >= _WELL_KNOWN

    def holds(self, other: "Place") -> bool:
        return self.is_area and self.country == other.country and self.region in ("", other.region)


def places_called(key: str) -> list[Place]:
    """Likeliest first."""
    own, others = _table()
    if any(place.is_well_known and not place.is_area for place in own.get(key, ())):
        others = {}  # Cancún is Cancún, though Changchun is spelt so in some language
    discounted = [
        place._replace(weight=place.weight // _OTHER_NAME_DISCOUNT) for place in others.get(key, ())
    ]
    return sorted([*own.get(key, ()), *discounted], key=lambda place: -place.weight)


def keys_starting(prefix: str) -> Iterator[str]:
    keys = _sorted_keys()
    return iter(keys[bisect_left(keys, prefix) : bisect_left(keys, prefix + "~")])


@cache
def _sorted_keys() -> list[str]:
    own, others = _table()
    return sorted(own.keys() | others.keys())


@cache
def _table() -> tuple[dict[str, tuple[Place, ...]], dict[str, tuple[Place, ...]]]:
    """The places by their own names, and by their others. tools/build_places.py describes the file."""
    own: dict[str, tuple[Place, ...]] = {}
    others: dict[str, tuple[Place, ...]] = {}
    for block in files(__package__).joinpath("places.txt").read_text("utf-8").split("\n\n")[1:]:
        heading, *lines = block.splitlines()
        kind, country, region, zone_names = heading.split("|")
        zones = tuple(zone_names.split())
        for line in lines:
            name, weight, own_keys, other_keys = line.split("|")
            place = Place(name, zones, country, region, kind == "area", int(weight))
            for index, keys in ((own, own_keys), (others, other_keys)):
                for key in keys.split():
                    index[key] = (*index.get(key, ()), place)
    return own, others

"""Offsets from UTC, as zones of the database, so that whatever is stored opens by its name."""

import re

from guildle.game.errors import Refusal, quoted
from guildle.game.words import fold

_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | {"±": "+"})
_OFFSET = re.compile(
    r"(?:utc|gmt|uct|ut|z)?(?P<sign>[+-])(?P<hours>\d{1,2}?)"
    r"(?:[:h.]?(?P<minutes>00|15|30|45)(?::00)?|[.,](?P<fraction>0|5|50|25|75))?"
    r"(?:h|hrs?|hours?)?(?:utc|gmt)?",
    re.ASCII,
)
_MEANT_AS_OFFSET = re.compile(r"(?:utc|gmt)?[+-]?\d[\d:.,]*(?:utc|gmt)?")
_FRACTIONS = {"0": 0, "25": 15, "5": 30, "50": 30, "75": 45}
_FIXED = re.compile(r"Etc/.*|GMT.*|UTC|UCT|Universal|Zulu|Greenwich|EST|MST|HST")
#: The database has fixed zones for whole hours only. These places keep the others, all year if any does.
_PART_HOURS = {
    "-9:30": ["Pacific/Marquesas"],
    "-3:30": ["America/St_Johns"],
    "-2:30": ["America/St_Johns"],
    "+3:30": ["Asia/Tehran"],
    "+4:30": ["Asia/Kabul"],
    "+5:30": ["Asia/Kolkata"],
    "+5:45": ["Asia/Kathmandu"],
    "+6:30": ["Asia/Yangon"],
    "+8:45": ["Australia/Eucla"],
    "+9:30": ["Australia/Darwin"],
    "+10:30": ["Australia/Adelaide", "Australia/Lord_Howe"],
    "+12:45": ["Pacific/Chatham"],
    "+13:45": ["Pacific/Chatham"],
}


def zones_at_offset(text: str) -> list[str]:
    """Empty if the text is not meant as an offset. One that no clock keeps is refused."""
    compact = re.sub(r"[\s()\[\]\"'`]", "", fold(text)).translate(_SIGNS).removesuffix(".")
    compact = compact.replace("plus", "+").replace("minus", "-").removesuffix("time")
    if re.fullmatch("(utc|gmt)?0{1,2}(:00)?", compact):
        return ["UTC"]
    if offset := _OFFSET.fullmatch(compact):
        sign, hours = offset["sign"], int(offset["hours"])
        minutes = int(offset["minutes"] or _FRACTIONS.get(offset["fraction"], 0))
        if zones := _PART_HOURS.get(f"{sign}{hours}:{minutes}"):
            return zones
        if not minutes and hours <= (14 if sign == "+" else 12):
            return [f"Etc/GMT{_opposite(sign)}{hours}" if hours else "UTC"]
    if offset or _MEANT_AS_OFFSET.fullmatch(compact):
        raise Refusal(
            "{typed} is not an offset that clocks keep. "
            "Write one with its sign, from UTC-12 to UTC+14, such as UTC+2 or UTC+5:30, or name a city.",
            typed=quoted(text),
        )
    return []


def offset_name(zone_name: str) -> str | None:
    """As people write it: the database's Etc/GMT+2 is two hours behind, so UTC-2."""
    offset = re.fullmatch(r"Etc/GMT([+-])([1-9]\d?)", zone_name)
    return f"UTC{_opposite(offset[1])}{offset[2]}" if offset else None


def is_fixed(zone_name: str) -> bool:
    """Whether it is a bare offset, which follows no place's summer time."""
    return bool(_FIXED.fullmatch(zone_name))


def _opposite(sign: str) -> str:
    return "-" if sign == "+" else "+"

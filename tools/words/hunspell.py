"""The short words of a Hunspell dictionary: its stems, each with the forms that one suffix gives."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from .sources import Package

# No suffix rule shortens a stem by more than this and leaves a word that anyone would type.
_MOST_LETTERS_LOST = 4
_KINDS = ("PFX", "SFX")


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    condition: re.Pattern[str]


def read_forms(package: Package, path: str, length: int, prefixed: bool) -> Iterator[tuple[str, str]]:
    """Each form of at most `length` characters, and its stem. A stem that is a word is its own form."""
    affixes = package[path.removesuffix(".dic") + ".aff"].decode()
    rows = [row for line in affixes.splitlines() if (row := line.split())[1:]]
    options = {row[0]: row[1] for row in rows}
    flag_pattern = re.compile(".." if options.get("FLAG") == "long" else ".")
    never = {options.get("FORBIDDENWORD"), options.get("ONLYINCOMPOUND")}
    incomplete = {options.get("NEEDAFFIX"), options.get("CIRCUMFIX")}

    def split(entry: str) -> tuple[str, set[str]]:
        text, _, flags = entry.partition("/")
        return text, set(flag_pattern.findall(flags))

    prefixes: dict[str, list[Affix]] = defaultdict(list)
    suffixes: dict[str, list[Affix]] = defaultdict(list)
    for kind, flag, strip, entry, condition, *_ in (row for row in rows if row[0] in _KINDS and row[4:]):
        add, flags = split(entry)
        if len(add) <= length and "-" not in add and not flags & (never | incomplete):
            table, pattern = (prefixes, f"^{condition}") if kind == "PFX" else (suffixes, f"{condition}$")
            table[flag].append(Affix(strip.strip("0"), add.strip("0"), re.compile(pattern)))

    for line in package[path].decode().splitlines()[1:]:
        root, flags = split(line.partition("\t")[0].strip())
        if len(root) > length + _MOST_LETTERS_LOST or flags & never:
            continue
        # A prefix makes another stem, which takes the same suffixes: Portuguese lists atirar under tirar.
        stems = [root] + [
            prefix.add + root.removeprefix(prefix.strip)
            for flag in flags
            for prefix in prefixes[flag]
            if prefixed and root.startswith(prefix.strip) and prefix.condition.search(root)
        ]
        for stem in stems:
            if len(stem) <= length and not flags & incomplete:
                yield stem, stem
            for suffix in (suffix for flag in flags for suffix in suffixes[flag]):
                fits = len(stem) - len(suffix.strip) + len(suffix.add) <= length
                if fits and stem.endswith(suffix.strip) and suffix.condition.search(stem):
                    yield stem.removesuffix(suffix.strip) + suffix.add, stem

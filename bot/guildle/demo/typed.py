"""Reading a whole typed command, as Discord's message box does and simcord's does not."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from guildle.game.errors import Failure

Entry = Mapping[str, Any]  # a command or an option, as simcord's page lists it
_BOOLEANS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def read_command(
    text: str, commands: Sequence[Entry], ids: Mapping[str, int]
) -> tuple[Entry, dict[str, Any]]:
    """The command and its options. ``ids`` has the members, channels and roles by lower-case name."""
    words = text.removeprefix("/").lower().split()
    command = next((each for each in commands if words[: len(each["path"])] == each["path"]), None)
    if command is None:
        raise Failure("You have no such command. Type / to see them; Admin has /wordle-admin too.")
    rest = "".join(text.removeprefix("/").split(maxsplit=len(command["path"]))[len(command["path"]) :])
    options = {option["name"]: option for option in command["options"]}
    if rest and not options:
        raise Failure(f"/{command['invocation']} takes no options.")
    label = rf"(?:^|\s)({'|'.join(map(re.escape, options))}):"
    unnamed, *named = re.split(label, rest, flags=re.IGNORECASE)
    given = {name.lower(): value.strip() for name, value in zip(named[::2], named[1::2], strict=True)}
    if unnamed.strip():
        if (name := next((name for name in options if name not in given), None)) is None:
            raise Failure(f"/{command['invocation']} has no option left for the words after it.")
        given[name] = unnamed.strip()
    for name, option in options.items():
        if option["required"] and not given.get(name):
            raise Failure(f"/{command['invocation']} needs its {name}. Type it after the command.")
    return command, {name: _value(options[name], value, ids) for name, value in given.items()}


def _value(option: Entry, text: str, ids: Mapping[str, int]) -> object:
    known: Mapping[str, object]
    if choices := option["choices"]:
        known = {str(each[key]).lower(): str(each["value"]) for key in ("name", "value") for each in choices}
        listed = [str(each["value"]) for each in choices]
    elif option["type"] == "boolean":
        known, listed = _BOOLEANS, ["true", "false"]
    elif option["type"] in ("user", "channel", "role"):
        known, listed = {name: str(number) for name, number in ids.items()}, list(ids)
    elif option["type"] == "integer":
        return _number(option, text)
    else:
        return text
    if (key := text.lower().lstrip("@#")) not in known:
        raise Failure(f"The option {option['name']} takes one of: {', '.join(listed)}.")
    return known[key]


def _number(option: Entry, text: str) -> str:
    allowed = range(option["minValue"], option["maxValue"] + 1)
    if (number := text.lstrip("0") or text[:1]) not in map(str, allowed):
        raise Failure(f"The option {option['name']} takes a number from {allowed[0]} to {allowed[-1]}.")
    return number

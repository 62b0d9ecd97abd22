"""Making the commands that a card names clickable."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

_SUBCOMMAND = 1
# In backticks, a command may have options after it. A member's name has its slashes escaped.
_COMMAND = re.compile(
    r"(?:(?<!\\)(?P<tick>`)|(?<![^\s(]))/"
    r"(?P<name>wordle(?:-admin)? \w+|hint)\b(?(tick) ?(?P<options>[^`\n]*)`)"
)

_ids: dict[str, str] = {}  # by a command's whole name; a process runs one application


def remember(registered: Iterable[Mapping[str, Any]]) -> None:
    """Keep the ids from Discord's list of the commands, since a mention needs one."""
    _ids.clear()
    for command in registered:
        leaves = [option["name"] for option in command.get("options") or () if option["type"] == _SUBCOMMAND]
        for name in [f"{command['name']} {leaf}" for leaf in leaves] or [command["name"]]:
            _ids[name] = command["id"]


def clickable(markdown: str) -> str:
    return _COMMAND.sub(_mention, markdown) if "/" in markdown else markdown


def _mention(found: re.Match[str]) -> str:
    name, options = found["name"], found["options"]
    if name not in _ids:
        return found[0]
    return f"</{name}:{_ids[name]}>" + (f" `{options}`" if options else "")

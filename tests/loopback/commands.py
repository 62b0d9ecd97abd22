"""The Discord client's part: which commands it offers, and what it sends for them."""

from collections.abc import Iterator
from typing import NamedTuple

from .protocol import Json, channel_id
from .world import World

SUBCOMMAND, GROUP, STRING, USER, CHANNEL, ROLE = 1, 2, 3, 6, 7, 8
TEXT_INPUT, ROW, LABEL = 4, 1, 18


class Command(NamedTuple):
    root: Json
    head: Json  # the part of the root that an interaction repeats
    options: dict[str, Json]


def place(world: World, guild: int | None) -> tuple[int, bool]:
    """The interaction context, and whether only a user install reaches it."""
    context = 0 if guild else 1 if guild is None else 2
    return context, guild is not None and guild not in world.guilds | world.commands_only


def _leaves(node: Json, prefix: str = "") -> Iterator[tuple[str, Json]]:
    name = prefix + node["name"]
    children = [o for o in node.get("options", []) if o["type"] in (SUBCOMMAND, GROUP)]
    if not children:
        yield name, node
    for child in children:
        yield from _leaves(child, f"{name} ")


class Catalogue:
    """The synced commands by full name, indexed once for each sync."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._indexes: dict[int | None, tuple[list[Json], dict[str, Command]]] = {}

    def names(self) -> list[str]:
        return sorted({name for scope in self._world.synced for name in self._index(scope)})

    def offered(self, name: str, guild: int | None) -> Command | None:
        context, user_install = place(self._world, guild)
        for scope in (guild, None):
            if command := self._index(scope).get(name):
                root = command.root
                contexts = root.get("contexts") or ((0, 1, 2) if root.get("dm_permission", True) else (0,))
                if context in contexts and (not user_install or 1 in (root.get("integration_types") or ())):
                    return command
        return None

    def _index(self, scope: int | None) -> dict[str, Command]:
        roots = self._world.synced.get(scope)
        if not roots:
            return {}
        if scope not in self._indexes or self._indexes[scope][0] is not roots:
            index = {}
            for root in roots:
                head = {k: root[k] for k in ("id", "name", "type", "guild_id") if k in root}
                for name, leaf in _leaves(root):
                    index[name] = Command(root, head, {o["name"]: o for o in leaf.get("options", [])})
            self._indexes[scope] = roots, index
        return self._indexes[scope][1]


def slash_data(
    world: World, name: str, command: Command, values: Json, guild: int | None, focused: str | None
) -> Json:
    specs = command.options
    missing = not focused and any(o.get("required") and n not in values for n, o in specs.items())
    if missing or values.keys() - specs.keys():
        raise ValueError(f"/{name} takes {list(specs)}, not {list(values)}")
    sent: list[Json] = []
    resolved: Json = {"users": {}, "members": {}, "channels": {}, "roles": {}}
    for key, value in values.items():
        kind = specs[key]["type"]
        if kind == ROLE:
            resolved["roles"][str(value.id)] = value.payload()
            value = str(value.id)
        elif not focused and not _accepts(specs[key], value):
            raise ValueError(f"the Discord client would not send {key}={value!r}")
        if kind == USER:
            resolved["users"][str(value)] = world.user_payload(value)
            if guild:
                resolved["members"][str(value)] = world.member_payload(value, guild)
            value = str(value)
        elif kind == CHANNEL:
            resolved["channels"][str(channel_id(value))] = world.channel_payload(value)
            value = str(channel_id(value))
        sent.append({"name": key, "type": kind, "value": value, "focused": key == focused})
    for depth, part in enumerate(reversed(name.split()[1:])):
        sent = [{"name": part, "type": GROUP if depth else SUBCOMMAND, "options": sent}]
    return command.head | {"options": sent, "resolved": resolved}


def _accepts(spec: Json, value: str | float) -> bool:
    size, unit = (len(value), "length") if spec["type"] == STRING else (value, "value")
    fits = spec.get(f"min_{unit}", size) <= size <= spec.get(f"max_{unit}", size)
    return fits and (not spec.get("choices") or any(c["value"] == value for c in spec["choices"]))


def modal_data(modal: Json, texts: tuple[str, ...], by_label: Json) -> Json:
    """Whatever is not filled in is sent as the form showed it."""
    labels = [row.get("label") for row in modal["components"]]
    if unknown := by_label.keys() - set(labels):
        raise ValueError(f"the form has {labels}, not {unknown}")
    rows, typed = [], iter(texts)
    for row, label in zip(modal["components"], labels, strict=True):
        if row["type"] not in (ROW, LABEL):
            rows.append({"type": row["type"]})
            continue
        control = row.get("component") or row["components"][0]
        item = {"type": control["type"], "custom_id": control["custom_id"]}
        if control["type"] == TEXT_INPUT:
            item["value"] = by_label.get(label, next(typed, control.get("value") or ""))
            size, least, most = (
                len(item["value"]),
                control.get("min_length", 0),
                control.get("max_length", 4000),
            )
        else:
            item["values"] = _chosen(control, by_label.get(label))
            size, least, most = (
                len(item["values"]),
                control.get("min_values", 1),
                control.get("max_values", 1),
            )
        if not least <= size <= most or (control.get("required", True) and not size):
            raise ValueError(f"the Discord client would not send {item!r}")
        rows.append({"type": row["type"]} | ({"component": item} if label else {"components": [item]}))
    return {"custom_id": modal["custom_id"], "components": rows}


def _chosen(control: Json, picks: list[str | int] | None) -> list[str]:
    """Options are picked by their labels, and channels and roles by their ids."""
    if "options" not in control:
        return [
            str(id)
            for id in ([each["id"] for each in control.get("default_values", [])] if picks is None else picks)
        ]
    values = {option["label"]: option["value"] for option in control["options"]}
    shown = [option["label"] for option in control["options"] if option.get("default")]
    return [values[label] for label in (shown if picks is None else picks)]

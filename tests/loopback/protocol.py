"""Discord's constants and limits, and the fake's scheme for ids."""

import re
import unicodedata
from typing import Any

import discord

Json = dict[str, Any]

APP = 900_000_000_000_000_001
OWNER = 999
WELCOME = "Welcome to Guildle"  # a post that most tests would rather not count
GROUP_DM = 0
GUILD_CHANNELS, DM_CHANNELS = 10**17, 2 * 10**17
DISCORD_EPOCH_MS = 1_420_070_400_000
ACK_DEADLINE, TOKEN_LIFETIME = 3.0, 900.0

EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
CHECKBOX_GROUP = 22
EMBED_LIMITS = {"title": 256, "description": 4096, "name": 256, "value": 1024, "text": 2048}

INTENTS = discord.Intents.VALID_FLAGS
PERMISSIONS = discord.Permissions.VALID_FLAGS
# Administrator would override every denial.
BOT_PERMISSIONS = discord.Permissions.all().value & ~PERMISSIONS["administrator"]
MEMBER_PERMISSIONS = BOT_PERMISSIONS & ~PERMISSIONS["manage_guild"]
# The "limited" application flags, which are the ones an unverified bot gets.
PRIVILEGED_FLAGS = {"presences": 1 << 13, "members": 1 << 15, "message_content": 1 << 19}


class ApiError(Exception):
    """Arguments: HTTP status, Discord error code, message."""


def bits(*permissions: str) -> int:
    """They are named as in discord.Permissions."""
    return sum({PERMISSIONS[name] for name in permissions})


def channel_id(guild: int | None, user: int = 0) -> int:
    """The one channel of a guild, or the DM with `user`."""
    return DM_CHANNELS + user if guild is None else GUILD_CHANNELS + guild


def walk(node: Any) -> list[Json]:
    """Every object in a JSON value, in document order."""
    found, stack = [], [node]
    while stack:
        node = stack.pop()
        if isinstance(node, dict):
            found.append(node)
            stack.extend(reversed(node.values()))
        elif isinstance(node, list):
            stack.extend(reversed(node))
    return found


def validate(data: Json, has_files: bool) -> None:
    """Reject the messages that Discord would: the common size limits, not the whole schema."""
    content, embeds = data.get("content") or "", data.get("embeds") or []
    parts = [c for c in walk(data.get("components")) if "type" in c]
    if not (content or embeds or parts or has_files or data["flags"] & LOADING):
        raise ApiError(400, 50006, "Cannot send an empty message")
    require(len(content) <= 2000, "content is over 2000 characters")
    require(not (data["flags"] & V2 and (content or embeds)), "Components V2 excludes content and embeds")
    if embeds:
        texts = [(k, v) for e in walk(embeds) for k, v in e.items() if k in EMBED_LIMITS]
        require(len(embeds) <= 10, "too many embeds")
        require(all(len(e.get("fields", [])) <= 25 for e in embeds), "too many fields")
        require(all(len(v) <= EMBED_LIMITS[k] for k, v in texts), "an embed text is too long")
        require(sum(len(v) for _, v in texts) <= 6000, "embeds are over 6000 characters")
    if parts:
        ids = [c["custom_id"] for c in parts if "custom_id" in c]
        require(len(set(ids)) == len(ids), "a custom_id is repeated")
        require(all(len(i) <= 100 for i in ids), "a custom_id is too long")
        require(len(parts) <= 40, "too many components")
        require(all(len(c.get("label") or "") <= 80 for c in parts), "a label is too long")
        require(sum(len(c.get("content", "")) for c in parts) <= 4000, "texts are over 4000 characters")
    texts = [content, *(e.get("description", "") for e in embeds), *(c.get("content", "") for c in parts)]
    require(all(elements(text) <= 199 for text in texts), "the apps would stop showing a text part-way")


def validate_modal(modal: Json) -> None:
    require(1 <= len(modal["title"]) <= 45, "modal title is over 45 characters")
    require(1 <= len(modal["components"]) <= 5, "a modal holds one to five components")
    ids = [part["custom_id"] for part in walk(modal) if "custom_id" in part]
    require(len(set(ids)) == len(ids) and max(map(len, ids)) <= 100, "a custom_id is repeated or too long")
    for part in walk(modal["components"]):
        kind, options = part.get("type"), part.get("options", [])
        require(len(part.get("label") or "") <= (45 if kind else 100), f"{part.get('label')!r} is too long")
        require(len(part.get("description") or "") <= 100, f"{part.get('description')!r} is too long")
        require(len(part.get("content", "")) <= 4000, "a text is over 4000 characters")
        require(len(options) <= (10 if kind == CHECKBOX_GROUP else 25), "too many options")
        require(
            sum(bool(o.get("default")) for o in options) <= part.get("max_values", 1), "too many defaults"
        )
        require(part.get("min_values") != 0 or not part.get("required", True), "required, but may be empty")
        require(not part.get("disabled"), "a modal cannot hold a disabled component")
        require(len(part.get("value") or "") <= part.get("max_length", 100), "a value is too long")


def elements(text: str) -> int:
    """Emojis and markdown elements, of which Discord's apps show 199 in one text."""
    marked = re.findall(r"<\S+?>|\\.|`[^`]+`|\*\*(?=\S)|\*(?=\w)|\]\(|^#+ |^-# ", text, re.MULTILINE)
    return len(marked) + sum(unicodedata.category(char) == "So" for char in text if char > "\u2000")


def assert_displayable(texts: list[str]) -> None:
    assert max(map(elements, texts), default=0) <= 199, texts


def require(holds: bool, complaint: str) -> None:
    if not holds:
        raise ApiError(400, 50035, f"Invalid Form Body: {complaint}")

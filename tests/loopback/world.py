"""Everything the fake Discord knows, and the payloads that describe it."""

import itertools
import re
import time
from collections import defaultdict
from collections.abc import Iterable, MutableMapping
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from .messages import History, Message, Reply
from .protocol import (
    ACK_DEADLINE,
    APP,
    BOT_PERMISSIONS,
    DISCORD_EPOCH_MS,
    EPHEMERAL,
    LOADING,
    MEMBER_PERMISSIONS,
    OWNER,
    PERMISSIONS,
    PRIVILEGED_FLAGS,
    V2,
    Json,
    channel_id,
    validate,
)
from .roles import ADMIN_ROLE, BOT_ROLE, MEMBER_ROLE, GuildRoles

JOINED = "2020-01-01T00:00:00+00:00"
MENTION = re.compile(r"<@!?(\d+)>")


def _timestamp(when: datetime) -> float:
    if when.tzinfo is None or when.timestamp() * 1000 < DISCORD_EPOCH_MS:
        raise ValueError(f"{when!r} needs a time zone and a year from 2015, when Discord's ids begin")
    return when.timestamp()


class World:
    """Discord's state. It outlives any bot process."""

    def __init__(self, guilds: Iterable[int], retain: bool) -> None:
        self.guilds, self.retain = set(guilds), retain
        self.admins = {OWNER}
        self.bots = {APP}
        self.members: set[int] | None = None
        self.left: set[tuple[int, int]] = set()  # (guild, user)
        self.hushed: set[int] = set()  # users whose replies are forced to be ephemeral
        self.names: dict[int, str] = {}
        self.ack_deadline = ACK_DEADLINE
        self.reject_token = False
        self.disabled_intents: set[str] = set()
        self.shards = 1
        self.commands_only: set[int] = set()  # guilds that added the app without its bot
        self.upload_seconds = 0.0  # what a file adds to a first response's journey
        self.replies_obey_permissions = True  # Discord's docs leave this open
        self.port = self.intents = 0
        self.clock_offset = 0.0  # how far Discord's clock is ahead of the real one

        self.synced: dict[int | None, list[Json]] = {}  # None holds the global commands
        self.posts: list[Message] = []  # sent to a channel or DM, rather than as a reply
        self.welcomes: list[Message] = []
        self.requests: list[str] = []  # "METHOD /path"
        self.rejected: list[str] = []  # requests refused, injected faults aside
        self.request_count = self.post_count = 0

        store = dict if retain else WeakValueDictionary
        self.replies: MutableMapping[str, Reply] = store()  # by token
        self.messages: MutableMapping[str, Message] = store()  # by id
        self.nonces: MutableMapping[str, Message] = store()
        self.history: dict[str, History] = defaultdict(History)  # by channel id
        self.dms: dict[int, int] = {}  # channel id -> user id
        self.threads: dict[int, Json] = {}  # by id
        self._roles: dict[int, GuildRoles] = {}
        self._counter = itertools.count(1)

    def now(self) -> datetime:
        """Discord's time, which its ids and Date headers follow."""
        return datetime.fromtimestamp(time.time() + self.clock_offset, UTC)

    def shift_clock(self, now: datetime) -> None:
        self.clock_offset = _timestamp(now) - time.time()

    def snowflake(self, at: datetime | None = None) -> str:
        seconds = _timestamp(at) if at else time.time() + self.clock_offset
        return str((round(seconds * 1000) - DISCORD_EPOCH_MS) << 22 | next(self._counter) % (1 << 22))

    def roles(self, guild: int = 10) -> GuildRoles:
        if guild not in self._roles:
            self._roles[guild] = GuildRoles(guild)
        return self._roles[guild]

    def bot_permissions(self, guild: int | None) -> int:
        return self.roles(guild).bot.permissions if guild else BOT_PERMISSIONS

    def bot_can(self, guild: int | None, permission: str) -> bool:
        return bool(self.bot_permissions(guild) & PERMISSIONS[permission])

    def application_flags(self) -> int:
        return sum(flag for name, flag in PRIVILEGED_FLAGS.items() if name not in self.disabled_intents)

    def user_payload(self, user: int) -> Json:
        return {
            "id": str(user),
            "username": f"user{user}",
            "global_name": self.names.get(user),
            "discriminator": "0",
            "avatar": None,
            "bot": user in self.bots,
        }

    def member_payload(self, user: int, guild: int) -> Json:
        if user == APP:
            role, permissions = BOT_ROLE, self.bot_permissions(guild)
        elif user in self.admins:
            role, permissions = ADMIN_ROLE, BOT_PERMISSIONS
        else:
            role, permissions = MEMBER_ROLE, MEMBER_PERMISSIONS
        return {
            "user": self.user_payload(user),
            "roles": [str(role), *(str(r.id) for r in self.roles(guild).values() if user in r.holders)],
            "flags": 0,
            "joined_at": JOINED,
            "permissions": str(permissions),
        }

    def channel_payload(self, guild: int | None, user: int = 0) -> Json:
        """A guild's channel, or `user`'s DM or group DM. Opens the DM, so the bot may post there."""
        id = channel_id(guild, user)
        base = {"id": str(id), "name": "general", "position": 0}
        if guild:
            permissions = BOT_PERMISSIONS if user in self.admins else MEMBER_PERMISSIONS
            base["permission_overwrites"] = [
                r.overwrite() for r in self.roles(guild).values() if r.in_channel
            ]
            return base | {"type": 0, "guild_id": str(guild), "permissions": str(permissions)}
        if guild is None:
            self.dms[id] = user
        return base | {"type": 1 if guild is None else 3, "recipients": [self.user_payload(user)]}

    def threads_of(self, guild: int | None, *, archived: bool) -> list[Json]:
        here = (thread for thread in self.threads.values() if thread["guild_id"] == str(guild))
        return [thread for thread in here if thread["thread_metadata"]["archived"] == archived]

    def guild_payload(self, guild: int) -> Json:
        return {
            "id": str(guild),
            "name": f"guild{guild}",
            "owner_id": str(OWNER),
            "unavailable": False,
            "member_count": 1,
            "members": [self.member_payload(APP, guild)],
            "channels": [self.channel_payload(guild)],
            "threads": self.threads_of(guild, archived=False),
            "roles": [role.payload() for role in self.roles(guild).values()],
        }

    def message_payload(self, message: Message, content_intent: bool) -> Json:
        """Without the intent, a bot reads only DMs, its own messages and those that mention it."""
        data = message.data
        if message.reactions:
            emojis = [{"id": None, "name": name} for name in message.reactions]
            data = data | {"reactions": [{"emoji": e, "count": 1, "me": True} for e in emojis]}
        if content_intent or message.guild is None:
            return data
        involved = any(u["id"] == str(APP) for u in (data["author"], *data.get("mentions", ())))
        return data if involved else data | {"content": "", "components": [], "message_snapshots": []}

    def blank_message(self, guild: int | None, user: int, at: datetime | None = None) -> Message:
        data = {
            "id": self.snowflake(at),
            "channel_id": str(channel_id(guild, user)),
            "type": 0,
            "content": "",
            "author": self.user_payload(APP),
            "mentions": [],
            "flags": 0,
        }
        return Message(data, guild, user)

    def member_message(self, content: str, author: int, guild: int | None, at: datetime | None) -> Message:
        """Make a member's message; the caller adds it to the history."""
        message = self.blank_message(guild, author, at)
        mentions = [self.user_payload(int(id)) for id in dict.fromkeys(MENTION.findall(content))]
        message.data |= {"content": content, "author": self.user_payload(author), "mentions": mentions}
        self.messages[message.data["id"]] = message
        return message

    def bot_message(self, body: Json, files: dict[str, bytes], guild: int | None, user: int) -> Message:
        message = self.blank_message(guild, user)
        message.data["flags"] = (body.get("flags") or 0) & (EPHEMERAL | LOADING)
        self.edit(message, body, files)
        self.messages[message.data["id"]] = message
        self.publish(message)
        return message

    def reply_message(self, body: Json, files: dict[str, bytes], reply: Reply) -> Message:
        flags = (body.get("flags") or 0) | EPHEMERAL * (reply.user in self.hushed)
        return self.bot_message(body | {"flags": flags}, files, reply.guild, reply.user)

    def channel(self, guild: int = 10) -> list[Message]:
        """What everyone sees in the guild's channel, oldest first."""
        return list(self.history[str(channel_id(guild))])

    def publish(self, message: Message) -> None:
        if self.retain and not message.ephemeral:
            self.history[message.data["channel_id"]].add(message)

    def edit(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        """Apply `body` if the result is valid. No edit changes whether a message is ephemeral."""
        blank: Json = {"content": "", "embeds": [], "components": []}
        data = message.data | {k: body[k] or blank[k] for k in blank.keys() & body.keys()}
        data["flags"] = data["flags"] & (EPHEMERAL | V2) | (body.get("flags") or 0) & ~EPHEMERAL
        kept = {a.get("filename") for a in body["attachments"]} if "attachments" in body else message.files
        files = {name: blob for name, blob in message.files.items() if name in kept} | files
        validate(data, bool(files))
        data["attachments"] = [self._attachment(i, *file) for i, file in enumerate(files.items(), 1000)]
        message.data, message.files = data, files
        if body.keys() & {"content", "components", "allowed_mentions"}:
            message.allowed_mentions = body.get("allowed_mentions")
        return message

    def remove(self, message: Message) -> None:
        message.deleted = True
        if history := self.history.get(message.data["channel_id"]):
            history.discard(message)

    def _attachment(self, id: int, name: str, blob: bytes) -> Json:
        url = f"http://127.0.0.1:{self.port}/cdn/{name}"
        return {"id": str(id), "filename": name, "size": len(blob), "url": url, "proxy_url": url}

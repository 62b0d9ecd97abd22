"""What people can do in the fake Discord: use the bot, chat, and change its permissions."""

import abc
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from .commands import Catalogue, Command, modal_data, place, slash_data
from .gateway import Gateway, Session
from .messages import Message, NoReply, Reply
from .protocol import (
    APP,
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    MODAL_SUBMIT,
    V2,
    Json,
    bits,
    channel_id,
    walk,
)
from .rest_messages import DEFER_UPDATE
from .roles import Role
from .world import World


class People(World, abc.ABC):
    def __init__(self, guilds: Iterable[int], retain: bool) -> None:
        super().__init__(guilds, retain)
        self.quiet = 0.05  # a reply is final after this many seconds of silence
        self.timeout = 15.0
        self.locale = "en-US"
        self.private_thread = False
        self.gateway = Gateway(self)
        self._catalogue = Catalogue(self)

    @property
    @abc.abstractmethod
    def log(self) -> str: ...

    @abc.abstractmethod
    async def until(self, condition: Callable[[], object], what: str = "a condition") -> None: ...

    @property
    def commands(self) -> list[str]:
        return self._catalogue.names()

    async def slash(
        self,
        name: str,
        /,
        *,
        user: int = 1,
        guild: int | None = 10,
        options: Json | None = None,
        focused: str | None = None,
        **values: Any,
    ) -> Reply:
        """Run a command, or autocomplete `focused`. `options` holds names such as "user" that clash.

        A user option takes a user id, a role option a Role, and a channel option the id of its guild.
        """
        command = await self._command(name, guild)
        data = slash_data(self, name, command, values | (options or {}), guild, focused)
        return await self._interact(AUTOCOMPLETE if focused else COMMAND, data, user, guild)

    async def context_menu(
        self,
        name: str,
        message_content: str,
        author: int,
        *,
        user: int = 1,
        guild: int | None = 10,
        at: datetime | None = None,
        fields: Json | None = None,
    ) -> Reply:
        """Run a message command on a message that `author` wrote at `at`."""
        command = await self._command(name, guild)
        target = self.member_message(message_content, author, guild, at).data
        target |= fields or {}
        target["channel_id"] = str(channel_id(guild, user))
        data = command.head | {"target_id": target["id"], "resolved": {"messages": {target["id"]: target}}}
        return await self._interact(COMMAND, data, user, guild)

    async def click(self, on: Reply | Message, label: str, *, user: int | None = None) -> Reply:
        """Press the button with this label, or pick the select option with it."""
        user = user or on.user or 1
        for message in on.messages if isinstance(on, Reply) else [on]:
            if message.deleted or (message.ephemeral and user != message.user):
                continue
            for part in walk(message.data.get("components")):
                hits = [o for o in part.get("options", [part]) if o.get("label") == label]
                if hits and "custom_id" in part and not part.get("disabled"):
                    data = {"component_type": part["type"], "custom_id": part["custom_id"]}
                    data |= {"values": [hits[0]["value"]]} if "options" in part else {}
                    return await self._interact(COMPONENT, data, user, message.guild, message)
        raise ValueError(f"user {user} can see no enabled {label!r} in {on.text!r}")

    async def submit(self, shown: Reply, *texts: str, by_label: Json | None = None) -> Reply:
        """Fill the modal in `shown` (its text inputs in order, or any field by its label), and submit it."""
        assert shown.modal, f"no modal was shown: {shown.text!r}"
        data = modal_data(shown.modal, texts, by_label or {})
        return await self._interact(MODAL_SUBMIT, data, shown.user, shown.guild, shown.source)

    async def repeat(self, reply: Reply, *, fresh: bool = False) -> Reply:
        """Deliver the same interaction again, and wait until the bot has tried to answer it.

        A second ack is refused, so a bot that defers first never gets as far as its own check for
        repeats. `fresh` forgets the first ack, and returns the second answer as a new Reply.
        """
        if fresh:
            return await self._deliver(reply.event, reply.user, reply.guild, reply.source)
        reply.touched.clear()
        for session in await self._owners(reply.guild):
            await session.send("INTERACTION_CREATE", reply.event)
        await reply.activity(self.ack_deadline)
        await self._settle(reply)
        return reply

    async def say(
        self,
        content: str,
        *,
        author: int = 1,
        guild: int | None = 10,
        at: datetime | None = None,
        fields: Json | None = None,
    ) -> Message:
        """Post as a member. A bot that is offline misses the event, but finds it in the history."""
        message = self.member_message(content, author, guild, at)
        message.data |= fields or {}
        self.publish(message)
        await self.announce(message)
        return message

    async def announce(self, message: Message) -> None:
        """Tell the bot of a member's message, for the first time or again."""
        guild, author = message.guild, message.user
        if guild:
            extra = {"guild_id": str(guild), "member": self.member_payload(author, guild)}
        else:
            extra = {"channel_type": self.channel_payload(guild, author)["type"]}
        for session in self._listeners(guild):
            data = self.message_payload(message, session.has("message_content"))
            await session.send("MESSAGE_CREATE", data | extra)

    async def start_thread(
        self, guild: int = 10, *, archived: bool = False, parent: int | None = None
    ) -> Json:
        """Returns the `fields` that put a message in it."""
        id = self.snowflake()
        thread = self.threads[int(id)] = {
            "id": id,
            "type": 11,
            "name": "spoilers",
            "guild_id": str(guild),
            "parent_id": str(parent or channel_id(guild)),
            "owner_id": "1",
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": self._thread_metadata(archived=archived),
        }
        for session in [] if archived else self.gateway.owners(guild):
            await session.send("THREAD_CREATE", thread)
        return {"channel_id": id}

    def _thread_metadata(self, *, archived: bool) -> Json:
        return {
            "archived": archived,
            "auto_archive_duration": 60,
            "archive_timestamp": self.now().isoformat(),
        }

    def app_reply(self, text: str, player: int) -> Json:
        """The `fields` of an app's Components V2 answer to something that `player` did."""
        asked = {"id": self.snowflake(), "type": 2, "user": self.user_payload(player)}
        return {
            "flags": V2,
            "components": [{"type": 17, "components": [{"type": 10, "content": text}]}],
            "interaction_metadata": asked | {"authorizing_integration_owners": {}},
        }

    def forward(self, content: str = "", components: Iterable[Json] = ()) -> Json:
        """The `fields` of a forward, which names no author."""
        original = {"type": 0, "content": content, "components": list(components), "embeds": []}
        original |= {"attachments": [], "timestamp": self.now().isoformat(), "edited_timestamp": None}
        return {
            "message_reference": {"type": 1, "channel_id": "1", "message_id": self.snowflake()},
            "message_snapshots": [{"message": original}],
        }

    def seed_history(self, guild: int, messages: Iterable[tuple[int, str, datetime]]) -> list[Message]:
        """Store (author, content, time) rows, in any order, without telling the bot."""
        seeded = [self.member_message(content, author, guild, at) for author, content, at in messages]
        self.history[str(channel_id(guild))].extend(seeded)
        return seeded

    async def delete(self, message: Message) -> None:
        """Delete any message, as its author or a moderator would."""
        self.remove(message)
        data = {"id": message.data["id"], "channel_id": message.data["channel_id"]}
        data |= {"guild_id": str(message.guild)} if message.guild else {}
        for session in self._listeners(message.guild):
            await session.send("MESSAGE_DELETE", data)

    async def purge(self, guild: int = 10) -> None:
        """Empty the channel, as a moderator's bot would."""
        messages = self.channel(guild)
        for message in messages:
            self.remove(message)
        data = {"ids": [message.data["id"] for message in messages], "channel_id": str(channel_id(guild))}
        for session in self._listeners(guild):
            await session.send("MESSAGE_DELETE_BULK", data | {"guild_id": str(guild)})

    async def deny(self, guild: int, *permissions: str) -> None:
        """Take permissions, named as in discord.Permissions, from the bot. Denials add up."""
        await self.edit_role(
            self.roles(guild).bot, permissions=self.bot_permissions(guild) & ~bits(*permissions)
        )

    async def grant(self, guild: int, *permissions: str) -> None:
        """Undo `deny`."""
        await self.edit_role(
            self.roles(guild).bot, permissions=self.bot_permissions(guild) | bits(*permissions)
        )

    async def create_role(self, guild: int = 10, **fields: Any) -> Role:
        role = Role(guild, int(self.snowflake()), "new role")
        self.roles(guild)[role.id] = role
        await self._tell(guild, "GUILD_ROLE_CREATE", {"role": role.payload()})
        await self.edit_role(role, **fields)
        return role

    async def edit_role(self, role: Role, **fields: Any) -> None:
        vars(role).update(fields)
        if "in_channel" in fields:
            await self._tell(role.guild, "CHANNEL_UPDATE", self.channel_payload(role.guild))
        if fields.keys() - {"in_channel"}:
            await self._tell(role.guild, "GUILD_ROLE_UPDATE", {"role": role.payload()})

    async def delete_role(self, role: Role) -> None:
        del self.roles(role.guild)[role.id]
        await self._tell(role.guild, "GUILD_ROLE_DELETE", {"role_id": str(role.id)})

    async def _tell(self, guild: int, name: str, data: Json) -> None:
        for session in self.gateway.owners(guild):
            await session.send(name, data | {"guild_id": str(guild)})

    def _listeners(self, guild: int | None) -> list[Session]:
        if guild is not None and not (guild in self.guilds and self.bot_can(guild, "view_channel")):
            return []
        return [s for s in self.gateway.owners(guild) if s.has("guild_messages" if guild else "dm_messages")]

    async def _owners(self, guild: int | None) -> list[Session]:
        if sessions := self.gateway.owners(guild):
            return sessions
        try:
            await self.until(lambda: self.gateway.owners(guild), f"the shard of guild {guild}")
        except AssertionError as error:
            raise NoReply(*error.args) from None
        return self.gateway.owners(guild)

    async def _command(self, name: str, guild: int | None) -> Command:
        if command := self._catalogue.offered(name, guild):
            return command
        await self.until(lambda: name in self.commands, f"{name!r} to be synced")
        if command := self._catalogue.offered(name, guild):
            return command
        raise ValueError(f"{name!r} is not offered in guild={guild}")

    async def _interact(
        self, type: int, data: Json, user: int, guild: int | None, on: Message | None = None
    ) -> Reply:
        id, (context, user_install) = self.snowflake(), place(self, guild)
        event = {
            "id": id,
            "token": f"t{id}",
            "application_id": str(APP),
            "type": type,
            "version": 1,
            "data": data,
            "channel": self.channel_payload(guild, user),
            "context": context,
            "app_permissions": str(self.bot_permissions(guild)),
            "authorizing_integration_owners": {"1": str(user)} if user_install else {"0": str(guild or 0)},
            "attachment_size_limit": 10 << 20,
            "locale": self.locale,
        }
        if guild:
            event["guild_id"], event["member"] = str(guild), self.member_payload(user, guild)
        else:
            event["user"] = self.user_payload(user)
        if self.private_thread:
            event["channel"] |= {"id": self.snowflake(), "type": 12, "parent_id": event["channel"]["id"]}
            event["channel"] |= {"owner_id": str(user), "message_count": 0, "member_count": 1}
            event["channel"]["thread_metadata"] = self._thread_metadata(archived=False)
        if on:
            event["message"] = on.data
        return await self._deliver(event, user, guild, on)

    async def _deliver(self, event: Json, user: int, guild: int | None, on: Message | None) -> Reply:
        sessions = await self._owners(guild)
        reply = self.replies[event["token"]] = Reply(user, guild, event["type"], on, event)
        for session in sessions:
            await session.send("INTERACTION_CREATE", event)
        if not await reply.activity(self.ack_deadline):
            raise self._no_reply(f"not acknowledged within {self.ack_deadline:g} s")
        if reply.ack_type == DEFER_UPDATE:  # nothing is obliged to follow one
            await reply.activity(1.0)
        await self._settle(reply)
        return reply

    async def _settle(self, reply: Reply) -> None:
        while reply.original and reply.original.loading:
            if not await reply.activity(self.timeout):
                raise self._no_reply("deferred but never answered")
        while self.quiet and await reply.activity(self.quiet):
            pass

    def _no_reply(self, what: str) -> NoReply:
        return NoReply(f"{what}; rejected: {self.rejected[-3:]}\n{self.log[-3000:]}")

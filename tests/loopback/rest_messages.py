"""The REST routes that make, read and change messages: interaction responses and channels."""

import time
from typing import Any, NamedTuple

from .messages import Message
from .protocol import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    GUILD_CHANNELS,
    LOADING,
    MODAL_SUBMIT,
    TOKEN_LIFETIME,
    WELCOME,
    ApiError,
    Json,
    require,
    validate_modal,
)
from .world import World

SEND, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
CALLBACKS = {
    COMMAND: (SEND, DEFER, MODAL),
    COMPONENT: (SEND, DEFER, DEFER_UPDATE, UPDATE, MODAL),
    AUTOCOMPLETE: (CHOICES,),
    MODAL_SUBMIT: (SEND, DEFER, DEFER_UPDATE, UPDATE),
}


class Call(NamedTuple):
    method: str
    body: Any  # for a GET, the query
    files: dict[str, bytes]


def not_implemented() -> ApiError:
    return ApiError(404, 0, "not implemented by the fake Discord")


class MessageRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def callback(self, call: Call, id: str, token: str) -> Json:
        """An interaction's first response."""
        world, kind, data = self._world, call.body["type"], call.body.get("data") or {}
        reply = world.replies.get(token)
        if reply and reply.ack_type is not None:
            reply.touched.set()  # `repeat` waits for this attempt
            raise ApiError(400, 40060, "Interaction has already been acknowledged")
        delay = world.upload_seconds if call.files else 0
        if not reply or (latency := time.perf_counter() + delay - reply.sent_at) > world.ack_deadline:
            raise ApiError(404, 10062, "Unknown interaction")
        require(kind in CALLBACKS[reply.type], f"callback type {kind} for interaction type {reply.type}")
        require(len(data.get("choices", ())) <= 25, "over 25 choices")
        if kind == MODAL:
            validate_modal(data)
        if kind in (SEND, DEFER):
            body = data if kind == SEND else {"flags": (data.get("flags") or 0) | LOADING}
            reply.original = world.reply_message(body, call.files, reply)
        elif kind in (DEFER_UPDATE, UPDATE) and reply.source:
            reply.original = world.edit(reply.source, data, call.files)
        reply.modal, reply.choices = data if kind == MODAL else None, data.get("choices")
        reply.ack_type, reply.ack_latency = kind, latency
        reply.touched.set()

        interaction: Json = {"id": id, "type": reply.type}
        resource: Json = {"type": kind}
        if reply.original and kind != DEFER_UPDATE:
            interaction["response_message_id"] = reply.original.data["id"]
            interaction["response_message_loading"] = kind == DEFER
            interaction["response_message_ephemeral"] = reply.original.ephemeral
            if kind != DEFER:
                resource["message"] = reply.original.data
        return {"interaction": interaction, "resource": resource}

    def webhook(self, call: Call, token: str, message_id: str | None) -> Json | None:
        """A follow-up, or a change to one of an interaction's messages."""
        world = self._world
        reply = world.replies.get(token)
        if not reply and not world.retain:
            return self._change(call, self._stand_in(None, 0))
        if not reply or reply.ack_type is None or time.perf_counter() - reply.sent_at > TOKEN_LIFETIME:
            raise ApiError(404, 10015, "Unknown Webhook")
        if world.replies_obey_permissions:
            self._check_media(call, reply.guild)
        if message_id:
            message = reply.original if message_id == "@original" else world.messages.get(message_id)
            result = self._change(call, message)
        elif reply.original and reply.original.loading:
            result = world.edit(reply.original, call.body, call.files).data  # keeps the defer's visibility
        else:
            reply.followups.append(world.reply_message(call.body, call.files, reply))
            result = reply.followups[-1].data
        reply.touched.set()
        return result

    def channel(self, call: Call, channel: int, rest: list[str]) -> Any:
        world = self._world
        user = world.dms.get(channel, 0)
        guild = None if user else channel - GUILD_CHANNELS
        if thread := world.threads.get(channel):
            guild = int(thread["guild_id"])
        if not (user or (guild in world.guilds and world.bot_can(guild, "view_channel"))):
            raise ApiError(403, 50001, "Missing Access")
        match call.method, *rest:
            case ("GET",):
                return world.channel_payload(guild, user)
            case "POST", "messages":
                return self._post(call, guild, user)
            case "GET", "messages" if "around" not in call.body:
                return self._history(call.body, channel, guild)
            case "GET", "threads", "archived", "public":
                threads = world.threads_of(guild, archived=True)
                return {"threads": threads, "members": [], "has_more": False}
            case "GET", "messages", _ if not world.bot_can(guild, "read_message_history"):
                raise ApiError(403, 50001, "Missing Access")
            case _, "messages", id:
                self._check_media(call, guild)
                return self._change(call, self._find(id, channel, guild, user))
            case (("PUT" | "DELETE"), "messages", id, "reactions", emoji, "@me"):
                return self._react(call, _existing(self._find(id, channel, guild, user)), emoji)
        raise not_implemented()

    def _post(self, call: Call, guild: int | None, user: int) -> Json:
        world, nonce = self._world, str(call.body.get("nonce") or "")
        self._check(guild, "send_messages")
        self._check_media(call, guild)
        require(len(nonce) <= 25, "nonce is over 25 characters")
        # Discord forgets a nonce after some minutes; the fake never does.
        if call.body.get("enforce_nonce") and (earlier := world.nonces.get(nonce)):
            return earlier.data
        message = world.nonces[nonce] = world.bot_message(call.body, call.files, guild, user)
        if message.text.startswith(WELCOME):
            world.welcomes.append(message)
        else:
            world.post_count += 1
            world.posts += [message] * world.retain
        return message.data

    def _history(self, query: Json, channel: int, guild: int | None) -> list[Json]:
        limit = int(query.get("limit", 50))
        require(1 <= limit <= 100, "limit is not between 1 and 100")
        if not self._world.bot_can(guild, "read_message_history"):
            return []  # Discord gives no error here
        bounds = {key: int(query[key]) for key in ("before", "after") if key in query}
        return [self._show(m) for m in self._world.history[str(channel)].page(limit, **bounds)]

    def _react(self, call: Call, message: Message, emoji: str) -> None:
        if call.method == "DELETE":
            message.reactions = [e for e in message.reactions if e != emoji]
            return
        self._check(message.guild, "add_reactions")
        self._check(message.guild, "read_message_history")
        if emoji not in message.reactions:
            message.reactions.append(emoji)

    def _change(self, call: Call, found: Message | None) -> Json | None:
        message = _existing(found)
        if call.method == "DELETE":
            self._world.remove(message)
            return None
        if call.method != "GET":
            self._world.edit(message, call.body, call.files)
        return self._show(message)

    def _show(self, message: Message) -> Json:
        # Over REST it is the application's setting that counts, not what the bot identified with.
        return self._world.message_payload(message, "message_content" not in self._world.disabled_intents)

    def _find(self, id: str, channel: int, guild: int | None, user: int) -> Message | None:
        message = self._world.messages.get(id)
        if message is None:
            return None if self._world.retain else self._stand_in(guild, user)
        return message if message.data["channel_id"] == str(channel) and not message.ephemeral else None

    def _stand_in(self, guild: int | None, user: int) -> Message:
        """Takes the place of a message that was not retained, so the bot sees no error."""
        message = self._world.blank_message(guild, user)
        return self._world.edit(message, {"components": [{"type": 10, "content": "not retained"}]}, {})

    def _check_media(self, call: Call, guild: int | None) -> None:
        if call.files:
            self._check(guild, "attach_files")
        if call.body.get("embeds"):
            self._check(guild, "embed_links")

    def _check(self, guild: int | None, permission: str) -> None:
        if not self._world.bot_can(guild, permission):
            raise ApiError(403, 50013, "Missing Permissions")


def _existing(message: Message | None) -> Message:
    if message is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    return message

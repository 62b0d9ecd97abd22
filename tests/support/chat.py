"""Playing through simcord the way a person would describe it."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from unittest.mock import patch

import discord
from simcord import interactions

from guildle.client.bot import GuildleBot
from guildle.client.messages import title_of
from tests.loopback.protocol import WELCOME, assert_displayable
from tests.support import set_word


def parts_of(message):
    return [part for container in message.components for part in container.children]


def text_of(message):
    """As it reads, without the marks that make a title large and a footer small, or a command's id."""
    texts = [part.content for part in parts_of(message) if isinstance(part, discord.TextDisplay)]
    assert_displayable(texts)
    text = message.content or re.sub(r"(?m)^(###|-#) ", "", "\n".join(texts))
    return re.sub(r"<(/[\w -]+):\d+>", r"`\1`", text)


def buttons_of(message):
    rows = [part for part in (*message.components, *parts_of(message)) if isinstance(part, discord.ActionRow)]
    return {button.label: button for row in rows for button in row.children}


@dataclass
class Seen:
    """A message as it stood when one person saw it."""

    person: "Person"
    message: discord.Message

    def __post_init__(self):
        self.text = text_of(self.message)
        self.private = self.message.flags.ephemeral
        self.buttons = list(buttons_of(self.message))

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text}\n{self.buttons}"

    async def press(self, label, by=None):
        person = by or self.person
        return person.saw(await person.actor.click(self.message, label=label), self.message)

    async def open_form(self, label="Guess", by=None):
        person = by or self.person
        form = await person.actor.click(self.message, label=label)
        assert form.modal, person.saw(form, self.message)

        async def submit(text):
            return person.saw(await person.actor.submit_modal(form, {"text": text}), self.message)

        return submit

    async def type_in(self, label, text):
        return await (await self.open_form(label))(text)

    async def type(self, word, by=None):
        return await (await self.open_form(by=by))(word)


@dataclass
class Popup:
    """A form that a command or a button has opened."""

    person: "Person"
    result: object

    @property
    def fields(self):
        return {
            part["label"]: part["component"] for part in self.result.modal["components"] if "label" in part
        }

    def __getitem__(self, label):
        """What the field shows: its text, the labels that are chosen, or the chosen ids."""
        field = self.fields[label]
        if "options" in field:
            return [option["label"] for option in field["options"] if option.get("default")]
        return field.get("value") or [int(each["id"]) for each in field.get("default_values", ())] or None

    async def submit(self, changes=()):
        """Fields are named by their labels, and options too."""
        values = {}
        for label, field in self.fields.items():
            answer = dict(changes).get(label, self[label])
            if "options" in field:
                answer = [option["value"] for option in field["options"] if option["label"] in answer]
            if answer is not None and (label in dict(changes) or "default_values" not in field):
                values[field["custom_id"]] = answer
        return self.person.saw(await self.person.actor.submit_modal(self.result, values))


@dataclass
class Person:
    """Someone in one channel, or in their DM if there is none."""

    chat: "Chat"
    actor: object
    channel: object = None

    @property
    def id(self):
        return self.actor.id

    async def run(self, command, **options):
        where = [self.channel] if self.channel else []
        return self.saw(await self.actor.slash(*where, command, **options))

    async def server_settings(self):
        """Every one of them, as an admin sees on changing nothing."""
        shown = await self.run("wordle-admin setup")
        return await shown.submit() if isinstance(shown, Popup) else shown

    async def say(self, *messages):
        """In their DM. Returns the bot's latest message there."""
        for message in messages:
            await self.actor.send_dm(message)
        return self.see(self.dm_messages[-1])

    @property
    def dm_messages(self):
        """Those of the bot."""
        user = getattr(self.actor, "user", self.actor)
        return [message for message in user.dm_channel.history(viewer=user) if message.author.bot]

    async def guess(self, *words):
        for word in words:
            board = await self.run("wordle guess", word=word)
            assert board.private
        return board

    def saw(self, result, pressed=None):
        assert result.acknowledged
        if result.modal:
            return Popup(self, result)
        response = result.followups[-1] if result.followups else result.response
        message = response.message if response else pressed
        self.chat.shown.append((self.id, message))
        return Seen(self, message)

    def see(self, message):
        return Seen(self, message)

    def in_dm(self):
        return Person(self.chat, self.actor.user)

    def visiting(self, server, admin=False):
        return server.add(self.actor.user, admin)


class Server:
    def __init__(self, chat, name):
        self.chat = chat
        self.guild = chat.env.create_guild(name)
        self.channel = self.guild.create_text_channel("wordle")
        self._admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))

    def member(self, name, admin=False):
        return self.add(self.chat.env.create_user(name), admin)

    def add(self, user, admin):
        actor = self.guild.add_member(user, roles=[self._admins] if admin else [])
        return Person(self.chat, actor, self.channel)

    @property
    def posts(self):
        """The bot's public messages in the channel, but for its welcome."""
        return [message for message in self.all_posts if title_of(message) != WELCOME]

    @property
    def all_posts(self):
        return [
            message
            for message in self.channel.history()
            if message.author.bot and not message.flags.ephemeral
        ]


class Chat:
    """A simulated Discord whose clock starts at 2026-01-01 00:00 UTC."""

    def __init__(self, env, resources):
        self.env, self.resources = env, resources
        self.shown = []  # (viewer's id, message), for every answer
        self.server = self.new_server("Home")
        self.member = self.server.member

    def new_server(self, name):
        return Server(self, name)

    async def set_word(self, word, day="2026-01-01", language="en"):
        await set_word(self.resources.database, day, word, language)

    async def wait_until(self, when):
        await self.env.advance_time((datetime.fromisoformat(when) - self.env.now()).total_seconds())

    @contextmanager
    def locales(self):
        """A dictionary to fill with the Discord language of a person's or a server's id."""
        chosen, build = {}, interactions.base_payload

        def localised(*args, **kwargs):
            record, payload = build(*args, **kwargs)
            payload["locale"] = chosen.get(kwargs["user_id"], "en-US")
            if server_id := kwargs["guild_id"]:
                payload["guild_locale"] = chosen.get(server_id, "en-US")
            return record, payload

        with patch.object(interactions, "base_payload", localised):
            yield chosen

    async def restart(self):
        await self.env.restart_bot(GuildleBot(self.resources, shard_count=1))

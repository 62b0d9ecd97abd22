"""simcord's chat page, made to behave more like Discord.

It overrides private methods, which is why pyproject.toml pins simcord's exact version.
"""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import discord
from simcord import OptionError, UserHandle
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page

from guildle.demo.showroom import Showroom
from guildle.demo.typed import read_command
from guildle.demo.web import WebServer
from guildle.game.errors import Failure

_TICK_SECONDS = 5


class ChatPage(Preview):
    def __init__(self, showroom: Showroom, port: int | None = None) -> None:
        super().__init__(
            showroom.env,
            showroom.channel,
            tuple(showroom.members.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone=showroom.resources.default_zone.key,
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self._server = WebServer(self, port or 0)
        self._explicit_assets = showroom.tiles  # type: ignore[assignment]  # assets= would draw them all
        self._showroom = showroom
        self._turn = asyncio.Lock()  # simcord does one thing at a time

    async def keep_time(self, until: asyncio.Event) -> None:
        """While nobody is doing anything, rate the past and show what the bot posts."""
        while not until.is_set():
            async with self._turn:
                events = len(self.env.backend.transcript)
                await self._showroom.clock.catch_up()
                if len(self.env.backend.transcript) > events:
                    await self.refresh()
                if await self._showroom.rate_a_past_day():
                    continue
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), _TICK_SECONDS)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            await self._showroom.clock.catch_up()
            await self._showroom.clock.pass_next_timer()
            self._advance_presentation_time()
            with self._in_channel_of(self._pages.get(context_id or "")):
                receipt = await super()._action(context_id, body)
            # simcord tells only the tab that acted.
            if not receipt["rejected"] and body["kind"] in ("click", "modal_submit"):
                for other in [page for page in self._pages.values() if page.id != context_id]:
                    self._publish(other)
            return receipt

    @contextmanager
    def _in_channel_of(self, page: _Page | None) -> Iterator[None]:
        """simcord expects every tab to show one channel, and here a tab can show its member's DM."""
        if page and isinstance(page.viewer, UserHandle):
            self.channel = page.viewer.dm_channel
        try:
            yield
        finally:
            self.channel = self._showroom.channel

    def _move(self, page: _Page, *, to_dm: bool) -> None:
        member = self._viewer(page.viewer.id)
        self.channel = member.user.dm_channel if to_dm else self._showroom.channel
        page.viewer, page.channel_id = member.user if to_dm else member, self.channel.id
        page.target_id, page.window_end_id = self._initial_target(page.viewer, page.channel_id), None

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **options: Any) -> Any:
        """Tiles are our own, so they need not queue to be checked in another process."""
        _, record, image = self._authorized_asset(context_id, asset_id)
        if record.source and record.source[0] == "emoji":
            return "image/png", image, record.filename
        return await super()._prepare_asset(context_id, asset_id, **options)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        page = super()._open_page(viewer_id, target_id)
        # At the end of the channel, and not where it ended when the demo began.
        page.target_id, page.window_end_id = self._initial_target(page.viewer, page.channel_id), None
        self._publish(page, reason="initial")
        return page

    def _initial_target(self, viewer: Any, channel_id: int) -> int | None:
        messages = self.env.backend.messages.get(channel_id, {}).values()
        return max((message.id for message in messages if message.visible_to(viewer.id)), default=None)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind == "refresh" and body.get("next_day"):
            return lambda action, cursor: self._next_day(page, action, cursor)
        if kind == "viewer" or (kind == "refresh" and "dm" in body):
            self._move(page, to_dm=bool(body.get("dm")))
        if kind == "send_message" and (text := str(body.get("content")).strip()).startswith("/"):
            try:
                return super()._prepare_action(page, "run_command", self._command(page, text))
            except (Failure, OptionError) as error:
                why = str(error)
                return lambda action, cursor: self._refuse(page, action, cursor, why)
        return super()._prepare_action(page, kind, body)

    def _finish_action(self, page: _Page, action: _Action, *args: Any, **options: Any) -> dict[str, Any]:
        """The page scrolls to its target, so that becomes the reply, or a post that a command led to."""
        receipt = super()._finish_action(page, action, *args, **options)
        replies = {outcome.get("messageId") for outcome in action.outcomes}
        if shown := [number for number in self._message_ids() if str(number) in replies]:
            newest = self._initial_target(page.viewer, page.channel_id)
            typed = action.kind in ("send_message", "run_command")
            page.target_id, page.window_end_id = newest if typed else max(shown), None
        return receipt

    def _command(self, page: _Page, text: str) -> dict[str, Any]:
        ids = {name.lower(): member.id for name, member in self._showroom.members.items()}
        ids[str(self._showroom.channel.name)] = self._showroom.channel.id
        ids[self._showroom.role.name.lower()] = self._showroom.role.id
        command, options = read_command(text, page.command_catalog["entries"], ids)
        return {
            "command_id": command["commandId"],
            "path": command["path"],
            "schema_fingerprint": command["schemaFingerprint"],
            "options": options,
        }

    async def _refuse(self, page: _Page, action: _Action, cursor: int, why: str) -> dict[str, Any]:
        """In private, since a mistyped command may hold a guess."""
        backend = self.env.backend
        notice = backend.create_message(
            self.channel.id,
            backend.bot_user.id,
            discord.utils.escape_markdown(why),
            flags=discord.MessageFlags(ephemeral=True).value,
            interaction_metadata={"user": {"id": str(page.viewer.id)}},
            broadcast=False,
        )
        return self._show(page, action, cursor, [notice.id])

    async def _next_day(self, page: _Page, action: _Action, cursor: int) -> dict[str, Any]:
        before = self._message_ids()
        await self._showroom.next_day()
        self._advance_presentation_time()
        return self._show(page, action, cursor, sorted(self._message_ids() - before)[:1])

    def _show(self, page: _Page, action: _Action, cursor: int, message_ids: list[int]) -> dict[str, Any]:
        action.outcomes = [{"kind": "message", "messageId": str(number)} for number in message_ids]
        receipt = self._finish_action(page, action, "settled", cursor)
        self._publish_message_pages()
        return receipt

    def _message_ids(self) -> set[int]:
        return set(self.env.backend.messages.get(self.channel.id, ()))

"""The application's own emojis, through Discord's REST API."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from guildle.client.errors import UNDELIVERABLE
from guildle.game.errors import Failure


class ApplicationEmojis:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def ids_by_name(self) -> dict[str, int]:
        with _refusing("list the application's emojis"):
            return {emoji.name: emoji.id for emoji in await self._client.fetch_application_emojis()}

    async def create(self, name: str, png: bytes) -> None:
        with _refusing("take an emoji"):
            await self._client.create_application_emoji(name=name, image=png)


@contextmanager
def _refusing(request: str) -> Iterator[None]:
    try:
        yield
    except UNDELIVERABLE as error:
        raise Failure(f"Discord did not {request} ({str(error) or type(error).__name__}).") from error

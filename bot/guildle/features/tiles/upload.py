"""Finding the tiles among the application's emojis, and uploading the rest.

Discord's list is the only record, so any process can carry on from any other. Nothing is ever deleted:
old messages, and a process of another version, still show the tiles of an earlier edition.
"""

import asyncio
import random
from dataclasses import dataclass
from typing import Protocol

from guildle.game.errors import Failure
from guildle.render.pictures.tiles import edition, tile_png
from guildle.render.tiles import ALL_TILES, Tile

EMOJI_LIMIT = 2000


class Emojis(Protocol):
    """Both raise ``Failure`` when Discord refuses or cannot be reached."""

    async def ids_by_name(self) -> dict[str, int]: ...

    async def create(self, name: str, png: bytes) -> None: ...


@dataclass(frozen=True)
class Stock:
    markup: dict[str, str]
    missing: list[Tile]
    room: int

    def check_room(self) -> None:
        if (short := len(self.missing) - self.room) > 0:
            raise Failure(
                f"An application can have {EMOJI_LIMIT:,} emojis, which is {short} too few for the tiles. "
                f"Delete some in the Developer Portal, under Emojis, but none that end in _{edition()}."
            )


def emoji_name(tile: Tile) -> str:
    return f"{tile.name}_{edition()}"


async def take_stock(emojis: Emojis) -> Stock:
    ids = await emojis.ids_by_name()
    names = {tile: emoji_name(tile) for tile in ALL_TILES}
    return Stock(
        {tile.name: f"<:{name}:{ids[name]}>" for tile, name in names.items() if name in ids},
        [tile for tile, name in names.items() if name not in ids],
        EMOJI_LIMIT - len(ids),
    )


async def upload(emojis: Emojis, stock: Stock) -> Stock:
    """Returns a stock with nothing missing."""
    stock.check_room()
    # Each process takes its own order, or they would all reach for the same tile every time.
    waiting = random.sample(stock.missing, len(stock.missing))
    while waiting:
        tile = waiting.pop()
        try:
            await emojis.create(emoji_name(tile), await asyncio.to_thread(tile_png, tile))
        except Failure:
            missing = (await take_stock(emojis)).missing
            if tile in missing:  # otherwise another process was first, or only the answer was lost
                raise
            waiting = [other for other in waiting if other in missing]
    stock = await take_stock(emojis)
    if stock.missing:
        raise Failure(f"Discord does not list {len(stock.missing)} of the tiles after the upload.")
    return stock

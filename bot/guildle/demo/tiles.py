"""The letter tiles, as emojis that the application already has. simcord keeps no uploaded image."""

from collections.abc import Iterator, Mapping
from functools import cache

import simcord
from simcord.backend.cdn import CDN_BASE

from guildle.features.tiles.upload import emoji_name
from guildle.render.pictures.tiles import tile_png
from guildle.render.tiles import ALL_TILES

_drawn = cache(tile_png)


class TileImages(Mapping[str, tuple[str, bytes]]):
    """File names and images by address. Each is drawn when first shown, so that the demo starts sooner."""

    def __init__(self, env: simcord.Env) -> None:
        self._tiles = {
            f"{CDN_BASE}/emojis/{env.backend.create_application_emoji(emoji_name(tile)).id}.png": tile
            for tile in ALL_TILES
        }

    def __getitem__(self, address: str) -> tuple[str, bytes]:
        tile = self._tiles[address]
        return f"{tile.name}.png", _drawn(tile)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

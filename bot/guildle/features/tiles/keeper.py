"""Keeping ``resources.tiles`` either complete or empty."""

import logging

from guildle.features.tiles.upload import Emojis, take_stock, upload
from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Failure
from guildle.services.resources import Resources

log = logging.getLogger(__name__)

JOB = "tiles"


class TileKeeper:
    def __init__(self, resources: Resources, emojis: Emojis) -> None:
        self._resources = resources
        self._emojis = emojis
        self._due = 0
        self._back_off = 0

    async def keep(self, *, may_upload: bool) -> int | None:
        """Returns when to look again. Waking it sooner, as every reconnection does, asks Discord nothing."""
        if self._resources.now() < self._due:
            return self._due
        try:
            if not await self._refresh(may_upload):
                return None
            self._back_off = 0
        except Exception as error:
            self._resources.tiles.clear()
            if not self._back_off:
                log.warning(
                    "Boards are plain until Discord has the letter tiles. The bot will keep trying. %s",
                    error,
                    exc_info=not isinstance(error, Failure),
                )
            self._back_off = min(2 * self._back_off or MINUTE, HOUR)
        self._due = self._resources.now() + (self._back_off or HOUR)
        return self._due

    async def _refresh(self, may_upload: bool) -> bool:
        stock = await take_stock(self._emojis)
        if stock.missing:
            self._resources.tiles.clear()
            if not may_upload:
                return False
            if not self._back_off:
                log.info("Uploading letter tiles: %d to go. Boards are plain until then", len(stock.missing))
            stock = await upload(self._emojis, stock)
            log.info("Uploaded the letter tiles")
        self._resources.tiles.update(stock.markup)
        return True

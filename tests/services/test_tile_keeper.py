import asyncio
from types import SimpleNamespace

import pytest

from guildle.features.tiles import upload
from guildle.features.tiles.keeper import TileKeeper
from guildle.game.calendar import DAY, HOUR, MINUTE
from guildle.game.errors import Refusal
from guildle.render.tiles import ALL_TILES, EMPTY


class Emojis:
    def __init__(self):
        self.ids = {}
        self.listings = self.uploads = 0
        self.error = None

    async def ids_by_name(self):
        self.listings += 1
        return dict(self.ids)

    async def create(self, name, png):
        self.uploads += 1
        if self.error or name in self.ids:
            raise self.error or Refusal("Taken.")
        self.ids[name] = self.uploads


class Process:
    def __init__(self, emojis):
        self.time, self.tiles = 10 * DAY, {}
        self.keeper = TileKeeper(SimpleNamespace(tiles=self.tiles, now=lambda: self.time), emojis)

    async def after(self, seconds=0):
        """Returns how long it then wants to sleep."""
        self.time += seconds
        return await self.keeper.keep(may_upload=True) - self.time


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    tiles = []
    monkeypatch.setattr(upload, "tile_png", tiles.append)
    return tiles


@pytest.fixture
def emojis():
    return Emojis()


async def test_a_deleted_tile_is_noticed_hourly_and_no_sooner(emojis, drawn):
    bot = Process(emojis)
    assert await bot.after() == HOUR
    emojis.listings, name = 0, upload.emoji_name(EMPTY)
    del emojis.ids[name], drawn[:]
    assert await bot.after(HOUR - 1) == 1 and emojis.listings == 0
    await bot.after(1)
    assert drawn == [EMPTY] and bot.tiles["empty"] == f"<:{name}:{emojis.ids[name]}>"


async def test_before_it_may_upload_it_has_all_tiles_or_none(emojis, drawn):
    await Process(emojis).after()
    drawn.clear()
    bot = Process(emojis)
    await bot.keeper.keep(may_upload=False)
    assert len(bot.tiles) == len(ALL_TILES)
    emojis.ids.popitem()
    bot.time += HOUR
    await bot.keeper.keep(may_upload=False)
    assert not bot.tiles and not drawn


@pytest.mark.parametrize("error", [Refusal("No."), OSError("A font is gone.")])
async def test_failures_back_off_with_one_warning(emojis, caplog, error):
    bot, emojis.error, sleeps = Process(emojis), error, [0]
    for _ in range(8):
        sleeps.append(await bot.after(sleeps[-1]))
    assert sleeps[1:] == [minutes * MINUTE for minutes in (1, 2, 4, 8, 16, 32, 60, 60)]
    [warning] = [record for record in caplog.records if record.levelname == "WARNING"]
    assert str(error) in warning.message and not bot.tiles and emojis.uploads == 8
    emojis.error = None
    await bot.after(HOUR)
    assert len(bot.tiles) == len(ALL_TILES)


async def test_processes_that_start_together_agree(emojis):
    bots = [Process(emojis) for _ in range(3)]
    await asyncio.gather(*(bot.after() for bot in bots))
    assert bots[0].tiles == bots[1].tiles == bots[2].tiles and len(bots[0].tiles) == len(ALL_TILES)
    assert emojis.uploads < 2 * len(ALL_TILES)


async def test_two_editions_live_side_by_side(emojis, monkeypatch):
    bots = {"old": Process(emojis), "new": Process(emojis)}
    for suffix, bot in [*bots.items()] * 3:
        monkeypatch.setattr(upload, "edition", lambda suffix=suffix: suffix)
        await bot.after(HOUR)
        assert bot.tiles["a_green"].startswith(f"<:a_green_{suffix}:")
    assert emojis.uploads == len(emojis.ids) == 2 * len(ALL_TILES)

import asyncio
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from guildle.client.screens import Screens
from guildle.features.play import service as play
from guildle.features.reviews import ratings
from guildle.services import rush


@pytest.fixture
async def crowded(world, monkeypatch):
    """A rush, which lasts until the test calls this."""
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(rush, "time", clock)
    monkeypatch.setattr(rush, "LULL_SECONDS", 0.01)
    await world.set_word("crane")
    for player in range(rush.CROWD):
        await play.guess(world.request(player + 1), "slate")
    assert not world.resources.rush.on, "one at a time is no rush"
    await asyncio.gather(*(play.guess(world.request(player + 1), "crane") for player in range(rush.CROWD)))
    assert world.resources.rush.on
    return lambda: setattr(clock, "monotonic", lambda: 1)


@dataclass
class Interaction:
    id: int
    token: str
    deleted: list
    user = SimpleNamespace(id=1)

    async def delete_original_response(self):
        self.deleted.append(self.token)


async def test_old_boards_are_deleted_only_once_the_rush_is_over(world, crowded):
    screens, deleted = Screens(world.resources.rush), []
    noting = asyncio.gather(
        *(screens.note_board(Interaction(n, f"t{n}", deleted), n, alone=True) for n in range(40))
    )
    await asyncio.sleep(0.05)
    assert deleted == []
    crowded()
    await noting
    assert sorted(deleted) == sorted(f"t{n}" for n in range(39))


async def test_games_are_still_rated_in_a_rush_that_never_ends(world, crowded, monkeypatch):
    monkeypatch.setattr(ratings, "_PAUSE", 0)
    await ratings.rate_some(world.resources)
    assert await world.database.reader.run("SELECT 1 FROM games WHERE skill > 0")

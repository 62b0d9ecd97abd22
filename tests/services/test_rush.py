import asyncio
from contextlib import ExitStack
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from guildle.client import screens
from guildle.features.play import service as play
from guildle.features.reviews import ratings
from guildle.services import rush
from guildle.services.workers import Lane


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
    boards, deleted = screens.Screens(world.resources.rush), []
    noting = asyncio.gather(
        *(boards.note_board(Interaction(n, f"t{n}", deleted), n, alone=True) for n in range(40))
    )
    await asyncio.sleep(0.05)
    assert deleted == []
    crowded()
    await noting
    assert sorted(deleted) == sorted(f"t{n}" for n in range(39))


async def note_in_turn(boards, interaction, message_id):
    noting = asyncio.create_task(boards.note_board(interaction, message_id, alone=True))
    await asyncio.sleep(0)
    return noting


async def test_a_board_whose_token_expired_during_a_rush_is_left_alone(world, crowded, monkeypatch):
    minutes, deleted, noting = 0, [], []
    monkeypatch.setattr(screens, "time", SimpleNamespace(monotonic=lambda: minutes * 60))
    boards = screens.Screens(world.resources.rush)
    for minutes in (0, 10, 11):
        noting.append(await note_in_turn(boards, Interaction(minutes, f"at {minutes}", deleted), minutes))
    minutes = 16
    crowded()
    await asyncio.gather(*noting)
    assert deleted == ["at 10"]


async def test_an_old_board_that_is_played_on_again_during_a_rush_stays(world, crowded):
    boards, deleted, noting = screens.Screens(world.resources.rush), [], []
    for turn, message in enumerate([7, 8, 7]):
        noting.append(await note_in_turn(boards, Interaction(turn, f"message {message}", deleted), message))
    crowded()
    await asyncio.gather(*noting)
    assert deleted == ["message 8"]


async def test_one_player_alone_is_no_rush(world):
    await asyncio.gather(*(play.open_daily(world.request()) for _ in range(2 * rush.CROWD)))
    assert not world.resources.rush.on


def test_a_crowd_that_stays_is_no_longer_a_rush(monkeypatch):
    now, crowd, seen = 0, rush.Rush(), []
    monkeypatch.setattr(rush, "time", SimpleNamespace(monotonic=lambda: now))
    for now in [*(half / 2 for half in range(80)), 50]:
        with ExitStack() as players:
            for player in range(rush.CROWD):
                players.enter_context(crowd.joined_by(player))
        seen += [now] if crowd.on else []
    assert seen[-2:] == [29.5, 50]


async def test_games_are_still_rated_beside_hints_that_never_end(world, monkeypatch):
    monkeypatch.setattr(ratings, "_PAUSE", 0)
    monkeypatch.setattr(Lane, "idle", False)
    await world.set_word("crane")
    for word in "slate", "crane":
        await play.guess(world.request(), word)
    await ratings.rate_some(world.resources)
    assert await world.database.reader.run("SELECT 1 FROM games WHERE skill > 0")


async def test_games_are_still_rated_in_a_rush_that_never_ends(world, crowded, monkeypatch):
    monkeypatch.setattr(ratings, "_PAUSE", 0)
    await ratings.rate_some(world.resources)
    assert await world.database.reader.run("SELECT 1 FROM games WHERE skill > 0")

import asyncio
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from guildle.features.hints import service as hints
from guildle.features.play import practice
from guildle.features.play import service as play
from guildle.features.privacy import service as privacy
from guildle.render.text import explained
from guildle.services.workers import SHARE, Lane, Workers
from guildle.solver.hints import HintKind
from tests.support import eventually, refused


async def test_past_their_share_a_player_is_told_to_try_again_and_nobody_else_is():
    with closing(Workers(ThreadPoolExecutor)) as workers:
        flood = [workers.searches.run(1, abs, -1) for _ in range(64)]
        *flooded, other = await asyncio.gather(
            *flood, workers.searches.run(2, abs, -2), return_exceptions=True
        )
        assert (flooded[:SHARE], other) == ([1] * SHARE, 2)
        assert all("try again" in explained(refusal) for refusal in flooded[SHARE:])
        assert await workers.searches.run(1, abs, -3) == 3


async def test_players_are_served_in_turn():
    served = []
    with closing(Lane(ThreadPoolExecutor, workers=1, owners=9)) as lane:
        await asyncio.gather(*(lane.run(owner, served.append, owner) for owner in (1, 1, 1, 2, 2, 3)))
    assert served[:3] == [1, 2, 3]


async def test_a_cheap_hint_does_not_wait_behind_searches(world):
    release, searches = threading.Event(), world.resources.workers.searches
    stuck = asyncio.gather(*(searches.run(owner, release.wait) for owner in range(1, 9)))
    try:
        assert (await hints.for_game(world.request(), HintKind.count)).hint.remaining > 2000
    finally:
        release.set()
        await stuck


async def test_a_killed_worker_is_replaced():
    with closing(Workers()) as workers:
        first = await workers.quick.run(1, os.getpid)
        os.kill(first, signal.SIGKILL)
        assert await workers.quick.run(1, os.getpid) not in (first, os.getpid())


@pytest.mark.parametrize("finish", [lambda late: hints.for_game(late, HintKind.best), play.open_daily])
async def test_work_that_began_before_a_deletion_stores_nothing_after_it(world, finish):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    late = world.request()
    await privacy.delete_player(world.request())
    with refused("deleted meanwhile"):
        await finish(late)
    assert not await world.database.reader.run("SELECT 1 FROM players")
    assert (await practice.practise(world.request())).game.live


async def test_a_hint_in_flight_does_not_undo_a_deletion(world):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    release, searches = threading.Event(), world.resources.workers.searches
    ahead = asyncio.create_task(searches.run(1, release.wait))
    hint = asyncio.create_task(hints.for_game(world.request(), HintKind.best))
    await eventually(world.database, "SELECT 1 FROM players WHERE last_move_id > (SELECT id FROM games)")
    await privacy.delete_player(world.request())
    release.set()
    with refused("deleted meanwhile"):
        await asyncio.gather(ahead, hint)
    assert not await world.database.reader.run("SELECT 1 FROM players")


async def test_a_hint_that_was_not_given_costs_nothing(world):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    world.resources = replace(world.resources, workers=Workers(ThreadPoolExecutor, owners=0))
    with refused("busy"):
        await hints.for_game(world.request(), HintKind.best)
    assert (await play.open_daily(world.request())).game.hints == 0


async def test_a_hint_says_it_cost_a_point_only_if_it_did(world):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    both = await asyncio.gather(*(hints.for_game(world.request(), HintKind.words) for _ in range(2)))
    assert sum(hint.paid for hint in both) == (await play.open_daily(world.request())).game.hints == 1

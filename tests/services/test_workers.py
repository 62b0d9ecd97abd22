import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from guildle.features.hints import service as hints
from guildle.features.play import service as play
from guildle.render.refusals import refusal_text
from guildle.services.workers import Workers
from guildle.solver.hints import HintKind
from tests.support import refused


async def test_past_the_queue_limit_a_player_is_told_to_try_again():
    with closing(Workers(ThreadPoolExecutor, limit=2)) as workers:
        *done, refusal = await asyncio.gather(
            *(workers.run(abs, -1) for _ in range(3)), return_exceptions=True
        )
        assert done == [1, 1]
        assert "try again" in refusal_text(refusal)
        assert await workers.run(abs, -2) == 2


async def test_a_killed_worker_is_replaced():
    with closing(Workers()) as workers:
        first = await workers.run(os.getpid)
        os.kill(first, signal.SIGKILL)
        assert await workers.run(os.getpid) not in (first, os.getpid())


async def test_a_hint_that_was_not_given_costs_nothing(world):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    world.resources = replace(world.resources, workers=Workers(ThreadPoolExecutor, limit=0))
    with refused("busy"):
        await hints.for_game(world.request(), HintKind.best)
    assert (await play.open_daily(world.request())).game.hints == 0


async def test_a_hint_says_it_cost_a_point_only_if_it_did(world):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    both = await asyncio.gather(*(hints.for_game(world.request(), HintKind.words) for _ in range(2)))
    assert sum(hint.charged for hint in both) == (await play.open_daily(world.request())).game.hints == 1

"""Working out a finished game's skill and luck, once."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from guildle.game.game import Game
from guildle.services.resources import Resources
from guildle.services.workers import NOBODY
from guildle.solver.review import review, start_of
from guildle.storage import games

JOB = "ratings"

_BATCH = 4  # few, since a hint that arrives meanwhile waits for them
_PAUSE = 2  # seconds, while players are waiting for the solver


async def rate_some(resources: Resources) -> int | None:
    """The latest daily games first, and past ones as time allows. Returns when to go on."""
    if not resources.workers.searches.idle:
        await asyncio.sleep(_PAUSE)
    due = await games.unrated(resources.db, resources.now(), _BATCH)
    return resources.now() if await rated(resources, NOBODY, due) else None


async def rated(resources: Resources, asker_id: int, finished: Sequence[Game]) -> list[Game]:
    """The games with their ratings. Any that lack one are rated now, and it is stored."""
    fresh: dict[int, Game] = {}
    if unrated := [game for game in finished if not game.rated]:
        fresh = await resources.workers.searches.run(asker_id, _rate_all, unrated)
        async with resources.transaction() as tx:
            for game_id in sorted(fresh):
                await games.save_rating(tx, fresh[game_id])
    return [fresh.get(game.id, game) for game in finished]


def _rate_all(played: Sequence[Game]) -> dict[int, Game]:
    return {game.id: replace(game, rated=True, **_rating(game)) for game in played}


def _rating(game: Game) -> dict[str, Any]:
    if not (game.guesses and game.is_classic):
        return {}
    judged = review(start_of(game), game.clues, game.hints)
    return {"skill": judged.skill, "luck": judged.luck}

"""Working out each daily game's skill and luck, in the background."""

import asyncio
from collections.abc import Sequence

from guildle.game.game import Game
from guildle.services.resources import Resources
from guildle.services.workers import NOBODY
from guildle.solver.review import review, start_of
from guildle.storage import games

_BATCH = 4  # few, since a hint that arrives meanwhile waits for them
_PAUSE = 2  # seconds, while people are waiting for the worker or the database

Rating = tuple[int | None, int | None]  # skill and luck


async def rate_some(resources: Resources) -> int | None:
    """The latest games first, and past ones as time allows. Returns when to go on."""
    if resources.rush.on or not resources.workers.searches.idle:
        await asyncio.sleep(_PAUSE)
    if not (due := await games.unrated(resources.database.reader, resources.now(), _BATCH)):
        return None
    ratings = await resources.workers.searches.run(NOBODY, rate_all, due)
    async with resources.transaction() as tx:
        for game, rating in zip(due, ratings, strict=True):
            await games.rate(tx, game.id, *rating)
    return resources.now()


def rate_all(played: Sequence[Game]) -> list[Rating]:
    return [_rating(game) for game in played]


def can_judge(game: Game) -> bool:
    """Not if one of its words has since left the list."""
    return all(word in game.words for word in (game.secret, *game.guesses))


def _rating(game: Game) -> Rating:
    if not (game.guesses and can_judge(game)):
        return None, None
    judged = review(start_of(game), game.clues)
    return judged.skill, judged.luck

"""What help costs. It is never charged unless the player has seen the price."""

from collections.abc import Sequence

from guildle.features.hints.results import Price
from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.game.kinds import Attempt
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.storage import challenges, games, servers


async def price_of(session: Session, helped: Sequence[Game]) -> Price:
    return max([await _price(session, game) for game in helped], default=Price.FREE)


def games_helped(session: Session, clues: Sequence[Clue]) -> list[Game]:
    """The live games that rows "from elsewhere" really belong to."""
    return [game for game in session.live_games if game.scored and set(game.clues) & set(clues)]


async def charge(request: Request, helped: Sequence[Game]) -> Price:
    """Runs once the help is ready, so that help which failed costs nothing."""
    turn_asked = {game.id: game.turns for game in helped if game.hint_costs}
    paid = Price.FREE
    if turn_asked:
        async with open_session(request) as session:
            for game in session.live_games:
                if (hinted := game.take_hint(turn_asked.get(game.id, 0))) != game:
                    paid = max(paid, await _price(session, game))
                    await games.save(session.tx, hinted)
    return paid


async def _price(session: Session, game: Game) -> Price:
    if not (game.scored and game.hint_costs):
        return Price.FREE
    return Price.EVERYTHING if not game.hints and await _hints_are_off(session, game) else Price.POINT


async def _hints_are_off(session: Session, game: Game) -> bool:
    """Anywhere that the game counts."""
    if not isinstance(game, Attempt):
        return await servers.any_without_hints(session.tx, session.player.id)
    challenge = await challenges.get(session.tx, game.challenge_id)
    return challenge is not None and not (await servers.get(session.tx, challenge.server_id)).hints

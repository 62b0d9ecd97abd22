"""What help costs. It is never charged unless the player has seen the price."""

from collections.abc import Sequence
from enum import IntEnum

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.game.rules import Price
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.storage import servers


class HintsOff(IntEnum):
    """Where a game scores nothing if it has had a hint."""

    NOWHERE = 0
    ELSEWHERE = 1
    HERE = 2


async def hints_off(session: Session, game: Game) -> HintsOff:
    """A game that a server's post shows counts there alone. Any other counts in all the player's servers."""
    if not game.scored:
        return HintsOff.NOWHERE
    if game.server_id:
        return HintsOff.NOWHERE if (await servers.get(session.tx, game.server_id)).hints else HintsOff.HERE
    if session.request.server_id and not session.server.hints:
        return HintsOff.HERE
    return HintsOff.ELSEWHERE if session.hints_off_somewhere else HintsOff.NOWHERE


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
                    await session.store(hinted)
    return paid


async def _price(session: Session, game: Game) -> Price:
    if not (game.scored and game.hint_costs):
        return Price.FREE
    return Price.EVERYTHING if not game.hints and await hints_off(session, game) else Price.POINT

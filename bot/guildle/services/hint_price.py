"""What help costs. It is never charged unless the player has seen the price."""

from collections.abc import Sequence
from enum import IntEnum
from operator import attrgetter

from guildle.game.game import Game
from guildle.game.rules import Board, Price
from guildle.people.server import Server
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.solver.overlap import helped_by
from guildle.storage import members, servers


class HintsOff(IntEnum):
    """Where a game scores nothing if it has had a hint."""

    NOWHERE = 0
    ELSEWHERE = 1
    HERE = 2


async def hints_off(session: Session, game: Game) -> HintsOff:
    strict = {server.id for server in await _counted_in(session, game) if not server.hints}
    if not strict:
        return HintsOff.NOWHERE
    return HintsOff.HERE if game.server_id or session.server.id in strict else HintsOff.ELSEWHERE


async def _counted_in(session: Session, game: Game) -> list[Server]:
    """The servers where it scores. They are not looked up for a daily game if all have hints on."""
    if game.scored and game.server_id:
        return [await servers.get(session.tx, game.server_id)]
    if not game.puzzle or (session.server.hints and not session.hints_off_somewhere):
        return []
    return [
        server
        for server in await servers.of_player(session.tx, game.player_id)
        if game.puzzle.series in session.request.resources.schedule_of(server).on(game.puzzle.day)
        and not await members.is_removed(session.tx, server.id, game.player_id)
    ]


async def help_with(request: Request, asked: Sequence[Board]) -> tuple[list[Game], Price]:
    """The live games that rows "from elsewhere" are really about, and what help with those costs."""
    async with open_session(request) as session:
        live = [game for game in session.live_games if game.scored and game.guesses]
        prices = {game.id: await price_of(session, game) for game in live}
    helped = (
        await request.resources.workers.quick.run(request.player_id, helped_by, live, asked) if live else []
    )
    return helped, max((prices[game.id] for game in helped), key=attrgetter("weight"), default=Price.FREE)


async def charge(request: Request, helped: Sequence[Game]) -> Price:
    """Runs once the help is ready, so that help which failed costs nothing."""
    turn_asked = {game.id: game.turns for game in helped if game.hint_costs}
    paid = Price.FREE
    if turn_asked:
        async with open_session(request) as session:
            for game in session.live_games:
                if (hinted := game.take_hint(turn_asked.get(game.id, 0))) != game:
                    paid = max(paid, await price_of(session, game), key=attrgetter("weight"))
                    await session.store(hinted)
    return paid


async def price_of(session: Session, game: Game) -> Price:
    """What the game's next hint would really cost."""
    if not (game.scored and game.hint_costs):
        return Price.FREE
    off = await hints_off(session, game)
    if off and not game.hints:
        return Price.EVERYTHING
    scores_somewhere = not off or any(server.hints for server in await _counted_in(session, game))
    return Price.POINT if scores_somewhere and game.can_lose_a_point else Price.MARK

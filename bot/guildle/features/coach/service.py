"""Going through a player's latest games for what they keep getting wrong."""

from dataclasses import dataclass

from guildle.game.game import Game
from guildle.render.look import Look
from guildle.services.request import Request
from guildle.services.session import look_of
from guildle.solver.coach import coach_game
from guildle.solver.habits import FEWEST_GAMES, Habit, Opener, habits_in, openers_in, opening_skill
from guildle.storage import games

_LOOKED_AT, _SOUGHT_AMONG = 60, 300  # games


@dataclass(frozen=True)
class Findings:
    games: list[Game]  # the oldest first
    habits: list[Habit]
    openers: list[Opener]
    opening_skill: int
    look: Look


@dataclass(frozen=True)
class TooFewGames:
    games: int


async def find_habits(request: Request) -> Findings | TooFewGames:
    latest = await games.finished(request.db, request.player_id, request.now, _SOUGHT_AMONG)
    own = [game for game in reversed(latest) if game.all_own_guesses and game.is_classic][-_LOOKED_AT:]
    if len(own) < FEWEST_GAMES:
        return TooFewGames(len(own))
    # A job for each game, so that other players' hints take their turns in between.
    searches = request.resources.workers.searches
    coached = [await searches.run(request.player_id, coach_game, game) for game in own]
    return Findings(
        own, habits_in(coached), openers_in(coached), opening_skill(coached), await look_of(request)
    )

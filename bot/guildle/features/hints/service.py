"""Giving hints, and charging for them."""

from guildle.features.hints.results import GivenHint, HintWarning
from guildle.features.play import boards
from guildle.features.play.results import WhichGame
from guildle.game.clues import Clue
from guildle.game.errors import Reason, Refusal
from guildle.game.game import MAX_TURNS, Game
from guildle.game.kinds import Attempt
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.solver.hints import HintKind, Question, answer
from guildle.storage import challenges, games, servers


async def for_game(
    request: Request, kind: HintKind, game_id: int | None = None, *, confirmed: bool = False
) -> GivenHint | WhichGame | HintWarning:
    async with open_session(request) as session:
        game = await boards.choose_or_ask(session, game_id)
        if isinstance(game, WhichGame):
            return game
        if not game.live:
            raise Refusal(Reason.HINT_TOO_LATE)
        await session.make_current(game)
        if not confirmed and await _would_score_nothing(session, [game]):
            return HintWarning(game, kind, clues=None, scores_nothing=True)
    hint = await request.resources.workers.run(answer, Question.about(game, kind))
    return GivenHint(hint, game, charged=await _charge(request, [game]))


async def for_clues(
    request: Request, kind: HintKind, clues: tuple[Clue, ...], *, confirmed: bool = False
) -> GivenHint | HintWarning:
    """A hint for a game played elsewhere. It costs as usual if the rows are really from a game here."""
    if len(clues) > MAX_TURNS:
        raise Refusal(Reason.TOO_MANY_ROWS, rows=len(clues))
    async with open_session(request) as session:
        helped = _games_helped(session, clues)
        if helped and not confirmed:
            return HintWarning(helped[0], kind, clues, await _would_score_nothing(session, helped))
    question = Question.from_elsewhere(kind, clues, hard=session.player.hard_mode)
    hint = await request.resources.workers.run(answer, question)
    return GivenHint(hint, None, charged=await _charge(request, helped))


def _games_helped(session: Session, clues: tuple[Clue, ...]) -> list[Game]:
    return [
        game
        for game in session.live_games
        if game.scored and game.hint_costs and set(game.clues) & set(clues)
    ]


async def _would_score_nothing(session: Session, helped: list[Game]) -> bool:
    """Whether this is the first paid hint of a game that counts in a server with hints off."""
    for game in helped:
        if not game.hint_costs or game.hints:
            continue
        if game.is_daily() and await servers.any_without_hints(session.tx, session.player.id):
            return True
        challenge = isinstance(game, Attempt) and await challenges.get(session.tx, game.challenge_id)
        if challenge and not (await servers.get(session.tx, challenge.server_id)).hints:
            return True
    return False


async def _charge(request: Request, helped: list[Game]) -> bool:
    """Runs once the hint is ready, so that a hint which failed costs nothing."""
    turn_asked = {game.id: game.turns for game in helped if game.hint_costs}
    if not turn_asked:
        return False
    charged = False
    async with open_session(request) as session:
        for game in session.live_games:
            if (hinted := game.take_hint(turn_asked.get(game.id, 0))) != game:
                await games.save(session.tx, hinted)
                charged |= game.scored
    return charged

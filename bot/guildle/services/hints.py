"""Giving hints, and charging for them."""

from guildle.game.clues import Clue
from guildle.game.errors import Refusal
from guildle.game.game import MAX_TURNS, Game
from guildle.render.views import HintView, HintWarning, WhichGame
from guildle.services.context import Visit
from guildle.services.seat import Seat, seated
from guildle.solver.hints import HintKind, Question, answer
from guildle.storage import challenges, games, servers


async def for_game(
    visit: Visit, kind: HintKind, game_id: int | None = None, *, confirmed: bool = False
) -> HintView | WhichGame | HintWarning:
    async with seated(visit) as seat:
        game = await seat.game(game_id)
        if isinstance(game, WhichGame):
            return game
        if not game.live:
            raise Refusal("That game is over. For a game played elsewhere, give /hint your clues.")
        await seat.open(game)
        if not confirmed and await _would_score_nothing(seat, [game]):
            return HintWarning(game, kind, clues=None, scores_nothing=True)
    hint = await visit.context.workers.run(answer, Question.about(game, kind))
    return HintView(hint, game, charged=await _charge(visit, [game]))


async def for_clues(
    visit: Visit, kind: HintKind, clues: tuple[Clue, ...], *, confirmed: bool = False
) -> HintView | HintWarning:
    """A hint for a game played elsewhere. It costs as usual if the rows are really from a game here."""
    if len(clues) > MAX_TURNS:
        raise Refusal(f"That is {len(clues)} rows, and a game has at most {MAX_TURNS}.")
    async with seated(visit) as seat:
        helped = _games_helped(seat, clues)
        if helped and not confirmed:
            return HintWarning(helped[0], kind, clues, await _would_score_nothing(seat, helped))
    question = Question.from_elsewhere(kind, clues, hard=seat.player.hard_mode)
    hint = await visit.context.workers.run(answer, question)
    return HintView(hint, None, charged=await _charge(visit, helped))


def _games_helped(seat: Seat, clues: tuple[Clue, ...]) -> list[Game]:
    return [
        game for game in seat.live_games if game.scored and game.hint_costs and set(game.clues) & set(clues)
    ]


async def _would_score_nothing(seat: Seat, helped: list[Game]) -> bool:
    """Whether this is the first paid hint of a game that counts in a server with hints off."""
    for game in helped:
        if not game.hint_costs or game.hints:
            continue
        if game.day and await servers.any_without_hints(seat.tx, seat.player.id):
            return True
        challenge = game.challenge_id and await challenges.get(seat.tx, game.challenge_id)
        if challenge and not (await servers.get(seat.tx, challenge.server_id)).hints:
            return True
    return False


async def _charge(visit: Visit, helped: list[Game]) -> bool:
    """Runs once the hint is ready, so that a hint which failed costs nothing."""
    turn_asked = {game.id: game.turns for game in helped if game.hint_costs}
    if not turn_asked:
        return False
    charged = False
    async with seated(visit) as seat:
        for game in seat.live_games:
            if (hinted := game.take_hint(turn_asked.get(game.id, 0))) != game:
                await games.save(seat.tx, hinted)
                charged |= game.scored
    return charged

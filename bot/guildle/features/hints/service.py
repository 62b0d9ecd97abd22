"""Giving hints. ``agreed`` is the price that the player saw on what they pressed or typed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from guildle.features.play.choosing import WhichGame, choose_or_ask
from guildle.game.clues import Clue
from guildle.game.errors import ClueRefusal, Refusal
from guildle.game.game import Game
from guildle.game.rules import Board, Price, Variant
from guildle.game.words import language_of_words
from guildle.services.hint_price import charge, help_with, price_of
from guildle.services.request import Request
from guildle.services.session import Session, look_up, open_session, own_game
from guildle.solver.hints import Hint, HintKind, Question, answer


@dataclass(frozen=True)
class HintMenu:
    game: Game
    price: Price


@dataclass(frozen=True)
class GivenHint:
    hint: Hint
    game: Game | None  # None for clues from elsewhere
    clues: tuple[Clue, ...]
    language: str
    paid: Price
    page: int = 0
    hard: bool = False
    paid_before: bool = False  # in this turn


@dataclass(frozen=True)
class HintWarning:
    games: Sequence[Game]  # each would be charged
    kind: HintKind
    clues: tuple[Clue, ...] | None  # None if the hint is for the game itself
    price: Price
    hard: bool = False


async def menu(request: Request, game_id: int) -> HintMenu:
    async with open_session(request) as session:
        game = await _open(session, await own_game(session.tx, request, game_id))
        return HintMenu(game, await price_of(session, game))


async def for_game(
    request: Request, kind: HintKind, game_id: int | None = None, agreed: Price = Price.POINT, page: int = 0
) -> GivenHint | WhichGame | HintWarning:
    async with open_session(request) as session:
        game = await choose_or_ask(session, game_id)
        if isinstance(game, WhichGame):
            return game
        game = await _open(session, game)
        if (price := await price_of(session, game)).weight > agreed.weight:
            return HintWarning([game], kind, None, price)
    hint = await _answer(request, Question.about(game, kind))
    paid = await charge(request, [game])
    return GivenHint(hint, game, game.clues, game.rules.language, paid, page, game.hard, _paid_for([game]))


async def for_clues(
    request: Request,
    kind: HintKind,
    boards: Sequence[Board],
    agreed: Price = Price.FREE,
    page: int = 0,
    *,
    hard: bool = False,
) -> GivenHint | HintWarning:
    """A hint for a game played elsewhere. It costs as usual if the rows are really from a game here."""
    rows, limit = max(boards, key=len), Variant(len(boards)).turn_limit
    if len(rows) > limit:
        raise ClueRefusal(
            "That is {rows} rows, and such a game has at most {limit}.", rows=len(rows), limit=limit
        )
    helped, price = await help_with(request, boards)
    if price.weight > agreed.weight:
        if len(boards) > 1:  # a button could not hold them all
            raise Refusal(
                "One of those boards matches your live game here. Leave it out, or finish that game first."
            )
        return HintWarning(helped, kind, rows, price, hard)
    words = [clue.word for clue in rows]
    language = (
        helped[0].rules.language
        if helped
        else language_of_words(words, (await look_up(request)).series.language)
    )
    question = Question.from_elsewhere(
        kind, *boards, hard=hard or any(game.hard for game in helped), language=language
    )
    hint = await _answer(request, question)
    return GivenHint(
        hint, None, rows, language, await charge(request, helped), page, question.hard, _paid_for(helped)
    )


def _paid_for(helped: Sequence[Game]) -> bool:
    return any(game.scored and game.hints and not game.hint_costs for game in helped)


async def _open(session: Session, game: Game) -> Game:
    if not game.live:
        raise Refusal("That game is over. For a game played elsewhere, give /hint your clues.")
    return await session.make_current(game)


async def _answer(request: Request, question: Question) -> Hint:
    workers = request.resources.workers
    lane = workers.searches if question.kind is HintKind.best else workers.quick
    return await lane.run(request.player_id, answer, replace(question, top=None))

"""Going through a game of several boards, or one against the adversary."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from guildle.game.game import Game
from guildle.game.rules import ADVERSARY_TURNS, is_solved
from guildle.solver.adversary import advise_cornering, assess_cornering, corner
from guildle.solver.best import Prospect
from guildle.solver.boards import advise_boards, assess_boards
from guildle.solver.lexicon import lexicon
from guildle.solver.pool import pool_of
from guildle.solver.position import Position

_WORTH_SAYING = 0.2  # guesses, or the chance of winning; less could be the play-outs' own noise


class Fit(NamedTuple):
    """A board that a word fitted."""

    words: int
    board: int


@dataclass(frozen=True)
class Step:
    played: Prospect
    better: Prospect | None  # if one was clearly better
    better_fits: Fit | None  # the board with the fewest words
    solved: int | None  # the board's number
    before: int  # the words left on all the boards
    after: int

    @property
    def loss(self) -> float:
        return self.played.cost - self.better.cost if self.better else 0


def review_variant(game: Game) -> list[Step]:
    start = _start_of(game)
    positions = [
        {
            number: replace(start, clues=board[:turn])
            for number, board in enumerate(game.boards, 1)
            if not is_solved(board[:turn])
        }
        for turn in range(game.turns + 1)
    ]
    return [_step(game, *each) for each in zip(game.guesses, positions, positions[1:], strict=False)]


def shortest_way(length: int, language: str) -> tuple[str, ...]:
    """To corner the adversary, in familiar words."""
    return corner(_against_adversary(length, language))


def _against_adversary(length: int, language: str) -> Position:
    return Position(lexicon(length, language), familiar=True, turn_limit=ADVERSARY_TURNS)


def _start_of(game: Game) -> Position:
    """The adversary knows only our answers. Boards are judged on every familiar word, as one board is."""
    rules, (secret, *others) = game.rules, game.answers
    if rules.adversary and secret in rules.words.answers:  # or a later word list has dropped it
        return _against_adversary(rules.length, rules.language)
    pool = pool_of(secret, game.guesses, rules.language, *others, chosen=False)
    return Position(pool.lexicon, familiar=True, pool=pool, turn_limit=rules.turn_limit)


def _step(game: Game, word: str, before: dict[int, Position], after: dict[int, Position]) -> Step:
    boards = list(before.values())
    if game.rules.adversary:
        played, advice = assess_cornering(boards[0], word), advise_cornering(boards[0])
    else:
        played, advice = assess_boards(boards, word), advise_boards(boards, 1)
    solved = min(before.keys() - after.keys(), default=None)
    gains = (best for best in advice.guesses if not solved and best.risk < 1 and best.cost < played.cost)
    better = next(
        (best for best in gains if max(played.turns - best.turns, played.risk - best.risk) >= _WORTH_SAYING),
        None,
    )
    fitted = [
        Fit(len(board.candidates), number)
        for number, board in before.items()
        if better and board.lexicon.index[better.word] in board.candidates
    ]
    left = [sum(len(board.candidates) for board in each.values()) for each in (before, after)]
    return Step(played, better, min(fitted, default=None), solved, *left)

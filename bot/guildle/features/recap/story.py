"""Finding the day's story. Nothing in it gives a letter away until the puzzle is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from guildle.features.recap import news
from guildle.features.recap.news import News
from guildle.game.calendar import over_at
from guildle.game.game import Game
from guildle.game.results import Result
from guildle.game.series import Puzzle
from guildle.services.resources import Resources
from guildle.solver.coach import coach_game
from guildle.storage import games, players, puzzles
from guildle.storage.results import Scope

_MOST_NEWS = 3
_CONTENDERS = 6  # the most skilful games, whose guesses are looked at one by one
_FINE_GUESS = 90  # skill
_FINE_CUT = 10  # times fewer words
_VERY_LUCKY = 75


@dataclass(frozen=True)
class BestGuess:
    name: str
    turn: int
    before: int  # words left
    after: int


@dataclass(frozen=True)
class Luckiest:
    name: str
    luck: int


Item = News | BestGuess | Luckiest


@dataclass(frozen=True)
class Story:
    """What there is to talk about in Guildle's own puzzle."""

    word: str | None  # only once the puzzle is over
    over_at: int
    items: Sequence[Item]


async def of_day(resources: Resources, scope: Scope, day: date, played: Sequence[Result]) -> Story:
    db, over = resources.db, scope.now >= over_at(day)
    items: Sequence[Item] = await news.of_day(db, scope, day, played) if played else []
    return Story(
        await puzzles.word_of(db, Puzzle(scope.series, day)) if over else None,
        over_at(day),
        items[:_MOST_NEWS] or await _best_play(resources, scope, played),
    )


async def _best_play(resources: Resources, scope: Scope, played: Sequence[Result]) -> list[Item]:
    """For a day with no news. Only those who show their skill and luck are in it, and hints flatter both."""
    private = await players.keeping_words_private(resources.db, [result.player_id for result in played])
    judged = [
        each for each in played if each.skill is not None and not each.hints and each.player_id not in private
    ]
    # A hole in one is left to speak for itself, since it may not have been luck.
    lucky = [Luckiest(each.name, each.luck or 0) for each in judged if each.won and each.turns > 1]
    luckiest = max(lucky, key=lambda each: each.luck, default=None)
    if luckiest and luckiest.luck >= _VERY_LUCKY and len(played) > 1:
        return [luckiest]
    skilful = sorted(judged, key=lambda result: -(result.skill or 0))[:_CONTENDERS]
    found = await games.get_many(resources.db, [result.game_id for result in skilful])
    contenders = [(result.name, found[result.game_id]) for result in skilful if result.game_id in found]
    return (
        await resources.workers.searches.run(scope.server_id, _best_guess, contenders) if contenders else []
    )


def _best_guess(contenders: Sequence[tuple[str, Game]]) -> list[Item]:
    """The well-chosen guess, after the opener, that left the smallest share of the words."""
    guesses = [
        BestGuess(name, turn, note.before, note.after)
        for name, game in contenders
        for turn, note in enumerate(coach_game(game).notes, 1)
        if turn > 1 and note.turn.skill >= _FINE_GUESS and 0 < _FINE_CUT * note.after <= note.before
    ]
    return [min(guesses, key=lambda guess: guess.after / guess.before)] if guesses else []

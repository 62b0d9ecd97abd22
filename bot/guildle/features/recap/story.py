"""Finding the day's story. Nothing in it gives a letter away until the puzzle is over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from guildle.features.recap import streaks
from guildle.game.calendar import ONE_DAY, over_at
from guildle.game.game import Game
from guildle.game.results import Result
from guildle.game.series import Puzzle
from guildle.game.standings import RankBy
from guildle.services.resources import Resources
from guildle.services.workers import NOBODY
from guildle.solver.coach import coach_game
from guildle.solver.review import can_judge
from guildle.storage import games, members, players, puzzles, results
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope

_CONTENDERS = 6  # the most skilful games, whose guesses are looked at one by one
_FINE_GUESS = 90  # skill
_LUCKY = 60
_USUAL = timedelta(days=28)
_ENOUGH_GAMES = 10  # to know what is usual
_WORTH_MOURNING = 3  # days
_MILESTONES = 3, 5, 7, 10, 14, 20, 30, 40
_LATER_MILESTONES = 25  # days apart


class Streaks(NamedTuple):
    days: int
    names: list[str]


class BestGuess(NamedTuple):
    name: str
    turn: int
    before: int  # words left
    after: int


@dataclass(frozen=True)
class Story:
    """What there is to talk about in Guildle's own puzzle."""

    word: str | None  # only once the puzzle is over
    over_at: int
    usual_average: float | None
    best_guess: BestGuess | None
    luckiest: Result | None
    reached: Streaks | None
    lost: Streaks | None


async def of_day(resources: Resources, scope: Scope, day: date, played: Sequence[Result]) -> Story:
    db, over = resources.db, scope.now >= over_at(day)
    server_id = scope.server.id if scope.server else NOBODY
    private = await players.keeping_words_private(db, [result.player_id for result in played])
    # Skill and luck are shown only for those who allow it, and hints would flatter both.
    judged = [
        each for each in played if each.skill is not None and not each.hints and each.player_id not in private
    ]
    skilful = sorted(judged, key=lambda result: -(result.skill or 0))[:_CONTENDERS]
    found = await games.get_many(db, [result.game_id for result in skilful])
    contenders = [(result.name, found[result.game_id]) for result in skilful if result.game_id in found]
    # A hole in one is left to speak for itself, since it may not have been luck.
    lucky = [result for result in judged if result.won and result.turns > 1 and (result.luck or 0) >= _LUCKY]
    runs = await streaks.of_players(db, scope, day - ONE_DAY)
    return Story(
        word=await puzzles.word_of(db, Puzzle(scope.series, day)) if over else None,
        over_at=over_at(day),
        usual_average=await _usual_average(db, scope, day),
        best_guess=await resources.workers.searches.run(server_id, _best_guess, contenders)
        if contenders
        else None,
        luckiest=max(lucky, key=lambda result: result.luck or 0, default=None) if len(played) > 1 else None,
        reached=_reached(played, runs),
        lost=await _lost(db, scope, played, runs, missed=over and scope.schedule.on(day) == [scope.series]),
    )


def _best_guess(contenders: Sequence[tuple[str, Game]]) -> BestGuess | None:
    """The well-chosen guess, after the opener, that left the smallest share of the words."""
    guesses = [
        BestGuess(name, turn, note.before, note.after)
        for name, game in contenders
        if can_judge(game)
        for turn, note in enumerate(coach_game(game).notes, 1)
        if turn > 1 and note.turn.skill >= _FINE_GUESS and 0 < 3 * note.after < note.before
    ]
    return min(guesses, key=lambda guess: guess.after / guess.before, default=None)


async def _usual_average(db: Connection, scope: Scope, day: date) -> float | None:
    totals = await results.totals(db, scope.between(day - _USUAL, day - ONE_DAY), RankBy.average)
    played = sum(total.games for total in totals)
    return sum(total.sum for total in totals) / played if played >= _ENOUGH_GAMES else None


def _reached(played: Sequence[Result], runs: Mapping[int, int]) -> Streaks | None:
    longer = [(runs.get(result.player_id, 0) + 1, result.name) for result in played if result.points]
    return _longest([(days, name) for days, name in longer if _is_milestone(days)])


async def _lost(
    db: Connection, scope: Scope, played: Sequence[Result], runs: Mapping[int, int], *, missed: bool
) -> Streaks | None:
    """``missed`` says whether not having played ends a streak. Further west, someone may play yet."""
    won = {result.player_id: bool(result.points) for result in played}
    broken = {
        player_id: days
        for player_id, days in runs.items()
        if days >= _WORTH_MOURNING and not won.get(player_id, not missed)
    }
    server_id = scope.server.id if scope.server else NOBODY
    names = await members.names(db, server_id, broken.keys() - await members.gone(db, server_id))
    return _longest([(days, names[player_id]) for player_id, days in broken.items() if player_id in names])


def _is_milestone(days: int) -> bool:
    return days in _MILESTONES or (days > _MILESTONES[-1] and days % _LATER_MILESTONES == 0)


def _longest(runs: Sequence[tuple[int, str]]) -> Streaks | None:
    longest = max((days for days, _ in runs), default=0)
    return Streaks(longest, sorted(name for days, name in runs if days == longest)) if longest else None

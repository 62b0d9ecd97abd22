"""What was unusual about a day, the most remarkable first. Nothing in it gives a letter away."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from guildle.features.recap import streaks
from guildle.game.calendar import ONE_DAY, over_at
from guildle.game.results import Result, average_of
from guildle.game.standings import Period, ranked
from guildle.storage import members, results
from guildle.storage.engine.database import Connection
from guildle.storage.results import DayFigures, Scope

_FEWEST_PLAYERS = 3  # for a day's average or its best score to mean something
_DAYS_FOR_A_RECORD = 14  # that have been played before it
_USUAL_DAYS, _NOTICEABLE = 28, 0.7  # guesses from their average
_DAYS_BEFORE_A_LEAD_MATTERS = {Period.month: 7, Period.week: 3}
_LONG_AWAY = 10  # days
_MILESTONES, _LATER_MILESTONES = (7, 14, 30), 25  # days, and days apart
_WORTH_MOURNING = 14  # days of a streak
_REGULAR = 7  # games, of a player or of a server, before a first is news


@dataclass(frozen=True)
class NewLeader:
    name: str
    period: Period
    points: int
    from_behind: int  # points, the day before


@dataclass(frozen=True)
class Turnout:
    players: int


@dataclass(frozen=True)
class Difficulty:
    average: float  # guesses
    usual: float
    is_record: bool


@dataclass(frozen=True)
class FirstWin:
    names: list[str]
    on_top: bool  # their first time with the day's best score, rather than their first word found


@dataclass(frozen=True)
class Return:
    names: list[str]
    days: int


@dataclass(frozen=True)
class Streak:
    names: list[str]
    days: int
    ended: bool


News = NewLeader | Turnout | Difficulty | FirstWin | Return | Streak


async def of_day(db: Connection, scope: Scope, day: date, played: Sequence[Result]) -> list[News]:
    past = scope.between(scope.first, day - ONE_DAY)
    days = await results.by_day(db, past)
    last_played = await results.last_played(db, past, [result.player_id for result in played])
    # If the server has played another daily game too, this one's past is not all of a player's.
    whole_past = len(scope.schedule.between(scope.first, day)) == 1
    runs = await streaks.of_players(db, scope, day - ONE_DAY)
    difficulty = _difficulty(played, day, days, scope.series.scale.loss)
    found = (
        await _new_leader(db, scope, day),
        _turnout(played, days),
        difficulty if difficulty and difficulty.is_record else None,
        await _first_on_top(db, past, played, days) if whole_past else None,
        _streak_reached(played, runs),
        _return(played, last_played) if whole_past else None,
        await _streak_ended(db, scope, day, played, runs),
        difficulty if difficulty and not difficulty.is_record else None,
        _first_word(played, last_played) if whole_past and len(days) >= _REGULAR else None,
    )
    return [each for each in found if each]


async def _new_leader(db: Connection, scope: Scope, day: date) -> NewLeader | None:
    """Of the month, or else of the week. On its last day the champion is the news."""
    for period, settling_in in _DAYS_BEFORE_A_LEAD_MATTERS.items():
        first = period.span(day)[0]
        if (day - first).days < settling_in or day == period.last_day(day):
            continue
        now, before = [await results.totals(db, scope.between(first, last)) for last in (day, day - ONE_DAY)]
        leaders = [total for place, total in ranked(now) if place == 1]
        points = {total.player_id: total.sum for total in before}
        behind = max(points.values(), default=0) - points.get(leaders[0].player_id, 0) if leaders else 0
        if len(leaders) == 1 and behind:
            return NewLeader(leaders[0].name, period, leaders[0].sum, behind)
    return None


def _turnout(played: Sequence[Result], days: Mapping[date, DayFigures]) -> Turnout | None:
    is_record = len(days) >= _DAYS_FOR_A_RECORD and all(len(played) > each.players for each in days.values())
    return Turnout(len(played)) if is_record and len(played) >= _FEWEST_PLAYERS else None


def _difficulty(
    played: Sequence[Result], day: date, days: Mapping[date, DayFigures], loss: int
) -> Difficulty | None:
    averages = {
        when: loss - each.points / each.players
        for when, each in days.items()
        if each.players >= _FEWEST_PLAYERS
    }
    recent = [average for when, average in averages.items() if (day - when).days <= _USUAL_DAYS]
    if len(played) < _FEWEST_PLAYERS or len(recent) < _FEWEST_PLAYERS:
        return None
    average, usual = average_of(played) or 0, fmean(recent)
    is_extreme = not min(averages.values()) <= average <= max(averages.values())
    is_record = is_extreme and len(averages) >= _DAYS_FOR_A_RECORD
    return Difficulty(average, usual, is_record) if is_record or abs(average - usual) >= _NOTICEABLE else None


async def _first_on_top(
    db: Connection, past: Scope, played: Sequence[Result], days: Mapping[date, DayFigures]
) -> FirstWin | None:
    """For regulars who have never had the day's best score. It is no feat if many share it."""
    best = max(result.points for result in played)
    winners = {result.player_id: result.name for result in played if result.points == best}
    if not best or len(played) < _FEWEST_PLAYERS or len(winners) > min(_FEWEST_PLAYERS, len(played) // 2):
        return None
    earlier = await results.listing(db, past, winners)
    topped = {each.player_id for each in earlier if each.points == days[each.day].best}
    games = Counter(each.player_id for each in earlier)
    names = [name for who, name in winners.items() if who not in topped and games[who] >= _REGULAR]
    return FirstWin(names, on_top=True) if names else None


def _first_word(played: Sequence[Result], last_played: Mapping[int, tuple[date, bool]]) -> FirstWin | None:
    had_won = {player_id for player_id, (_day, scored) in last_played.items() if scored}
    names = [result.name for result in played if result.points and result.player_id not in had_won]
    return FirstWin(names, on_top=False) if names else None


def _return(played: Sequence[Result], last_played: Mapping[int, tuple[date, bool]]) -> Return | None:
    days, names = _longest(
        ((each.day - last_played[each.player_id][0]).days - 1, each.name)
        for each in played
        if each.player_id in last_played
    )
    return Return(names, days) if days >= _LONG_AWAY else None


def _streak_reached(played: Sequence[Result], runs: Mapping[int, int]) -> Streak | None:
    longer = ((runs.get(result.player_id, 0) + 1, result.name) for result in played if result.points)
    days, names = _longest(each for each in longer if is_milestone(each[0]))
    return Streak(names, days, ended=False) if days else None


async def _streak_ended(
    db: Connection, scope: Scope, day: date, played: Sequence[Result], runs: Mapping[int, int]
) -> Streak | None:
    """Not having played ends one only when the puzzle is over. Further west, someone may play yet."""
    missed = scope.now >= over_at(day) and scope.schedule.on(day) == [scope.series]
    won = {result.player_id: bool(result.points) for result in played}
    broken = {
        who: days for who, days in runs.items() if days >= _WORTH_MOURNING and not won.get(who, not missed)
    }
    present = await members.names(
        db, scope.server_id, broken.keys() - await members.gone(db, scope.server_id)
    )
    days, names = _longest((days, present[who]) for who, days in broken.items() if who in present)
    return Streak(names, days, ended=True) if days else None


def is_milestone(days: int) -> bool:
    return days in _MILESTONES or (days > _MILESTONES[-1] and days % _LATER_MILESTONES == 0)


def _longest(spans: Iterable[tuple[int, str]]) -> tuple[int, list[str]]:
    """The most days, and everyone who has that many."""
    found = list(spans)
    longest = max((days for days, _name in found), default=0)
    return longest, sorted(name for days, name in found if days == longest)

"""The league's rules: who rises, who falls, and how a week's divisions are drawn.

Division 1 is the top. A server with more players than ``DIVISIONS`` tables can hold has several groups of
each division side by side, so that the top is never more than a few weeks away.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

PLAYERS_TO_START = 12
DIVISIONS = 8
_USUAL_SIZE, _SMALLEST, _LARGEST = 8, 4, 12  # of a group
_MOVING = 2  # each way
_WEEKS_TO_DROP_OUT = 2
_UPPER, _MIDDLE, _LOWER = range(3)  # of a division
UP, DOWN = -1, 1


@dataclass(frozen=True)
class Seat:
    """A player's place in one week of a server's league."""

    server_id: int
    week: date  # its Monday
    player_id: int
    division: int
    group_number: int
    seed: int  # the lower one wins a tie
    weeks_missed: int = 0  # just before this one
    won: bool = False  # they finished first in their group


class Row(NamedTuple):
    seat: Seat
    place: int
    points: int | None  # None if they have not played
    move: int  # UP, DOWN or 0, if the week ended now


class Entrant(NamedTuple):
    player_id: int
    earned: int | None = None  # a division, or None for someone at the bottom, who is owed none
    weeks_missed: int = 0
    moved: bool = False


def table(group: Iterable[Seat], points: Mapping[int, int], lowest_division: int) -> list[Row]:
    ordered = sorted(group, key=lambda seat: (-points.get(seat.player_id, -1), seat.seed))
    rows = []
    for place, seat in enumerate(ordered, 1):
        scored = points.get(seat.player_id)
        rises = place <= _MOVING and scored and seat.division > 1
        falls = place > max(_MOVING, len(ordered) - _MOVING) and seat.division < lowest_division
        rows.append(Row(seat, place, scored, UP if rises else DOWN if falls else 0))
    return rows


def tables(seats: Sequence[Seat], points: Mapping[int, int]) -> list[list[Row]]:
    by_group, lowest = (
        attrgetter("division", "group_number"),
        max((seat.division for seat in seats), default=0),
    )
    return [table(group, points, lowest) for _, group in groupby(sorted(seats, key=by_group), by_group)]


def winners(finished: Iterable[list[Row]]) -> list[int]:
    return [rows[0].seat.player_id for rows in finished if rows[0].points and len(rows) > 1]


def entrants(finished: Sequence[list[Row]]) -> list[Entrant]:
    """Next week's players, by the division that they have earned.

    Those who have just moved go in the middle of their division, so that they stay if it has to be split.
    """
    lowest, ordered = max((rows[0].seat.division for rows in finished), default=0), []
    for rows in finished:
        for seat, place, scored, move in rows:
            missed = seat.weeks_missed + 1 if scored is None else 0
            division = seat.division + move
            band = _MIDDLE if move else _UPPER if 2 * place <= len(rows) else _LOWER
            if missed < _WEEKS_TO_DROP_OUT:
                entrant = Entrant(seat.player_id, division if division < lowest else None, missed, bool(move))
                ordered.append(((division, band, -(scored or 0), seat.seed), entrant))
    return [entrant for _, entrant in sorted(ordered)]


def draw(server_id: int, week: date, waiting: Sequence[Entrant]) -> list[Seat]:
    """From the top division down. With too few players there is none, and the league ends."""
    seats: list[Seat] = []
    division = 0
    while len(waiting) >= _SMALLEST:
        division += 1
        chosen = _chosen_for(division, waiting)
        if min(len(chosen), len(waiting) - len(chosen)) < _SMALLEST:
            chosen = waiting
        for index, entrant in enumerate(chosen):
            group = 1 + index * _groups_for(len(chosen)) // len(chosen)
            seats.append(
                Seat(server_id, week, entrant.player_id, division, group, len(seats), entrant.weeks_missed)
            )
        seated = set(chosen)
        waiting = [each for each in waiting if each not in seated]
    return seats


def _chosen_for(division: int, waiting: Sequence[Entrant]) -> Sequence[Entrant]:
    """Those who earned it, and the best who stayed below for any vacancies. A crowded bottom is split."""
    if not any(each.earned for each in waiting):
        return waiting[: len(waiting) // min(DIVISIONS + 1 - division, _groups_for(len(waiting)))]
    owed = [each for each in waiting if each.earned and each.earned <= division]
    vacancies = min(_USUAL_SIZE, len(waiting) // 2) - len(owed)
    below = (each for each in waiting if not each.earned or each.earned > division)
    others = sorted(below, key=attrgetter("moved", "weeks_missed"))
    return owed + others[: max(0, vacancies)]


def with_newcomers(bottom: Sequence[Seat], player_ids: Iterable[int]) -> list[Seat]:
    """The bottom division, with each in its smallest group. One that grows too large is halved."""
    groups = [
        list(group)
        for _, group in groupby(
            sorted(bottom, key=attrgetter("group_number", "seed")), attrgetter("group_number")
        )
    ]
    last = max(bottom, key=attrgetter("seed"))
    for seed, player_id in enumerate(player_ids, last.seed + 1):
        smallest = min(groups, key=len)
        smallest.append(Seat(last.server_id, last.week, player_id, last.division, 0, seed))
        if len(smallest) > _LARGEST:
            groups.append(smallest[_LARGEST // 2 :])
            del smallest[_LARGEST // 2 :]
    return [replace(seat, group_number=number) for number, group in enumerate(groups, 1) for seat in group]


def _groups_for(players: int) -> int:
    return max(1, (players + _USUAL_SIZE // 2) // _USUAL_SIZE)

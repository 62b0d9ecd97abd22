"""Which puzzle a message is about.

The official app's recap says "yesterday", by the clock of whichever member opened the game first. But
its streak rises by one a day, so all the recaps of one streak share a day zero and can vote on it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.calendar import FURTHEST_EAST, FURTHEST_WEST, ONE_DAY, day_at, newest_day
from guildle.game.series import PASTED_WITHIN

_DECISIVE = 3  # shares' agreement needed to overrule the server's clock


@dataclass(frozen=True)
class Sighting:
    """A recap, as evidence of its date."""

    id: int
    posted_at: int
    streak: int | None
    #: For nearby days: how many of its players' own shares match its scores, less how many do not.
    agreement: Mapping[date, int] = field(default_factory=dict)


def is_timely(puzzle: date, posted_at: int, zone: ZoneInfo) -> bool:
    """Whether a share is within a day of its message, here or on the poster's own calendar."""
    if puzzle > newest_day(posted_at):  # nobody can have played it yet
        return False
    return abs(puzzle - day_at(posted_at, zone)) <= PASTED_WITHIN or puzzle in _todays(posted_at)


def yesterday(posted_at: int, zone: ZoneInfo) -> date:
    return day_at(posted_at, zone) - ONE_DAY


def date_recaps(sightings: Sequence[Sighting], zone: ZoneInfo) -> dict[int, date]:
    """The puzzle of each of a server's recaps, by id."""
    ordered = sorted(sightings, key=lambda sighting: (sighting.posted_at, sighting.id))
    days: dict[int, date] = {}
    for run in _runs([sighting for sighting in ordered if sighting.streak]):
        zero = _day_zero(run, zone)
        days |= {sighting.id: zero + _offset(sighting) * ONE_DAY for sighting in run}
    # A recap with no streak tells of the day that ended one, or of the day before the next began.
    for index, sighting in enumerate(ordered):
        if sighting.id not in days:
            after = [days[other.id] + ONE_DAY for other in ordered[max(0, index - 1) : index] if other.streak]
            before = [
                days[other.id] - ONE_DAY for other in ordered[index + 1 : index + 2] if other.streak == 1
            ]
            fitting = (day for day in after + before if day in _possible_zeros(sighting))
            days[sighting.id] = next(fitting, None) or _day_zero([sighting], zone)
    return days


def _runs(sightings: Sequence[Sighting]) -> Iterator[list[Sighting]]:
    """Split where no one day zero could explain the next recap too."""
    run: list[Sighting] = []
    zeros: set[date] = set()
    for sighting in sightings:
        zeros &= _possible_zeros(sighting)
        if not zeros or _offset(sighting) <= _offset(run[-1]):
            if run:
                yield run
            run, zeros = [], _possible_zeros(sighting)
        run.append(sighting)
    if run:
        yield run


def _day_zero(run: Sequence[Sighting], zone: ZoneInfo) -> date:
    """What the players' own shares say, if they are clear; else what the server's clock says most often."""
    zeros = sorted(set.intersection(*map(_possible_zeros, run)))
    votes = Counter(yesterday(each.posted_at, zone) - _offset(each) * ONE_DAY for each in run)
    by_clock = max(zeros, key=lambda zero: votes[zero])

    def agreement(zero: date) -> int:
        return sum(each.agreement.get(zero + _offset(each) * ONE_DAY, 0) for each in run)

    by_shares = max(zeros, key=agreement)
    return by_shares if agreement(by_shares) - max(0, agreement(by_clock)) >= _DECISIVE else by_clock


def _possible_zeros(sighting: Sighting) -> set[date]:
    return {today - (1 + _offset(sighting)) * ONE_DAY for today in _todays(sighting.posted_at)}


def _offset(sighting: Sighting) -> int:
    return sighting.streak or 0


def _todays(instant: int) -> set[date]:
    """The two or three dates that it is somewhere on Earth."""
    return {day_at(instant, zone) for zone in (FURTHEST_WEST, ZoneInfo("UTC"), FURTHEST_EAST)}

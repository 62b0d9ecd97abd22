"""Twelve weeks of a league, against a calculation that shares no code with it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from guildle.features.champions.service import hall
from guildle.features.league import service as league
from guildle.features.league.weeks import current_week
from guildle.features.settings import service as settings
from guildle.game.results import Result
from guildle.game.series import own_series
from guildle.game.standings import Period
from guildle.services.session import look_up
from guildle.storage import results, seats

FIRST_MONDAY, WEEK = date(2026, 1, 5), timedelta(7)
ZONES = "America/Los_Angeles", "Europe/London", "Asia/Tokyo", "Pacific/Auckland"
ONLOOKER = 10**6


@dataclass
class Member:
    id: int
    zone: ZoneInfo
    usual_guesses: float
    turnout: float
    weeks: set[int]  # in which they play


def members_of(count, random):
    """A third join late, and a quarter lapse for a while."""
    for number in range(1, count + 1):
        joins = random.randrange(1, 7) if number % 3 == 0 else 0
        lapses = random.randrange(2, 9)
        away = range(lapses, lapses + random.randint(1, 3)) if number % 4 == 0 else ()
        zone, weeks = ZoneInfo(random.choice(ZONES)), set(range(joins, 12)) - set(away)
        yield Member(number, zone, random.uniform(3.5, 4.8), random.uniform(0.6, 1), weeks)


async def play_week(world, members, number, random):
    """Returns each player's points, day by day. The server's own zone is UTC."""
    scored = defaultdict(dict)
    async with world.database.transaction() as tx:
        for member in members:
            for day in (FIRST_MONDAY + number * WEEK + timedelta(ahead) for ahead in range(7)):
                if number in member.weeks and random.random() < member.turnout:
                    turns = min(7, max(2, round(random.gauss(member.usual_guesses, 1))))
                    at = int(datetime.combine(day, time(random.randrange(24)), member.zone).timestamp())
                    scored[member.id][day] = points = 7 - turns
                    fields = {"won": turns < 7, "turns": min(turns, 6), "strict_points": points}
                    await results.save(
                        tx, Result(member.id, own_series("en"), day, **fields, points=points, ends_at=at)
                    )
    return scored


def expected_tables(seated, points):
    groups = defaultdict(list)
    for seat in seated:
        groups[seat.division, seat.group_number].append(seat)
    return {
        key: [seat.player_id for seat in sorted(group, key=lambda s: (-points.get(s.player_id, -1), s.seed))]
        for key, group in groups.items()
    }


def best_of(points):
    return sorted(player for player in points if points[player] == max(points.values()))


@pytest.mark.parametrize(
    ("database_url", "count"), [("sqlite", 20), ("postgres", 20), ("sqlite", 500)], indirect=["database_url"]
)
async def test_twelve_weeks(world, count):
    random, db = Random(count), world.database.reader
    members = list(members_of(count, random))
    for member in members:
        await settings.change(world.request(member.id), timezone=member.zone.key)
    honoured, champions, months, played_before = set(), {}, defaultdict(Counter), set()

    for number in range(12):
        monday = FIRST_MONDAY + number * WEEK
        scored = await play_week(world, members, number, random)
        points = {player: sum(days.values()) for player, days in scored.items()}
        champions[Period.week, monday] = best_of(points)
        for player, days in scored.items():
            for day, earned in days.items():
                months[day.replace(day=1)][player] += earned

        world.go_to(f"{monday + timedelta(6)}T23:00Z")
        await league.table(world.request(ONLOOKER))
        week_ends = int(datetime.combine(monday + WEEK, time(0, 30), ZoneInfo(ZONES[0])).timestamp())
        world.now = week_ends - 1
        seated_before = {seat.player_id for seat in await seats.of_week(db, 10, monday)}
        for player in points.keys() - seated_before:
            division = (await league.table(world.request(player))).division
            assert division.number == division.lowest and division.own
        tables = expected_tables(await seats.of_week(db, 10, monday), points)
        for order in tables.values():
            rows = (await league.table(world.request(order[0]))).division.rows
            assert [(row.seat.player_id, row.points) for row in rows] == [
                (each, points.get(each)) for each in order
            ]

        world.now = week_ends
        assert (
            await current_week(world.resources, (await look_up(world.request(ONLOOKER))).scope)
            == monday + WEEK
        )
        drawn = await seats.of_week(db, 10, monday + WEEK)
        now_in, lowest = {seat.player_id: seat.division for seat in drawn}, max(tables)[0]
        assert now_in.keys() == points.keys() | played_before
        assert all(4 <= size <= 12 for size in Counter((s.division, s.group_number) for s in drawn).values())
        winners = {seat.player_id for seat in await seats.of_week(db, 10, monday) if seat.won}
        assert winners == {order[0] for order in tables.values() if len(order) > 1}
        for (division, _group), order in tables.items():
            for place, player in enumerate(order):
                if player not in now_in:
                    continue
                if place < 2 and division > 1 and points.get(player):
                    assert now_in[player] < division
                elif place >= max(2, len(order) - 2) and division < lowest:
                    assert now_in[player] == min(division + 1, max(now_in.values()))
                elif division < lowest:
                    assert now_in[player] <= division  # higher, if a place there fell vacant
                honoured |= {player} if now_in[player] < division else set()
        honoured |= winners
        played_before = set(points)

    champions |= {(Period.month, month): best_of(months[month]) for month in sorted(months)[:2]}
    pages = [(await hall(world.request(ONLOOKER), "guildle", page)).page for page in (0, 1)]
    assert champions == {
        (each.contest.period, each.contest.first_day): sorted(total.player_id for total in each.winners)
        for page in pages
        for each in page.entries
    }
    assert len(honoured) >= count / 2

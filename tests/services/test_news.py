"""A recap leads with what was unusual, and with nothing else."""

from datetime import date, timedelta

import pytest

from guildle.features.recap import news
from guildle.features.recap.news import Difficulty, FirstWin, NewLeader, Return, Streak, Turnout
from guildle.game.results import Result
from guildle.game.series import own_series
from guildle.game.standings import Period
from guildle.services.session import look_up
from guildle.storage import results

DAY = date(2026, 1, 22)  # a Thursday


@pytest.fixture
def news_of(world):
    async def after(**guesses):
        """Each player's guesses, a digit a day up to DAY. A space is a day missed, and 7 a loss."""
        world.go_to(f"{DAY + timedelta(1)}T13:00Z")
        for player, (name, days) in enumerate(guesses.items(), 1):
            scope = (await look_up(world.request(player, name=name))).scope
            async with world.database.transaction() as tx:
                for ago, turns in enumerate(map(int, reversed(days.replace(" ", "0")))):
                    fields = {"won": turns < 7, "turns": turns, "points": 7 - turns, "strict_points": 0}
                    if turns:
                        await results.save(
                            tx, Result(player, own_series("en"), DAY - timedelta(ago), **fields, ends_at=0)
                        )
        db = world.database.reader
        return await news.of_day(db, scope, DAY, await results.listing(db, scope.on(DAY)))

    return after


USUAL = {"Ada": "34" * 8 + "3", "Ben": "4344" * 4 + "4", "Cleo": "4" * 15 + "35"}


async def test_an_ordinary_day_has_none(news_of):
    assert await news_of(**USUAL) == []


@pytest.mark.parametrize(
    ("guesses", "expected"),
    [
        ({"Dev": "4"}, [Turnout(4), FirstWin(["Dev"], on_top=False)]),
        ({"Dev": "44" + " " * 12 + "4"}, [Return(["Dev"], 12)]),
        ({"Dev": "5" * 13 + "4"}, [Streak(["Dev"], 14, ended=False)]),
        ({"Dev": "4" * 15 + " "}, [Streak(["Dev"], 15, ended=True)]),
        ({"Dev": "444"}, []),
        ({"Dev": "5" * 9 + "2"}, [FirstWin(["Dev"], on_top=True)]),
        ({"Dev": "34" * 7 + "352"}, []),
        ({"Dev": "34" * 7 + "351", "Emi": "7" * 16 + "7"}, [NewLeader("Dev", Period.month, 61, 1)]),
    ],
)
async def test_each_kind(news_of, guesses, expected):
    found = await news_of(**USUAL, **guesses)
    assert [each for each in found if not isinstance(each, Difficulty)] == expected


async def test_the_hardest_day_yet_is_a_record_and_a_hard_one_is_not(news_of):
    [record] = await news_of(Ada="3" * 15 + "5", Ben="4" * 15 + "6", Cleo="4" * 15 + "6")
    assert (record.is_record, round(record.average, 1), round(record.usual, 1)) == (True, 5.7, 3.7)
    [hard] = await news_of(Ada="6" + "3" * 14 + "4", Ben="6" + "4" * 14 + "5", Cleo="6" + "4" * 14 + "5")
    assert not hard.is_record

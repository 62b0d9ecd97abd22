"""A month of a 40-player server across a clock change, against an independent calculation."""

import itertools
import re
from datetime import date, timedelta
from random import Random

import pytest

from guildle.client.messages import title_of
from guildle.features.hints import service as hints
from guildle.features.play import service as play
from guildle.features.standings import service as standings
from guildle.features.standings.service import BoardQuery
from guildle.game.standings import Period
from guildle.game.words import word_list
from guildle.services.request import Request
from guildle.solver.hints import HintKind
from tests.support import MISSES
from tests.support.chat import text_of

DAYS = [date(2026, 3, 1) + timedelta(n) for n in range(31)]  # New York's clocks change on the 8th
PLAYERS = range(1, 41)


@pytest.fixture(autouse=True)
def no_idle_waking(few_idle_wakings, monkeypatch):
    """It would only slow the test, and each recap must then come from its own timer."""
    monkeypatch.setattr("guildle.client.bot.LONGEST_SLEEP", 10**8)


def new_york(day, time):
    return f"{day}T{time}{'-05:00' if day < date(2026, 3, 8) else '-04:00'}"


def streak(points, player, last):
    return next(n for n in itertools.count() if not points.get((player, last - timedelta(n))))


async def test_a_month(games_left_unrated, chat):
    random, ids, points = Random(7), itertools.count(1), {}
    await chat.wait_until(new_york(DAYS[0], "10:00"))
    admin = chat.member("Admin", admin=True)
    await admin.run("wordle-admin setup", channel=chat.server.channel, timezone="new york")

    def request(player):
        return Request(
            chat.resources,
            next(ids),
            int(chat.env.now().timestamp()),
            player,
            f"P{player}",
            chat.server.guild.id,
        )

    async def play_a_game(player, day, word):
        misses, hinted = random.choice([0, 1, 2, 2, 3, 3, 3, 4, 5, 6]), 0
        for miss in MISSES[:misses]:
            await play.guess(request(player), miss)
            if miss != MISSES[-1] and random.random() < 0.04:
                await hints.for_game(request(player), HintKind.count)
                hinted += 1
        wins = misses < 6 and not (misses and day != DAYS[-1] and random.random() < 0.05)  # or walks away
        if wins:
            await play.guess(request(player), word)
        points[player, day] = max(1, 7 - (misses + 1) - hinted) if wins else 0

    for day, word in zip(DAYS, word_list(5).answers, strict=False):
        await chat.set_word(word, day)
        await chat.wait_until(new_york(day, "08:59" if day != DAYS[0] else "10:00"))
        recaps = [post for post in chat.server.posts if title_of(post).startswith("Recap")]
        assert len(recaps) == max(0, day.day - 2)
        if random.random() < 0.3:
            await chat.restart()
        await chat.wait_until(new_york(day, "23:50"))
        for player in PLAYERS:
            if random.random() < 0.6:
                await play_a_game(player, day, word)

    for period, days in ((Period.week, DAYS[-2:]), (Period.month, DAYS), (Period.all, DAYS)):
        totals = {
            p: sum(points.get((p, d), 0) for d in days)
            for p in PLAYERS
            if any((p, d) in points for d in days)
        }
        shown = {}
        for page in range(4):
            board = await standings.leaderboard(request(1), BoardQuery(period), page)
            shown |= {
                each.total.player_id: (each.place, each.total.sum, each.streak) for each in board.page.entries
            }
        assert len(set(totals.values())) < len(totals)  # there are ties
        assert shown == {
            player: (
                1 + sum(other > total for other in totals.values()),
                total,
                streak(points, player, DAYS[-1] if (player, DAYS[-1]) in points else DAYS[-2])
                * (period is Period.all),
            )
            for player, total in totals.items()
        }

    await chat.wait_until("2026-04-01T09:00-04:00")
    recaps = [text_of(post) for post in chat.server.posts if title_of(post).startswith("Recap")]
    assert [int(re.search(r"(\d+) Mar", text)[1]) for text in recaps] == list(range(1, 32))
    assert [day.day for day, text in zip(DAYS, recaps, strict=True) if "of the week" in text] == [
        1,
        8,
        15,
        22,
        29,
    ]
    assert "Group streak: 30 days" in recaps[-2] and "Group streak" not in recaps[-1]
    champion = max(totals, key=totals.get)
    assert re.search(rf"of March: .*\*\*P{champion}\*\*.*, {totals[champion]} pts", recaps[-1])

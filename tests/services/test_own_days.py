"""Everyone plays by their own midnight."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from guildle.features.play import practice
from guildle.features.play import service as play
from guildle.features.play.boards import OwnBoard
from guildle.features.recap import story
from guildle.features.settings import service as settings
from guildle.features.setup import service as servers
from guildle.features.standings import service as standings
from guildle.features.standings import stats
from guildle.features.standings.service import BoardQuery
from guildle.game.errors import Refusal
from guildle.game.standings import Period, RankBy
from guildle.game.words import word_list
from guildle.people.access import ChannelAccess
from guildle.services.session import look_up
from tests.support import MISSES

HOMES = {1: "America/Los_Angeles", 2: "America/New_York", 3: "Europe/London", 4: "Australia/Sydney"}
FAR_APART = "Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/London", "Asia/Tokyo", "America/Denver"


async def move_server(world, zone, server=10):
    admin = replace(world.request(99, server), is_admin=True)
    await servers.setup(admin, lambda _: ChannelAccess(), timezone=zone)


async def test_five_weeks_in_four_cities_across_three_clock_changes(world):
    random = Random(16)
    days = [date(2026, 3, 4) + timedelta(offset) for offset in range(35)]
    words = dict(zip(days, random.sample(sorted({*word_list(5).answers} - {*MISSES}), 35), strict=True))
    world.go_to("2026-03-01T12:00Z")
    await move_server(world, "America/New_York")
    for player, home in HOMES.items():
        await settings.change(world.request(player), timezone=home)
    for day, word in words.items():
        await world.set_word(word, day)
    sittings = sorted(
        (datetime.combine(day, time(random.choice([0, 7, 12, 22, 23]), 45), ZoneInfo(home)), player, day)
        for day in days
        for player, home in HOMES.items()
    )
    guesses = Counter()
    for moment, player, day in sittings:
        world.now, server = int(moment.timestamp()), random.choice([10, None])
        await play.open_daily(world.request(player, server))
        for word in (*MISSES[: random.randrange(6)], words[day]):
            board = await play.guess(world.request(player, server), word)
            guesses[player] += 1
        assert (board.game.day, board.game.won, board.uncounted) == (day, True, None)
        record = (await stats.of_player(world.request(player), None, "guildle")).record
        assert record.streak == days.index(day) + 1

    async def board(rank_by):
        query = BoardQuery(Period.all, rank_by=rank_by)
        return [each.total for each in (await standings.leaderboard(world.request(), query)).page.entries]

    points = {total.player_id: total.sum for total in await board(RankBy.points)}
    assert points == {player: 7 * 35 - taken for player, taken in guesses.items()}
    averages = [total.mean for total in await board(RankBy.average)]
    assert averages == pytest.approx(sorted(taken / 35 for taken in guesses.values()))


@pytest.mark.parametrize("seed", range(6))
async def test_no_changes_of_zone_replay_a_puzzle_or_show_a_word_that_can_still_score(world, seed):
    random, shown, scored = Random(seed), set(), {}

    def request():
        return world.request(1, random.choice([10, 20, None]))

    async def move():
        await settings.change(request(), timezone=random.choice(FAR_APART))

    async def follow_servers():
        await settings.change(request(), clear="timezone")

    async def move_a_server():
        await move_server(world, random.choice(FAR_APART), random.choice([10, 20]))

    async def guess():
        here = request()
        opened = await play.open_daily(here)
        boards = [opened]
        for _ in range(random.choice([1, 1, 6]) * opened.game.live):
            word = next(word for word in MISSES if word not in boards[-1].game.guesses)
            boards.append(await play.guess(world.request(1, here.server_id), word, opened.game.id))
            game = boards[-1].game
            assert game.day not in shown
            assert scored.setdefault(game.day, game.id) == game.id
            if not game.live:
                break
        for board in boards:
            assert isinstance(board, OwnBoard)
            shown.update(game.day for game in (board.game, *board.missed) if not game.live)

    async def replay():
        day = world.today - timedelta(random.randrange(3))
        await practice.practise(request(), None, when=day.isoformat())
        shown.add(day)

    async def read_recaps():
        scope = world.resources.scope_of((await look_up(world.request(99))).server, world.now)
        for day in (world.today - timedelta(back) for back in range(3)):
            if (await story.of_day(world.resources, scope, day, [])).word:
                shown.add(day)

    for _ in range(150):
        world.now += random.choice([60, 3600, 5 * 3600])
        with suppress(Refusal):
            await random.choice(
                [move, move, follow_servers, move_a_server, guess, guess, replay, read_recaps]
            )()
    assert len(scored) > 5 and len(shown) > 5


async def test_a_servers_first_zone_does_not_void_its_evening(world):
    await world.set_word("crane")
    world.go_to("2026-01-02T01:00Z")
    await play.guess(world.request(99), "slate")
    await move_server(world, "America/New_York")
    board = await play.guess(world.request(1), "crane")
    assert (board.game.won, board.uncounted) == (True, None)
    today = await standings.leaderboard(world.request(1), BoardQuery())
    assert [each.total.sum for each in today.page.entries] == [6]

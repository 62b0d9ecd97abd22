"""Of two players who make the same guesses, the one with more hints is never ahead."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from guildle.features.hints import service as hints
from guildle.features.play import service as play
from guildle.features.setup import service as servers
from guildle.features.standings import service as standings
from guildle.features.standings import stats
from guildle.features.standings.service import BoardQuery
from guildle.game.rules import Price
from guildle.game.standings import Period, RankBy
from guildle.game.words import word_list
from guildle.people.access import ChannelAccess
from guildle.services import ratings
from guildle.solver.hints import HintKind

FEWER_HINTS, MORE_HINTS = 1, 2


@pytest.mark.parametrize("hints_score", [True, False])
@pytest.mark.parametrize("seed", range(3))
async def test_a_hint_never_improves_a_standing(world, seed, hints_score):
    random, ever_behind = Random(seed), set()
    await servers.setup(
        replace(world.request(99), is_admin=True), lambda _: ChannelAccess(), hints=hints_score
    )
    for day in range(1, 7):
        secret, *misses = random.sample(word_list(5).answers, 7)
        await world.set_word(secret, date(2026, 1, day))
        world.go_to(f"2026-01-0{day}T12:00Z")
        for word in [*misses[: random.randrange(1, 7)], secret][:6]:
            hinted = random.choice([(), (), (), (MORE_HINTS,), (MORE_HINTS,), (FEWER_HINTS, MORE_HINTS)])
            for player in FEWER_HINTS, MORE_HINTS:
                if player in hinted:
                    await hints.for_game(world.request(player), HintKind.count, agreed=Price.EVERYTHING)
                await play.guess(world.request(player), word)
        await ratings.rate_some(world.resources)

        for period in Period.today, Period.all:
            for rank_by in RankBy:
                board = await standings.leaderboard(world.request(), BoardQuery(period, rank_by=rank_by))
                places = {each.total.player_id: each.place for each in board.page.entries}
                assert places[FEWER_HINTS] <= places[MORE_HINTS]
                ever_behind |= {rank_by} if places[MORE_HINTS] > 1 else set()
        fewer, more = [
            (await stats.of_player(world.request(player), None, "guildle")).record
            for player in (FEWER_HINTS, MORE_HINTS)
        ]
        assert more.streak <= fewer.streak and more.best_streak <= fewer.best_streak
    assert RankBy.skill in ever_behind

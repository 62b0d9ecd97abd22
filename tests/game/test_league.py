from collections import Counter
from datetime import date

import pytest

from guildle.game import league
from guildle.game.league import Entrant

MONDAY = date(2026, 1, 5)


def drawn(players):
    return league.draw(1, MONDAY, [Entrant(player) for player in range(players)])


@pytest.mark.parametrize("players", [*range(12, 130), 500, 3000])
def test_any_number_of_players_get_groups_of_about_eight(players):
    seats = drawn(players)
    sizes = Counter((seat.division, seat.group_number) for seat in seats).values()
    assert len(seats) == players and 6 <= min(sizes) <= max(sizes) <= 11
    assert 2 <= seats[-1].division <= league.DIVISIONS


def test_a_league_that_is_down_to_three_ends():
    assert (len(drawn(4)), drawn(3)) == (4, [])


def test_nobody_rises_or_wins_without_a_point():
    finished = league.tables(drawn(12), {0: 5, 6: 0, 7: 0})
    assert league.winners(finished) == [0]
    assert [row.move for row in finished[1]] == [0] * 6


@pytest.mark.parametrize("arrivals", [6, 7, 30, 3000])
def test_newcomers_join_the_bottom_division_in_groups_of_six_to_twelve(arrivals):
    bottom = league.with_newcomers(drawn(12)[6:], range(100, 100 + arrivals))
    sizes = Counter(seat.group_number for seat in bottom).values()
    assert sum(sizes) == 6 + arrivals and 6 <= min(sizes) <= max(sizes) <= 12
    assert {seat.division for seat in bottom} == {2}

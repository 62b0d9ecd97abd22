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


def test_newcomers_fill_the_bottom_group_and_then_start_another():
    bottom = drawn(12)[6:]
    for player in range(100, 108):
        bottom.append(league.seat_newcomer(player, bottom))
    assert Counter((seat.division, seat.group_number) for seat in bottom) == {(2, 1): 12, (2, 2): 2}

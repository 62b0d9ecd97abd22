from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from guildle.features.play import service as play
from guildle.features.settings import service as settings
from guildle.features.setup import service as servers
from guildle.features.setup.upkeep import follow_defaults
from guildle.features.standings import service as standings
from guildle.features.standings.render import leaderboard_card
from guildle.features.standings.service import BoardQuery
from guildle.game.standings import Period
from guildle.people.access import ChannelAccess


async def totals(world, server=10):
    board = await standings.leaderboard(world.request(99, server), BoardQuery(Period.all))
    return {each.total.player_id: (each.total.sum, len(each.results)) for each in board.page.entries}


async def move_server(world, zone):
    await servers.setup(replace(world.request(99), is_admin=True), lambda _: ChannelAccess(), timezone=zone)


@pytest.mark.parametrize("guess", ["crane", "slate"])
@pytest.mark.parametrize("who_moves", ["player", "server", "both", "operator"])
async def test_changing_time_zone_after_hearing_the_word_changes_no_standing(world, who_moves, guess):
    await follow_defaults(world.resources)
    await world.set_word("crane")
    world.go_to("2025-12-31T12:00Z")
    await play.guess(world.request(2), "fuzzy")
    world.go_to("2026-01-01T12:00Z")
    await play.guess(world.request(1), "crane")
    world.go_to("2026-01-02T09:00Z")
    if who_moves in ("player", "both"):
        await settings.change(world.request(2, None), timezone="Honolulu")
    if who_moves in ("server", "both"):
        await move_server(world, "Honolulu")
    if who_moves == "operator":
        world.resources = replace(world.resources, default_zone=ZoneInfo("Pacific/Honolulu"))
        await follow_defaults(world.resources)
    late = await play.guess(world.request(2, None if who_moves == "player" else 10), guess)
    assert late.game.day.day == 1
    await settings.change(world.request(2))
    world.go_to("2026-01-03T12:00Z")
    first_day = await standings.leaderboard_on(world.request(99), BoardQuery(), "2026-01-01")
    assert [(each.total.player_id, each.total.sum) for each in first_day.page.entries] == [(1, 6)]


@pytest.mark.parametrize("zone", ["Kiritimati", "Pago Pago"])
async def test_moving_a_server_keeps_the_results_that_had_counted(world, zone):
    for player, (day, word, time) in enumerate([("01", "crane", "23:00"), ("02", "float", "01:00")], 1):
        await world.set_word(word, f"2026-01-{day}")
        world.go_to(f"2026-01-{day}T{time}Z")
        await play.guess(world.request(player), word)
    await move_server(world, zone)
    assert await totals(world) == {1: (6, 1), 2: (6, 1)}


async def test_five_thousand_players_fit_discords_limits(world):
    await world.set_word("crane")
    await play.guess(world.request(1), "slate")
    await play.guess(world.request(1), "crane")
    numbers = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)"
    async with world.database.transaction() as tx:
        await tx.run(f"{numbers} INSERT INTO players (id) SELECT i FROM n")
        await tx.run(
            f"{numbers} INSERT INTO members (server_id, player_id, name) SELECT 10, i, '{'*' * 32}' FROM n"
        )
        await tx.run(
            f"""{numbers} INSERT INTO results (player_id, series, day, server_id, ends_at, points,
                                               strict_points, won, turns, hints, hard, evidence)
                SELECT i, series, day, 0, ends_at, 6, 6, TRUE, 1, 0, TRUE, 0 FROM n, results"""
        )
    for period in (Period.today, Period.all):
        card = leaderboard_card(await standings.leaderboard(world.request(1), BoardQuery(period), 250))
        assert len(card.text) < 1800
        assert "`5000` **player1**" in card.text
        assert "5,000 players · page 251 of 500" in card.footer

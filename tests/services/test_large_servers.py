"""Running totals and exports, for a server too large to treat simply."""

import asyncio
import csv
from collections import Counter
from contextlib import AsyncExitStack, suppress
from contextvars import Context
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from guildle.features.hints import service as hints
from guildle.features.moderation import service as moderation
from guildle.features.nyt import service as nyt
from guildle.features.nyt.intake import Posted
from guildle.features.play import service as play
from guildle.features.privacy import server_export
from guildle.features.privacy import service as privacy
from guildle.features.settings import service as settings
from guildle.features.setup import service as setup
from guildle.features.standings import running_totals
from guildle.features.standings import service as standings
from guildle.game.access import ChannelAccess
from guildle.game.calendar import DAY
from guildle.game.errors import Refusal
from guildle.game.standings import BoardQuery, Period, RankBy, Source
from guildle.services import scopes
from guildle.solver.hints import HintKind
from guildle.storage import games, results, servers, totals
from guildle.storage.values import day_number, to_day
from tests.support import at, refused


def admin(world):
    return replace(world.request(99), is_admin=True)


def without_skill(tally):
    return tally._replace(rated_games=0, total_skill=0)


async def test_running_totals_always_equal_adding_up_afresh(world, monkeypatch):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    random, db, kept = Random(19), world.database.reader, Counter()
    world.go_to("2026-01-20T12:00Z")  # so that a month ends

    async def play_today(player):
        server = random.choice([10, 10, 20, None])
        await settings.change(world.request(player, server), hard_mode=random.random() < 0.5)
        await play.guess(world.request(player, server), "fuzzy")
        game = (await play.open_daily(world.request(player, server))).game
        if game.live and random.random() < 0.3:
            await hints.for_game(world.request(player, server), HintKind.count, game.id)
        if random.random() < 0.8:
            await play.guess(world.request(player, server), game.secret, game.id)

    async def remove(player):
        day = random.choice([None, *(str(world.today - timedelta(ago)) for ago in range(2, 7))])
        await moderation.remove(admin(world), player, day, None, undo=random.random() < 0.5)

    async def change_server(_):
        choice = random.choice(
            [{"hints": True}, {"hints": False}, {"timezone": "Tokyo"}, {"timezone": "Lima"}]
        )
        await setup.setup(admin(world), lambda _: ChannelAccess(), **choice)

    async def delete(player):
        await privacy.delete_player(world.request(player))

    async def catch_up(_):
        await running_totals.catch_up(world.resources)

    async def rate(_):
        async with world.resources.transaction() as tx:
            for game in await games.unrated(tx, world.now, 100):
                await games.rate(tx, game.id, random.choice([None, *range(90, 100)]), 50)

    moves = [*[play_today] * 14, *[remove] * 3, *[catch_up] * 4, rate, change_server, delete]
    for _ in range(200):
        world.now += 3 * 3600
        with suppress(Refusal):
            await random.choice(moves)(random.randrange(1, 5))
        everything = await scopes.of_server(world.resources, 10, world.now)
        # An old page button asks for the month as far as an earlier day.
        months = (Period.month.span(world.today - timedelta(ago)) for ago in (0, 4))
        for span in everything, *(everything.between(*month) for month in months):
            scope = replace(span, hard_only=random.random() < 0.5)
            afresh = await results.tallies(db, scope)
            assert set(await totals.tallies(db, 10, scope, with_skill=True)) == set(afresh)
            quick = await totals.tallies(db, 10, scope, with_skill=False)
            assert set(map(without_skill, quick)) == set(map(without_skill, afresh))
        kinds = await db.run(
            """SELECT DISTINCT hard_only, all_rated, since > $1 FROM totals
               WHERE server_id = 10 AND games > 1""",
            day_number(everything.first),
        )
        kept.update(tuple(kind) for kind in kinds)
    assert len(kept) == 8, kept


async def win_each_day(world, days):
    for _ in range(days):
        game = (await play.open_daily(world.request())).game
        await play.guess(world.request(), game.secret, game.id)
        world.now += DAY


@pytest.mark.parametrize(
    "query",
    [
        BoardQuery(Period.all),
        BoardQuery(Period.all, hard_only=True),
        BoardQuery(Period.all, rank_by=RankBy.skill),
        BoardQuery(Period.month, rank_by=RankBy.average),
    ],
)
async def test_a_large_servers_boards_read_the_totals(world, monkeypatch, query):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    world.go_to("2026-01-30T12:00Z")
    await settings.change(world.request(), hard_mode=True)
    await win_each_day(world, 6)
    async with world.resources.transaction() as tx:
        await tx.run("UPDATE games SET rated = TRUE, skill = 80")
    await running_totals.catch_up(world.resources)
    async with world.resources.transaction() as tx:
        await tx.run("UPDATE totals SET points = points + 1000")
    [(_, tally)] = (await standings.leaderboard(world.request(), query)).page.entries
    assert tally.points > 1000
    assert not (
        await standings.leaderboard(world.request(), replace(query, source=Source.nyt, rank_by=RankBy.points))
    ).page.entries


async def test_an_nyt_result_from_before_the_first_puzzle_keeps_the_totals_in_use(world, monkeypatch):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    await win_each_day(world, 4)
    await running_totals.catch_up(world.resources)
    async with world.resources.transaction() as tx:
        await tx.run("UPDATE totals SET points = points + 1000")
    old = Posted(1, at("2025-12-31T10:00Z"), 1, "player1", "Wordle 1,656 3/6")
    await nyt.count_message(world.request(), old)
    assert await results.first_day(world.database.reader) == date(2025, 12, 31)
    [(_, tally)] = (await standings.leaderboard(world.request(), BoardQuery(Period.all))).page.entries
    assert tally.points > 1000


async def test_totals_gain_their_skill_as_soon_as_all_games_are_rated(world, monkeypatch):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    await win_each_day(world, 4)
    await running_totals.catch_up(world.resources)
    async with world.resources.transaction() as tx:
        await tx.run("UPDATE games SET rated = TRUE, skill = 80")
    await running_totals.catch_up(world.resources)
    rows = await world.database.reader.run("SELECT all_rated, total_skill FROM totals WHERE NOT hard_only")
    assert [tuple(row) for row in rows] == [(True, 3 * 80)]


@pytest.mark.parametrize(("change", "added_up"), [({"recap_hour": 7}, True), ({"hints": False}, False)])
async def test_only_a_change_to_scoring_puts_off_a_round_of_totals(world, monkeypatch, change, added_up):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    await win_each_day(world, 4)
    of_server = scopes.of_server

    async def and_then_changed(*arguments):
        scope = await of_server(*arguments)
        async with world.resources.transaction() as tx:
            await servers.save(tx, replace(scope.server, **change))
        return scope

    monkeypatch.setattr(scopes, "of_server", and_then_changed)
    await running_totals.catch_up(world.resources)
    assert bool(await world.database.reader.run("SELECT 1 FROM totals")) == added_up


async def test_a_member_can_be_deleted_while_their_totals_are_added_up(world, monkeypatch):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    await win_each_day(world, 4)
    add_up, deletions = totals._sums, []

    async def and_then_deleted(*arguments, **options):
        sums = await add_up(*arguments, **options)
        if not deletions:  # in a context of its own, as another player's request would be
            deleting = privacy.delete_player(world.request())
            deletions.append(asyncio.create_task(deleting, context=Context()))
            await asyncio.wait(deletions, timeout=0.3)
        return sums

    monkeypatch.setattr(totals, "_sums", and_then_deleted)
    await running_totals.catch_up(world.resources)
    await deletions[0]
    assert not await world.database.reader.run("SELECT 1 FROM totals")


async def test_last_months_totals_are_dropped(world, monkeypatch):
    monkeypatch.setattr(running_totals, "LARGE", 1)
    for day in "2026-01-10", "2026-02-10", "2026-03-10":
        world.go_to(f"{day}T12:00Z")
        await win_each_day(world, 3)
        await running_totals.catch_up(world.resources)
    starts = await world.database.reader.run("SELECT DISTINCT since FROM totals ORDER BY since")
    assert [str(to_day(row[0])) for row in starts] == ["2026-01-10", "2026-03-01"]


async def test_a_guess_form_does_not_wait_for_reports(world):
    game = (await play.open_daily(world.request())).game
    async with AsyncExitStack() as reports:
        for _ in range(3):
            await reports.enter_async_context(world.database.snapshot())
        assert (await play.peek(world.request(), game.id))[0] == game
        assert (await play.guess(world.request(), "fuzzy")).game.turns == 1


async def test_an_export_too_large_for_discord_names_the_command_that_makes_it(world, monkeypatch, tmp_path):
    await world.set_word("crane")
    for player in range(1, 4):
        await play.guess(world.request(player), "crane")
    monkeypatch.setattr(server_export, "MOST_RESULTS", 2)
    with refused("guildle export 10 results.csv"):
        await server_export.for_discord(admin(world))
    assert await server_export.write(world.resources, 10, tmp_path / "all.csv") == 3
    rows = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == ["player1", "player2", "player3"]

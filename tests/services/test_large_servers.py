"""Standings against a plain calculation, and what a large server asks of the bot."""

import csv
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from datetime import timedelta
from random import Random

from guildle.features.hints import service as hints
from guildle.features.moderation import service as moderation
from guildle.features.play import service as play
from guildle.features.privacy import files, server_export
from guildle.features.privacy import service as privacy
from guildle.features.settings import service as settings
from guildle.features.setup import service as setup
from guildle.game.errors import Refusal
from guildle.game.standings import Period
from guildle.people.access import ChannelAccess
from guildle.solver.hints import HintKind
from guildle.storage import games, members, results, servers
from tests.support import refused


def admin(world):
    return replace(world.request(99), is_admin=True)


async def added_up_plainly(world, first, last, hard_only):
    """Each player's points in server 10, from their games and without the table of results."""
    db, points = world.database.reader, Counter()
    server = await servers.get(db, 10)
    calendar = world.resources.calendar_of(server)
    for player in await members.names(db, 10, range(5)):
        struck = {
            day
            for where, source, day in await members.removals_of(db, player)
            if source in ("guildle", "all")
        }
        for game in (game.as_of(world.now) for game in await games.of_player(db, player)):
            if game.live or not game.started or {None, game.day} & struck or (hard_only and not game.hard):
                continue
            in_time = game.day <= calendar.latest_day(world.now) and game.finished_at <= calendar.closes(
                game.day
            )
            if in_time and first <= game.day <= last:
                points[player] += game.points if server.hints or not game.hints else 0
    return dict(points)


async def test_standings_always_equal_adding_up_the_games(world):
    random, db, scores = Random(19), world.database.reader, set()
    world.go_to("2026-01-20T12:00Z")  # so that a month ends

    async def play_today(player):
        server = random.choice([10, 10, 20, None])
        await settings.change(world.request(player, server), hard_mode=random.random() < 0.5)
        await play.guess(world.request(player, server), "fuzzy")
        game = (await play.open_daily(world.request(player, server))).game
        if game.live and random.random() < 0.3:
            await hints.for_game(world.request(player, server), HintKind.count, game.id)
        if random.random() < 0.8:
            await play.guess(world.request(player, server), game.rules.secret, game.id)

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

    for _ in range(200):
        world.now += 3 * 3600
        with suppress(Refusal):
            await random.choice([*[play_today] * 14, *[remove] * 3, change_server, delete])(
                random.randrange(1, 5)
            )
        first, last = random.choice(list(Period)).span(world.today)
        scope = world.resources.scope_of(await servers.get(db, 10), world.now).between(first, last)
        scope = replace(scope, hard_only=random.random() < 0.5)
        totals = {total.player_id: total.sum for total in await results.totals(db, scope)}
        assert totals == await added_up_plainly(world, first, last, scope.hard_only)
        scores |= set(totals.values())
    assert len(scores) > 10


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
    monkeypatch.setattr(files, "_UPLOAD_LIMIT", 100)
    with refused("guildle export 10 results.csv"):
        await server_export.for_discord(admin(world))
    assert await server_export.write(world.resources, 10, tmp_path / "all.csv", world.now) == 3
    rows = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == ["player1", "player2", "player3"]

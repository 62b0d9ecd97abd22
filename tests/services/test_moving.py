"""A change of zone, language or server gives no second try, and takes away no puzzle."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from guildle.features.play import service as play
from guildle.features.settings import service as settings
from guildle.features.setup import service as servers
from guildle.features.standings import service as standings
from guildle.features.standings.service import BoardQuery
from guildle.game.errors import Refusal
from guildle.game.series import DailyWords
from guildle.people.access import ChannelAccess
from guildle.services.session import look_up

ZONES = "Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/London", "Asia/Tokyo", "America/Denver"


async def set_up(world, server=10, **choices):
    await servers.setup(
        replace(world.request(99, server), is_admin=True), lambda _: ChannelAccess(), **choices
    )


async def players_on(world, day):
    board = await standings.leaderboard_on(world.request(99), BoardQuery(), day)
    return [each.total.player_id for each in board.page.entries]


async def test_a_newcomer_in_honolulu_plays_their_own_monday(world):
    await world.set_word("crane", "2026-01-05")
    world.go_to("2026-01-06T05:00Z")
    await play.open_daily(world.request())
    await settings.change(world.request(), timezone="Honolulu")
    board = await play.guess(world.request(), "crane")
    assert (board.game.day, board.game.won, board.uncounted) == (date(2026, 1, 5), True, None)
    assert await players_on(world, "2026-01-05") == [1]


async def test_correcting_a_wrong_zone_loses_no_puzzle(world):
    await world.set_word("float", "2026-01-01")
    await world.set_word("crane", "2026-01-02")
    await play.guess(world.request(), "float")
    world.go_to("2026-01-02T16:00Z")
    for zone in "Sydney", "London":
        await settings.change(world.request(), timezone=zone)
    board = await play.guess(world.request(), "crane")
    assert (board.game.day, board.game.won, board.uncounted) == (date(2026, 1, 2), True, None)


async def test_setting_ones_zone_in_a_dm_reopens_no_closed_day(world):
    await set_up(world, timezone="Sydney")
    await world.set_word("crane")
    await play.guess(world.request(), "crane")
    world.go_to("2026-01-02T22:30Z")  # the morning of the 3rd there, and the 2nd in the host's zone
    changed = await settings.change(world.request(1, None), timezone="Sydney")
    assert changed.skipped == []
    assert (await play.open_daily(world.request(1, None))).game.day == date(2026, 1, 3)


@pytest.mark.parametrize("seed", range(6))
async def test_no_sequence_of_changes_gives_a_second_try_or_takes_a_puzzle_away(world, seed):
    random, tries, finished = Random(seed), {}, set()

    def anywhere():
        return world.request(1, random.choice([10, 20, None]))

    async def open_to_play(here):
        """Today's puzzle there is always dealt, and is over only if the player has played it."""
        game = (await play.open_daily(world.request(1, here.server_id))).game
        assert game.puzzle == (await look_up(here)).puzzle
        assert game.live or game.puzzle in tries
        return game

    async def move():
        here = anywhere()
        before = await look_up(here)
        was_open = before.puzzle not in tries and before.player.timezone
        changed = await settings.change(here, timezone=random.choice(ZONES))
        if was_open and changed.today > before.today:
            assert before.puzzle in [game.puzzle for game in changed.skipped]

    async def change_settings():
        choices = {"clear": "timezone"}, {"clear": "language"}, {"language": "en"}, {"language": "fr"}
        await settings.change(anywhere(), **random.choice(choices))

    async def change_a_server():
        choices = {"timezone": ZONES, "language": ("en", "fr"), "daily": tuple(DailyWords)}
        option = random.choice(list(choices))
        await set_up(world, random.choice([10, 20]), **{option: random.choice(choices[option])})

    async def guess():
        here = anywhere()
        game = await open_to_play(here)
        assert not (game.live and game.puzzle in finished)
        assert tries.get(game.puzzle, (game.id, game.guesses)) == (game.id, game.guesses)
        if game.live:
            word = random.choice([game.answers[0], *random.sample(game.rules.words.answers, 2)])
            with suppress(Refusal):  # it may have been tried
                game = (await play.guess(world.request(1, here.server_id), word, game.id)).game
                tries[game.puzzle] = game.id, game.guesses
        if not game.live:
            finished.add(game.puzzle)

    for _ in range(120):
        world.now += random.choice([60, 3600, 5 * 3600])
        await random.choice([move, move, change_settings, change_a_server, guess, guess])()
        await open_to_play(anywhere())
    assert len(tries) > 10 and finished

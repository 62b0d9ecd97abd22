import asyncio
from contextlib import suppress
from dataclasses import replace

from guildle.features.challenges import service as challenges
from guildle.features.friends import service as friends
from guildle.features.hints import service as hints
from guildle.features.play import choosing
from guildle.features.play import service as play
from guildle.features.privacy import service as privacy
from guildle.features.reviews import service as reviews
from guildle.features.standings import service as standings
from guildle.features.standings import stats
from guildle.features.standings.service import BoardQuery
from guildle.game.kinds import Practice
from guildle.game.rules import Rules
from guildle.people.access import ChannelAccess
from guildle.services import ratings
from guildle.services.session import look_up, open_session
from guildle.solver.hints import HintKind
from guildle.storage import games


async def test_reading_never_writes(world, monkeypatch):
    await world.set_word("crane")
    game = (await play.guess(world.request(), "crane")).game
    [game] = await ratings.rated(world.resources, 1, [game])
    monkeypatch.setattr(world.database, "transaction", None)
    assert not (await look_up(world.request())).look.high_contrast
    assert (await choosing.list_open(world.request())).choices == ()
    assert (await standings.leaderboard(world.request(), BoardQuery())).page.total == 1
    assert (await stats.of_player(world.request(), None, "guildle")).record.played == 1
    assert (await reviews.review_latest(world.request())).game == game
    assert (await friends.compare(world.request(), game.id)).page.total == 0
    assert b"crane" in (await privacy.export_player(world.request())).data


async def test_a_job_is_woken_once_its_work_has_committed_and_never_for_work_undone(world):
    woken = []
    resources = replace(world.resources, start_job=woken.append)
    with suppress(ValueError):
        async with resources.transaction():
            resources.wake("reminders")
            raise ValueError
    async with resources.transaction():
        resources.wake("posts")
        assert woken == []
    assert woken == ["posts"]


async def test_a_guess_in_flight_cannot_undo_the_end_of_its_challenge(world):
    challenge = await challenges.create(world.request(1), ChannelAccess(), "zebras")
    game = (await challenges.join(world.request(2), challenge.id)).game

    async def cancel():
        async with world.resources.transaction() as tx:
            await challenges.cancel(tx, challenge.id, world.now)

    async with open_session(world.request(2)) as session:
        cancelling = asyncio.create_task(cancel())
        await asyncio.wait([cancelling], timeout=0.3)  # long enough to finish, if nothing holds it back
        await session.make_current(session.live_games[0].play("debris", 2, world.now))
    await cancelling
    assert not (await games.get(world.database.reader, game.id)).as_of(world.now).live


def test_a_turn_that_is_paid_for_is_not_charged_again():
    game = Practice(1, 1, Rules("crane"), 0, 0).play("slate", 1, 0).take_hint(1)
    assert (game.hint_costs, game.take_hint(1).hints) == (False, 1)
    game = game.play("trace", 1, 0)
    assert (game.hint_costs, game.take_hint(2).take_hint(1).take_hint(2).hints) == (True, 2)


async def test_clues_that_match_a_turn_already_paid_for_are_free_and_need_no_confirming(world):
    await world.set_word("crane")
    game = (await play.guess(world.request(), "slate")).game
    assert (await hints.for_game(world.request(), HintKind.count)).paid
    assert not (await hints.for_clues(world.request(), HintKind.words, game.boards)).paid

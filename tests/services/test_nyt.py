from dataclasses import replace
from itertools import permutations

from guildle.features.moderation import service as moderation
from guildle.features.pasted import service as nyt
from guildle.features.pasted.intake import Posted
from guildle.features.play import service as play
from guildle.features.privacy import service as data
from guildle.features.settings import service as settings
from guildle.features.standings import service as standings
from guildle.features.standings import stats
from guildle.features.standings.service import BoardQuery
from guildle.game.standings import Period
from guildle.parsing.pasted.official import APP_ID
from guildle.parsing.pasted.verdicts import Verdict
from tests.support import at, refused

PUZZLE = "Wordle 1,656"  # 31 December 2025


def share(player, text, time="2025-12-31T10:00Z"):
    return Posted(at(time) + player, at(time), player, f"player{player}", f"{PUZZLE} {text}")


def recap(lines, author=APP_ID):
    text = f"**Your group is on a 9 day streak!** Here are yesterday's results:\n{lines}"
    return Posted(1, at("2026-01-01T07:00Z"), author, "Wordle", text, by_bot=True)


def admin(world, server=10):
    return replace(world.request(999, server), is_admin=True)


async def board(world, server=10):
    found = await standings.leaderboard(world.request(99, server), BoardQuery(Period.yesterday, "nyt"))
    return {each.total.player_id: (each.total.sum, each.results[0].hard) for each in found.page.entries}


async def test_one_result_in_whatever_order_the_reports_arrive(world):
    for player, order in enumerate(permutations(range(4)), 1):
        first, later = share(player, "3/6*"), share(player, "1/6", "2025-12-31T11:00Z")
        bad = share(player, "2/6 🟩🟩🟩🟩🟩", "2025-12-31T09:00Z")
        official = replace(recap(f"4/6: <@{player}>"), id=player)
        for index in order:
            await nyt.count_message(admin(world, player), [first, later, bad, official][index])
        assert await board(world, player) == {player: (3, True)}


async def test_a_recap_is_dated_by_the_servers_clock_whoever_has_it_counted(world):
    await settings.change(admin(world), timezone="Los Angeles")  # where it was posted on 31 December
    await nyt.count_message(admin(world), recap("4/6: <@1>"))
    assert await board(world) == {1: (3, False)}


async def test_without_the_app_the_earliest_share_stands(world):
    await nyt.submit(world.request(), f"{PUZZLE} 1/6")
    await nyt.count_message(world.request(), share(1, "X/6"))
    assert await board(world) == {1: (0, False)}


async def test_submitting_again_corrects_a_bare_score_but_not_one_with_its_grid(world):
    await nyt.count_message(world.request(), share(1, "1/6"))
    await nyt.submit(world.request(), f"{PUZZLE} 4/6")
    await nyt.count_message(admin(world), share(1, "1/6"))  # as a backfill would read it again
    assert await board(world) == {1: (3, False)}
    await nyt.submit(world.request(), f"{PUZZLE} 2/6 ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩")
    receipt = await nyt.submit(world.request(), f"{PUZZLE} 1/6 🟩🟩🟩🟩🟩")
    assert receipt.findings[0].verdict is Verdict.KNOWN
    assert await board(world) == {1: (5, False)}


async def test_a_plain_name_waits_for_a_link_that_holds_in_one_server(world):
    await stats.of_player(world.request(1, name="Alex"), None, "nyt")
    await stats.of_player(world.request(1, server=20), None, "nyt")
    receipt = await nyt.count_message(admin(world), recap("2/6: @Alex"))
    assert (receipt.waiting, await board(world)) == (["alex"], {})
    assert (await nyt.link(admin(world), "@ALEX ", 2, "Wrong")).results == 1
    await nyt.link(admin(world), "Alex", 1, "Alex")
    assert (await board(world), await board(world, 20)) == ({1: (5, False)}, {})


async def test_nobody_submits_for_another_and_a_lookalike_is_ignored(world):
    for request, posted, reason in (
        (world.request(2), share(1, "X/6"), "author, or an admin"),
        (admin(world), recap("1/6: <@1>", author=5), "other than the official"),
        (world.request(2), replace(recap("1/6: <@1>", author=2), by_bot=False), "no result of a game"),
    ):
        with refused(reason):
            await nyt.count_message(request, posted)
    assert await board(world) == {}


async def test_nothing_old_brings_back_a_deleted_player(world):
    messages = share(1, "3/6"), recap("3/6: <@1> @Alex")
    for posted in messages:
        await nyt.count_message(admin(world), posted)
    await nyt.link(admin(world), "Alex", 1, "Alex")
    assert b'"date": "2025-12-31"' in (await data.export_player(world.request())).data
    await data.delete_player(world.request())
    assert await world.database.reader.run("SELECT 1 FROM nyt_lines WHERE turns = 3") == []
    with refused("deleted their data"):
        await nyt.link(admin(world), "Alex", 1, "Alex")
    await stats.of_player(world.request(), None, "nyt")  # they are back
    for posted in messages:
        assert (await nyt.count_message(admin(world), posted)).findings[0].verdict is Verdict.ERASED
    assert (await nyt.count_message(admin(world), messages[1])).waiting == []
    await nyt.link(admin(world), "Alex", 1, "Alex")
    assert await board(world) == {}


async def test_a_score_mentioned_in_passing_gives_way_to_a_share(world):
    await nyt.count_message(world.request(), replace(share(1, ""), text=f"hoping for {PUZZLE} 2/6"))
    await nyt.submit(world.request(), f"{PUZZLE} 5/6")
    assert await board(world) == {1: (2, False)}


async def test_a_share_with_its_grid_corrects_a_bare_score_in_whatever_order_they_are_read(world):
    for player, order in enumerate(permutations(range(3)), 1):
        slip = share(player, "1/6", "2025-12-31T09:00Z")
        real = share(player, "2/6* ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩")
        second_try = share(player, "1/6 🟩🟩🟩🟩🟩", "2025-12-31T11:00Z")
        for index in order:
            await nyt.count_message(admin(world, player), [slip, real, second_try][index])
        assert await board(world, player) == {player: (5, True)}


async def test_one_servers_recap_changes_nothing_in_another(world):
    await nyt.submit(world.request(), f"{PUZZLE} 5/6")
    await nyt.count_message(admin(world, 20), recap("3/6: <@1>"))
    assert (await board(world), await board(world, 20)) == ({1: (2, False)}, {1: (4, False)})


async def test_a_struck_result_stays_struck_when_its_recap_is_dated_again(world):
    def on(streak, time, score):
        text = f"on a {streak} day streak\n{score}/6: <@1>"
        return replace(recap(""), id=streak, at=at(f"2025-12-{time}Z"), text=text)

    await nyt.count_message(admin(world), on(9, "28T23:00", 1))
    await moderation.remove(admin(world), 1, "2025-12-27", "nyt", undo=False)
    for later in (on(10, "30T07:00", 4), on(11, "31T07:00", 4)):
        await nyt.count_message(admin(world), later)
    assert (await stats.of_player(world.request(), None, "nyt")).record.wins_by_turns == (
        0,
        0,
        0,
        2,
        0,
        0,
    )


async def test_being_named_in_a_recap_does_not_show_a_server_ones_own_games(world):
    await world.set_word("crane")
    await play.guess(world.request(server=None), "crane")
    await nyt.count_message(admin(world), recap("3/6: <@1>"))
    assert (await standings.leaderboard(world.request(2), BoardQuery())).page.total == 0
    assert (await standings.leaderboard(world.request(1), BoardQuery())).page.total == 1

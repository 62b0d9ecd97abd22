"""A champion is named once, when the period is over for everyone, and only if two played."""

from datetime import date

import pytest

from guildle.game.results import Result
from guildle.game.series import own_series
from guildle.storage import results
from tests.support import MISSES
from tests.support.chat import text_of

SUNDAY = "2026-01-04"


@pytest.fixture
async def admin(chat):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("crane", SUNDAY)
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    return admin


def recap(chat):
    [text] = [text for text in map(text_of, chat.server.posts) if "Recap · Sun 4 Jan" in text]
    return text


@pytest.fixture
async def won_by_ada(chat, admin, ada, ben):
    await chat.wait_until(f"{SUNDAY}T12:00Z")
    await ada.guess("slate", "crane")
    await ben.guess(*MISSES[:3], "crane")
    await chat.wait_until("2026-01-05T09:00Z")
    assert "Champion of the week of 29 Dec: **Ada**" in recap(chat)


async def test_sydney_waits_for_its_member_in_los_angeles(chat, admin, ada, ben):
    cleo = chat.member("Cleo")
    await admin.run("wordle-admin setup", timezone="Sydney")
    await cleo.run("wordle settings", timezone="Los Angeles")
    await chat.wait_until(f"{SUNDAY}T02:00Z")
    await ada.guess("slate", "brace", "crane")
    await ben.guess(*MISSES[:4], "crane")
    await chat.wait_until(f"{SUNDAY}T22:00Z")
    assert "champion is named here" in recap(chat) and "Champion" not in recap(chat)
    await cleo.guess("slate", "crane")
    assert "Champion" not in recap(chat)
    await chat.wait_until("2026-01-05T08:31Z")
    assert "Champion of the week of 29 Dec: **Cleo**" in recap(chat)


async def test_playing_alone_wins_nothing(chat, admin, ada):
    await chat.wait_until(f"{SUNDAY}T12:00Z")
    await ada.guess("crane")
    await chat.wait_until("2026-01-05T13:00Z")
    assert "hampion" not in recap(chat)


async def test_one_pasted_result_makes_no_recap(chat, admin, ada):
    await chat.wait_until(f"{SUNDAY}T12:00Z")
    assert "3/6" in await ada.run("wordle submit", result="Wordle 1,660 3/6")
    await chat.wait_until("2026-01-07T13:00Z")
    assert chat.server.posts == []


async def test_a_newcomer_who_brings_better_results_takes_no_title(chat, admin, ada, ben):
    cleo = chat.new_server("Away").member("Cleo")
    await chat.wait_until(f"{SUNDAY}T12:00Z")
    await cleo.guess("crane")
    await ada.guess("slate", "crane")
    await ben.guess(*MISSES[:3], "crane")
    await chat.wait_until("2026-01-05T09:00Z")
    await cleo.visiting(chat.server).run("wordle play")
    await chat.wait_until("2026-01-05T13:00Z")
    assert "**1/6** Cleo" in recap(chat) and "week of 29 Dec: **Ada**" in recap(chat)


@pytest.mark.parametrize("options", [{}, {"date": "yesterday"}])
async def test_a_removal_passes_the_title_on_and_undoing_it_gives_it_back(
    won_by_ada, chat, admin, ada, options
):
    await admin.run("wordle-admin remove", player=ada.actor, **options)
    await chat.wait_until("2026-01-05T09:05Z")
    assert "week of 29 Dec: **Ben**" in recap(chat)
    await admin.run("wordle-admin remove", player=ada.actor, undo=True, **options)
    await chat.wait_until("2026-01-05T09:10Z")
    assert "week of 29 Dec: **Ada**" in recap(chat)


async def test_a_champion_who_deletes_their_data_passes_the_title_on(won_by_ada, chat, ada):
    await (await ada.run("wordle data", action="delete")).press("Confirm")
    await chat.wait_until("2026-01-05T09:05Z")
    assert "week of 29 Dec: **Ben**" in recap(chat) and "Ada" not in recap(chat)


async def test_an_admin_abroad_removes_the_day_that_their_leaderboard_calls_yesterday(chat, admin, ada):
    await admin.run("wordle settings", timezone="Auckland")
    await chat.wait_until(f"{SUNDAY}T15:00Z")  # Monday for the admin
    await ada.guess("slate", "brace", "crane")
    assert "Ada" in await admin.run("wordle leaderboard", period="yesterday")
    assert "4 Jan" in await admin.run("wordle-admin remove", player=ada.actor, date="yesterday")
    assert "Ada" not in await admin.run("wordle leaderboard", period="yesterday")
    assert "already off" in await admin.run("wordle-admin remove", player=ada.actor, date="yesterday")


async def test_a_challenge_on_todays_word_shows_it_only_when_the_puzzle_is_over(chat, admin, ada):
    await chat.wait_until(f"{SUNDAY}T01:00Z")
    await ada.run("wordle challenge", word="crane")
    await chat.wait_until("2026-01-05T12:00Z")
    assert "The word appears here" in text_of(chat.server.posts[0])
    assert "CRANE" not in text_of(chat.server.posts[0])
    await chat.wait_until("2026-01-05T12:31Z")
    assert "CRANE" in text_of(chat.server.posts[0])


async def test_a_removal_never_raises_anyones_points_and_its_undoing_restores_them(
    won_by_ada, chat, admin, ada
):
    cleo = chat.member("Cleo")
    await cleo.run("wordle play")
    async with chat.resources.transaction() as tx:  # as if brought from another server
        for day in 1, 2, 3:
            result = Result(
                cleo.id,
                own_series("en"),
                date(2026, 1, day),
                won=True,
                turns=1,
                points=6,
                strict_points=6,
                ends_at=1,
            )
            await results.save(tx, result)
    await admin.run("wordle-admin remove", player=cleo.actor, date="2026-01-02")
    await admin.run("wordle-admin remove", player=ada.actor)
    await admin.run("wordle-admin remove", player=ada.actor, undo=True)
    assert "29 Dec · **Ada** · 5 pts" in await ada.run("wordle champions")

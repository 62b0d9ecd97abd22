"""A server that changes its daily game loses no streak, recap or past day by it."""

from datetime import date

import pytest

from guildle.features.recap import streaks
from guildle.storage import servers
from tests.support.chat import text_of


@pytest.fixture
async def admin(chat):
    admin = chat.member("Admin", admin=True)
    for day, word in enumerate(["crane", "float", "those", "brick"], 1):
        await chat.set_word(word, f"2026-01-0{day}")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    await chat.wait_until("2026-01-01T12:00Z")
    return admin


@pytest.mark.parametrize("change", [{"language": "fr"}, {"daily": "personal"}])
async def test_a_day_of_another_game_breaks_no_streak(chat, admin, ada, change):
    await ada.guess("crane")
    await chat.wait_until("2026-01-02T00:10Z")
    await admin.run("wordle-admin setup", **change)
    await chat.wait_until("2026-01-03T08:00Z")
    await admin.run("wordle-admin setup", clear=next(iter(change)))
    assert "Streak **1**" in await ada.run("wordle stats")
    await ada.guess("those")
    assert "Streak **2**" in await ada.in_dm().run("wordle stats")
    assert "🔥2" in await ada.run("wordle leaderboard", period="all")
    scope = chat.resources.scope_of(
        await servers.get(chat.resources.db, chat.server.guild.id), chat.resources.now()
    )
    assert await streaks.of_group(chat.resources.db, scope, date(2026, 1, 3)) == 2
    await chat.wait_until("2026-01-05T09:00Z")
    assert "Streak **0** · best **2**" in await ada.run("wordle stats")


async def test_two_changes_in_an_evening_keep_that_days_recap(chat, admin, ada):
    await ada.guess("crane")
    for language in "fr", "es":
        await admin.run("wordle-admin setup", language=language)
    await chat.wait_until("2026-01-02T13:00Z")
    assert "**1/6** Ada" in text_of(chat.server.posts[-1]) and "CRANE" in text_of(chat.server.posts[-1])


async def test_an_earlier_games_day_can_still_be_shown_replayed_and_removed(chat, admin, ada, ben):
    await ada.guess("crane")
    await chat.wait_until("2026-01-03T12:00Z")
    await admin.run("wordle-admin setup", language="fr")
    assert "Ada" in await ben.run("wordle leaderboard", date="2026-01-01")
    assert "1/6" in await (await ben.run("wordle practice", date="2026-01-01")).type("crane")
    assert "1 Jan" in await admin.run("wordle-admin remove", player=ada.actor, date="2026-01-01")
    assert "Ada" not in await ben.run("wordle leaderboard", date="2026-01-01")


async def test_nor_does_a_game_that_the_change_interrupted_or_a_later_change_of_zone(chat, admin, ada):
    await ada.guess("crane")
    await chat.wait_until("2026-01-02T00:10Z")
    await ada.guess("slate")
    await admin.run("wordle-admin setup", language="fr")
    await chat.wait_until("2026-01-03T06:00Z")
    await admin.run("wordle-admin setup", language="en")
    await chat.wait_until("2026-01-04T12:00Z")
    await ada.guess("brick")
    await admin.run("wordle-admin setup", timezone="Los Angeles")
    await ada.run("wordle settings", timezone="Los Angeles")
    assert "Streak **2** · best **2**" in await ada.run("wordle stats")


async def test_nor_does_a_puzzle_that_the_servers_move_east_closed(chat, admin, ada):
    await ada.guess("crane")
    await chat.wait_until("2026-01-02T15:00Z")
    await admin.run("wordle-admin setup", timezone="Sydney")
    await ada.guess("those")
    assert "Streak **2**" in await ada.run("wordle stats")

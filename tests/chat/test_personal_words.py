"""With a word each, a second account or a friend can tell a member nothing."""

import csv
import io

import pytest

from tests.support import MISSES
from tests.support.chat import text_of


@pytest.fixture
async def admin(chat):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("fjord")
    await admin.run("wordle-admin setup", channel=chat.server.channel, daily="personal")
    return admin


async def word_of(chat, person):
    await person.run("wordle play")
    query = "SELECT secret FROM games WHERE player_id = $1 AND series = 'en-personal' ORDER BY day DESC"
    return (await chat.resources.database.reader.run(query, person.id))[0][0]


async def give_up(person):
    await person.guess("slate")
    return await (await person.run("wordle giveup")).press("Give up")


async def test_no_two_members_have_one_word(chat, admin):
    members = [chat.member(f"Player {number}") for number in range(25)]
    assert "Everyone here has a different one" in await members[0].run("wordle play")
    assert len({await word_of(chat, member) for member in members}) == 25


async def test_no_way_of_playing_elsewhere_tells_a_member_their_word(chat, admin, ada):
    spare, shared, personal = chat.member("Spare"), chat.new_server("Shared"), chat.new_server("Personal")
    await personal.member("Host", admin=True).run("wordle-admin setup", daily="personal")
    word = await word_of(chat, ada)
    await spare.run("wordle play")
    for elsewhere in spare.in_dm(), ada.visiting(shared):
        ended = await give_up(elsewhere)
        assert "The word was" in ended and word.upper() not in ended
    await ada.visiting(personal).guess(MISSES[0])
    assert "still be played" in await ada.run("wordle practice", date="today")
    assert "2/6" in await ada.guess(word)


async def test_a_dm_plays_the_same_personal_game(chat, admin, ada):
    await ada.guess(MISSES[0])
    assert "2/6 ·" in await ada.in_dm().guess(await word_of(chat, ada))
    assert "**Ada** · 2/6" in await ada.run("wordle leaderboard")


async def test_the_days_posts_friends_and_reviews_make_sense(chat, admin, ada, ben):
    words = [await word_of(chat, person) for person in (ada, ben)]
    await ben.guess(*MISSES[:2], words[1])
    board = await ada.guess(MISSES[2], words[0])
    friends = await board.press("Friends")
    assert "**Ben** 3/6" in friends and words[1].upper() not in friends and MISSES[0].upper() not in friends
    assert "Skill" in await board.press("Review")
    await chat.wait_until("2026-01-02T13:00Z")
    day, recap = map(text_of, chat.server.posts)
    assert "Ada" in day and "Ben" in day
    assert "2 of 2 solved their words" in recap and "The word" not in recap
    assert words[1].upper() in await board.press("Friends")
    assert "1/6" in await (await ada.run("wordle practice", date="yesterday")).type(words[0])
    assert "you had no word that day" in await admin.run("wordle practice", date="2025-12-30")


async def test_changing_back_loses_nothing_and_the_export_has_both(chat, admin, ada):
    await ada.guess(MISSES[0], await word_of(chat, ada))
    assert "return if you change back" in await admin.run("wordle-admin setup", daily="shared")
    assert "No results yet" in await ada.run("wordle leaderboard")
    await chat.wait_until("2026-01-01T00:20Z")
    await ada.guess("fjord")
    await admin.run("wordle-admin setup", daily="personal")
    assert "**Ada** · 2/6" in await ada.run("wordle leaderboard")
    [file] = (await admin.run("wordle-admin export")).message.attachments
    rows = list(csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig"))))
    assert {row["daily"]: row["guesses"] for row in rows} == {"personal": "2", "shared": "1"}
    assert all(row["started"].startswith("2026-01-01") and row["started"] <= row["finished"] for row in rows)
    assert all(0 <= int(row[figure]) <= 99 for row in rows for figure in ("skill", "luck"))


async def test_a_shared_word_from_another_server_wins_nothing_here(chat, admin, ada, ben):
    away = chat.new_server("Away")
    await chat.wait_until("2026-01-01T12:00Z")
    for person, taken in (ada, 4), (ben, 2):
        await person.guess(*MISSES[: taken - 1], await word_of(chat, person))
    await ada.visiting(away).guess("fjord")
    await give_up(ben.visiting(away))
    assert "🥇 **Ben** · 1 game" in await ada.run("wordle leaderboard", source="all")
    await chat.wait_until("2026-02-02T12:00Z")
    assert "Ada" not in await ada.run("wordle champions")


async def test_a_hint_has_no_price_for_a_server_that_plays_another_word(chat, admin, ada):
    await admin.run("wordle-admin setup", hints=False)
    await chat.wait_until("2026-01-02T12:00Z")
    assert "hints are off here" in await ada.guess(MISSES[0])
    assert "a hint costs 1 point" in await ada.visiting(chat.new_server("Away")).guess(MISSES[0])

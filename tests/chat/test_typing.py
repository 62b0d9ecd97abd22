"""What a message to the bot in a DM does, and the one board on screen."""

import pytest

from tests.support import newest_secret
from tests.support.chat import buttons_of

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
async def todays_word(chat):
    await chat.set_word("crane")


async def turns_used(chat):
    return len(await chat.resources.db.run("SELECT 1 FROM guesses"))


def boards_on_screen(person):
    seen = [person.see(message) for message in person.channel.history(viewer=person.actor)]
    return [each for each in seen if each.private and {"Type in DM", "Share"} & {*each.buttons}]


@pytest.mark.parametrize(
    "text", ["hi", "help", "thanks", "hello?", "what now?", "slate trace", "qzxvw", "👍", "12345", "x" * 2000]
)
async def test_what_is_no_guess_gets_a_pointer_and_stores_nothing(chat, ada, text):
    pointer = await ada.in_dm().say(text)
    assert pointer.buttons == ["Play", "Practice", "How to play"] and len(pointer.text) < 130
    assert not await chat.resources.db.run("SELECT 1 FROM players")


async def test_a_first_word_is_played_only_when_asked(chat, ada):
    question = await ada.in_dm().say("slate")
    assert not await turns_used(chat)
    assert "1/6 used" in await question.press("Play SLATE")
    assert "2/6 used" in await ada.in_dm().say("trace") and len(ada.dm_messages) == 1


async def test_someone_who_has_typed_before_starts_the_next_day_at_once(chat, ada):
    await ada.in_dm().say("hello", "crane")
    assert "finished today's puzzle" in await ada.in_dm().say("great")
    await chat.wait_until("2026-01-02T09:00Z")
    assert "1/6 used" in await ada.in_dm().say("salet")


async def test_a_game_from_a_server_goes_on_and_a_slip_costs_nothing(chat, ada):
    await ada.guess("slate")
    assert "is not in the word list. No turn used." in await ada.in_dm().say("trxce")
    assert "Type one word" in await ada.in_dm().say("oh no")
    assert "2/6 · 5 points" in await ada.in_dm().say("crane")
    assert "**Ada** · 2/6" in await ada.run("wordle leaderboard", period="today")
    assert not boards_on_screen(ada)


async def test_one_word_too_many_is_asked_about(chat, ada):
    await ada.run("wordle practice")
    await ada.in_dm().say(await newest_secret(chat.resources.database))
    assert "does not fit any of your games" in await ada.in_dm().say("thanks")
    question = await ada.in_dm().say("salet")
    assert await turns_used(chat) == 1
    assert "`SALET`" in await question.press(question.buttons[0])
    assert sum("Share" in buttons_of(message) for message in ada.dm_messages) == 0


async def test_a_pasted_result_is_counted(chat, ada):
    await ada.run("wordle help")
    assert "3/6" in await ada.in_dm().say("Wordle 1,657 3/6")
    assert "**Ada** · 3/6" in await ada.run("wordle leaderboard", period="today", source="nyt")


async def test_the_answer_is_in_the_language_of_their_discord_and_their_style(chat, ada):
    with chat.locales() as locales:
        locales[ada.id] = "fr"
        await ada.run("wordle settings", board="picture")
        await ada.run("wordle play")
    board = await ada.in_dm().say("slate")
    assert "Indice" in board.buttons and board.message.attachments


async def test_every_way_to_a_board_leaves_one(ada):
    board = await ada.guess("slate")
    await (await (await board.press("Hint")).press("Count · 1 point")).type("trace")
    assert len(boards_on_screen(ada)) == 1
    await ada.run("wordle play")
    assert len(boards_on_screen(ada)) == 1
    await (await ada.run("wordle giveup")).press("Keep playing")
    assert len(boards_on_screen(ada)) == 1
    await (await (await ada.run("wordle giveup")).press("Give up")).press("Practice")
    [practice] = boards_on_screen(ada)
    history = await ada.run("wordle history")
    await history.press(history.buttons[0])
    assert practice.text in [each.text for each in boards_on_screen(ada)]


async def test_a_typed_word_waits_when_a_row_came_as_it_was_typed(chat, ada, ben):
    board = await ada.run("wordle coop")
    await board.type("salet", by=ben)
    overtaken = await ada.guess("soare")
    assert "`SALET` Ben" in overtaken and await turns_used(chat) == 1
    assert "`SOARE` Ada" in await overtaken.press("Play SOARE anyway")
    await chat.wait_until("2026-01-01T00:01Z")
    assert "`ROATE` Ben" in await ben.guess("roate")


async def test_a_coop_board_that_ended_without_them_raises_no_question(chat, ada, ben):
    await ada.run("wordle coop")
    await ada.guess(await newest_secret(chat.resources.database))
    assert (await ben.guess("slate")).text.startswith("Daily")


async def test_a_race_is_asked_about_once_and_only_while_it_is_news(chat, ada, ben):
    await ada.run("wordle challenge")
    question = await ben.guess("slate")
    await question.press(question.buttons[1])
    assert "2/6 used" in await ben.guess("trace")
    await chat.wait_until("2026-01-01T00:11Z")
    assert (await chat.member("Cleo").guess("slate")).text.startswith("Daily")


async def test_two_languages_dailies_have_their_own_names(chat, ada):
    spain = chat.new_server("Spain")
    there = ada.visiting(spain, admin=True)
    await there.run("wordle-admin setup", language="Spanish")
    await ada.guess("slate")
    listing = await there.run("wordle games")
    assert listing.buttons == ["Daily · Thu 1 Jan 2026 · Spanish", "Daily · Thu 1 Jan 2026 · 1/6"]


@pytest.mark.parametrize("options", [{}, {"clues": "fuzzy:bbbbb"}], ids=["game", "clues"])
async def test_paging_a_paid_hint_never_calls_it_free(ada, options):
    await ada.guess("fuzzy")
    hint = await ada.run("hint", **options)
    hint = await hint.press("Show the hint") if options else hint
    assert "cost 1 point" in hint
    assert "already counted" in await hint.press("Next")


async def test_a_greeting_hours_after_the_last_guess_costs_no_turn(chat, ada):
    await ada.guess("slate")
    await chat.wait_until("2026-01-01T05:00Z")
    assert "I have not played **HELLO**" in await ada.in_dm().say("Hello!")
    assert await turns_used(chat) == 1


@pytest.mark.parametrize("answered_at", ["02:01", "09:00"])
async def test_a_reminder_that_comes_during_a_challenge_is_followed_by_a_question(
    chat, ada, ben, answered_at
):
    await ada.run("wordle settings", reminder_hour=2)
    await ben.run("wordle challenge", word="float")
    await chat.wait_until("2026-01-01T01:30Z")
    await (await ada.see(chat.server.posts[0]).press("Play")).type("salet")
    await chat.wait_until(f"2026-01-01T{answered_at}Z")
    assert "Which game?" in await ada.in_dm().say("trace")


async def test_the_board_in_a_dm_lasts_until_play_goes_on_elsewhere(ada):
    board = await ada.in_dm().say("hello", "slate")
    board = await (await (await board.press("Hint")).press("Count · 1 point")).type("trace")
    assert not board.private and [message.id for message in ada.dm_messages] == [board.message.id]
    await ada.guess("brace")
    assert ada.dm_messages == []


async def test_a_word_that_cannot_be_for_a_fresh_challenge_raises_no_question(ada, ben):
    await ada.run("wordle challenge", word="zebras")
    assert (await ben.guess("slate")).text.startswith("Daily")

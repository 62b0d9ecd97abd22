"""Each of these once spent a daily turn, or ended a game, without asking."""

from dataclasses import replace

import pytest

from tests.support import newest_secret
from tests.support.chat import text_of


@pytest.fixture(autouse=True)
async def no_daily_turn_is_spent(chat):
    await chat.set_word("crane")
    yield
    assert not await chat.resources.database.reader.run("SELECT 1 FROM games WHERE day > 0 AND turns > 0")


async def in_a_challenge(chat, setter, player):
    await setter.run("wordle challenge", word="float")
    return await player.see(chat.server.posts[-1]).press("Play")


async def test_under_a_live_coop_board(chat, ada, ben):
    await ada.run("wordle coop")
    question = await ben.guess("salet")
    assert "everyone sees it" in question and " by Ada · 0/6" in question.buttons[0]
    await question.press(question.buttons[0])
    assert "`SALET` Ben" in text_of(chat.server.posts[0])


async def test_just_after_starting_a_coop_or_a_race(chat, ada):
    await ada.run("wordle coop")
    copy = await ada.guess("salet")
    assert "(your copy)" in copy and "will not update" in copy and copy.buttons == ["Guess"]
    assert "`SALET` Ada" in text_of(chat.server.posts[0])
    await ada.run("wordle challenge")
    assert (await ada.guess("soare")).text.startswith("Race #")
    assert text_of(chat.server.posts[1]).startswith("Race #")


async def test_one_word_too_many(chat, ada, ben):
    await ada.run("wordle practice")
    assert "Which game?" in await ada.guess(await newest_secret(chat.resources.database), "salet")
    await in_a_challenge(chat, ada, ben)
    assert "Which game?" in await ben.guess("float", "float")


async def test_after_pressing_guess_and_closing_the_form(chat, ada, ben):
    board = await in_a_challenge(chat, ada, ben)
    await chat.restart()  # so that the board is not taken away
    await ben.run("wordle play")
    await board.open_form()
    assert (await ben.guess("salet")).text.startswith("Challenge")


async def test_back_at_a_challenge_after_hours_with_many_games_open(chat, ben):
    for number in range(6):
        await in_a_challenge(chat, chat.member(f"Setter{number}"), ben)
    await chat.wait_until("2026-01-01T07:00Z")
    question = await ben.guess("salet")
    assert len(question.buttons) == 8 and "by Setter5" in question.buttons[0]
    assert "`SALET`" in await question.press(question.buttons[5])


async def test_giving_up_straight_after_a_coop_row(chat, ada):
    board = await ada.run("wordle coop")
    await ada.run("wordle practice")
    await board.type("salet")
    await (await ada.run("wordle giveup")).press("Give up")
    assert "Given up by Ada." in text_of(chat.server.posts[0])
    assert "**Practice · 5 letters** · 0/6 used" in await ada.run("wordle games")


async def test_the_list_of_games_reopens_any_of_them(chat, ada, ben):
    await (await in_a_challenge(chat, ada, ben)).type("salet")
    await ben.run("wordle practice", length=6)
    await ada.run("wordle coop")
    for title in ("Daily", "Challenge", "Practice", "Co-op"):
        listing = await ben.run("wordle games")
        assert listing.private and len(listing.buttons) == 4
        [button] = [button for button in listing.buttons if button.startswith(title)]
        assert (await listing.press(button)).text.startswith(title)
    assert "<#" in await ada.in_dm().run("wordle games")


async def test_seconds_after_someone_else_has_won_their_coop_board(chat, ada, ben):
    await (await ada.run("wordle coop")).type("salet", by=ben)
    secret = await newest_secret(chat.resources.database)
    await chat.wait_until("2026-01-01T00:01Z")
    await ada.see(chat.server.posts[0]).open_form()
    await ada.guess(secret)
    assert "Which game?" in await ben.guess(secret)


async def test_after_a_press_that_was_refused(chat, ada, ben):
    board = await (await ada.run("wordle coop")).type("salet", by=ben)
    await ben.run("wordle play")
    assert "Let someone else go" in await board.press("Guess")
    await chat.wait_until("2026-01-01T00:03Z")
    assert "`SOARE` Ben" in await ben.guess("soare")
    await ben.run("wordle practice")
    await ben.see(chat.server.posts[0]).press("Give up")
    assert "Only whoever started" in await ben.run("wordle giveup")


async def test_after_looking_at_a_finished_game(chat, ada, ben):
    await ben.run("wordle practice")
    over = await ben.guess(await newest_secret(chat.resources.database))
    await chat.restart()  # so that the board is not taken away
    await in_a_challenge(chat, ada, ben)
    await chat.wait_until("2026-01-01T00:20Z")
    for label, word in (("Review", "salet"), ("Share", "soare")):
        await over.press(label)
        assert (await ben.guess(word)).text.startswith("Challenge")
    await over.press("Review")
    assert (await ben.run("hint")).text.startswith("💡 Challenge")


@pytest.mark.parametrize("options", [{}, {"word": "float"}], ids=["race", "challenge"])
async def test_under_a_race_that_was_just_posted(chat, ada, ben, options):
    await ada.run("wordle challenge", **options)
    await chat.wait_until("2026-01-01T00:09Z")
    assert "Which game" in await ben.run("hint") and "Which game" in await ben.run("wordle giveup")
    question = await ben.guess("salet")
    assert " by Ada · 0/6" in question.buttons[0] and len(question.buttons) == 3
    assert "1/6 used" in await question.press(question.buttons[0])
    assert "2/6 used" in await ben.guess("soare")


async def test_the_list_has_the_challenges_here_that_are_yet_to_be_joined(chat, ada, ben):
    await ada.run("wordle challenge", word="float")
    assert len((await ada.run("wordle games")).buttons) == 1
    elsewhere = replace(ben, channel=chat.server.guild.create_text_channel("other"))
    assert len((await elsewhere.run("wordle games")).buttons) == 1
    listing = await ben.run("wordle games")
    assert (await listing.press(listing.buttons[1])).text.startswith("Challenge")
    assert len((await ben.run("wordle games")).buttons) == 2
    assert "The word was **FLOAT**" in await ben.guess("float")

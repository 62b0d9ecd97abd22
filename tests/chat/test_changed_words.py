"""Rude words stay out of public posts, and stored games outlive a change to the word lists."""

from datetime import date

import pytest

from guildle.game.meanings import meaning
from guildle.game.series import Puzzle, series_named
from guildle.game.words import word_list
from guildle.services import guards
from guildle.storage import puzzles
from tests.support import newest_secret
from tests.support.chat import text_of

RUDE = ("shits", " BITCH ", "ｗｈｏｒｅ", "pénis", "gim\u200bpy", "chink")
RETIRED = ("toady", "wrack", "noose", "cacti")


async def test_a_rude_word_cannot_be_set_as_a_challenge(chat, ada):
    for word in (*RUDE, "fuck", "gringa", "midget", "cretins", "shicksa"):
        refusal = await ada.run("wordle challenge", word=word)
        assert refusal.private and "will not show" in refusal
    assert chat.server.posts == []


async def test_a_rude_word_cannot_be_played_on_a_coop_board(chat, ada):
    board = await ada.run("wordle coop")
    for word in RUDE:
        for refusal in (await board.type(word), await ada.guess(word)):
            assert refusal.private and "will not show" in refusal
    [post] = chat.server.posts
    assert "0/6 used" in text_of(post)


async def test_a_rude_word_may_still_be_played_in_private(chat, ada):
    await chat.set_word("crane")
    board = await ada.guess("shits")
    assert board.private and "`SHITS`" in board


async def test_a_stored_challenge_on_a_rude_word_closes_without_it(chat, ada, ben, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(guards, "is_rude", lambda word, language: False)
        await ada.run("wordle challenge", word="cretin")
    await (await ben.see(chat.server.posts[0]).press("Play")).type("cretin")
    await chat.wait_until("2026-01-02T00:01Z")
    closed = text_of(chat.server.posts[0])
    assert "Closed." in closed and "**Ben**" in closed and "cretin" not in closed.lower()


async def test_a_stored_coop_board_shows_only_the_colours_of_a_rude_guess(chat, ada, ben, monkeypatch):
    board = await ada.run("wordle coop")
    with monkeypatch.context() as earlier:
        earlier.setattr(guards, "is_rude", lambda word, language: False)
        board = await board.type("shits")
    board = await board.type("salet", by=ben)
    assert "SHITS" not in board and " Ada" in board and "`SALET` Ben" in board and "2/6 used" in board


@pytest.mark.parametrize("word", RETIRED)
async def test_todays_puzzle_keeps_a_word_that_is_no_longer_an_answer(chat, ada, word):
    assert word not in word_list(5).answers
    await chat.set_word(word)
    await ada.guess("slate")
    await chat.restart()
    await ada.guess("corny", "wacko", "moist")
    assert " left" in await ada.run("hint", kind="count")
    for kind in ("words", "best"):
        assert word.upper() in await ada.run("hint", kind=kind)
    board = await ada.guess(word)
    assert meaning(word) in board
    assert "Skill" in await board.press("Review")
    assert await puzzles.word_of(chat.resources.db, Puzzle(series_named("en"), date(2026, 1, 1))) == word


@pytest.mark.parametrize("command", ["wordle practice", "wordle coop", "wordle challenge"])
async def test_other_stored_games_keep_such_a_word_too(chat, ada, command, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setitem(vars(word_list(5)), "answers", ("idyll",))
        await ada.run(command)
    await ada.guess("dilly")
    assert await newest_secret(chat.resources.database) == "idyll"
    assert "`IDYLL`" in await ada.run("hint")
    await chat.wait_until("2026-01-01T00:10Z")
    assert meaning("idyll") in await ada.guess("idyll")
    assert "Skill" in await ada.run("wordle review")


async def test_a_hint_counts_a_word_that_has_been_demoted(chat, ada):
    await chat.set_word("noose")
    await ada.guess("loose")
    assert "`NOOSE`" in await ada.run("hint")


async def test_friends_hides_an_obscenity(chat, ada, ben):
    await chat.set_word("crane")
    await ben.guess("shits", "crane")
    friends = await (await ada.guess("crane")).press("Friends")
    assert "Ben" in friends and "SHITS" not in friends

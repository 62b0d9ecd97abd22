"""A hint never improves a standing, and a price is stated only when it will be paid."""

import re

import pytest

from tests.support import MISSES


@pytest.fixture
async def admin(chat):
    await chat.set_word("crane")
    return chat.member("Admin", admin=True)


async def skill_on_board_and_in_stats(person):
    board = await person.run("wordle leaderboard", period="all", rank_by="skill")
    stats = await person.run("wordle stats")
    return [float(re.search(r"skill \**(\d+\.\d)", seen.text)[1]) for seen in (board, stats)]


async def test_a_hint_does_not_take_a_bad_game_off_the_skill_board(chat, admin, ada):
    await chat.set_word("float", "2026-01-02")
    await ada.guess("slate", "crane")
    good_game, _ = await skill_on_board_and_in_stats(ada)
    await chat.wait_until("2026-01-02T12:00Z")
    await ada.guess(*MISSES[:3])
    await ada.run("hint", kind="count")
    await ada.guess("float")
    on_board, in_stats = await skill_on_board_and_in_stats(ada)
    assert on_board == in_stats < good_game - 20


async def test_following_the_solver_with_hints_off_leads_nothing(chat, admin, ada, ben):
    await admin.run("wordle-admin setup", hints=False)
    await ada.guess("slate")
    await (await ada.run("hint", kind="best")).press("Show the hint")
    await ada.guess("crane")
    await ben.guess("slate", "brace", "grace", "crane")
    for rank_by in "points", "average", "skill":
        assert "🥇 **Ben**" in await ada.run("wordle leaderboard", period="week", rank_by=rank_by)
    assert "Streak **0**" in await ada.run("wordle stats")


@pytest.mark.parametrize("clues", ["crank:bggbb", "crane:bggbb", "brake:bggbb moist:bbbbg"])
async def test_rows_that_are_nearly_the_live_games_cost_as_its_own_do(chat, ada, clues):
    await chat.set_word("graft")
    await ada.guess("crane")
    warning = await ada.run("hint", clues=clues)
    assert "counts as a hint" in warning and "GRAFT" not in warning
    await warning.press("Show the hint")
    assert "2/6 💡" in await ada.guess("graft")


async def test_no_point_is_asked_before_the_sixth_guess(admin, ada):
    assert "a hint costs 1 point" in await ada.guess(*MISSES[:4])
    board = await ada.guess(MISSES[4])
    assert "point" not in board
    menu = await board.press("Hint")
    assert "costs no points" in menu and not any("point" in label for label in menu.buttons)
    assert "cost no points" in await menu.press("Count · 💡")
    assert "1 point" in await ada.guess("crane")


async def test_a_dm_board_gives_the_price_of_its_hints_off_server(admin, ada):
    await admin.run("wordle-admin setup", hints=False)
    await ada.guess("slate")
    board = await ada.in_dm().run("wordle play")
    assert "you score 0" in board and "1 point" not in board
    assert "Count · all points" in (await board.press("Hint")).buttons

"""Looking back over many games: the list of them, and the coach."""

from datetime import date, timedelta

import pytest

from guildle.storage import games

# After CRANE the word has no C, R or E, and RANCH tries two of them again.
CARELESS, CAREFUL = ("crane", "ranch"), ("crane",)
WORDS = (
    "admin",
    "daunt",
    "final",
    "habit",
    "human",
    "nasal",
    "satin",
    "talon",
    "until",
    "vital",
    "woman",
    "nomad",
)


async def play_days(chat, player, openings):
    for offset, (word, opening) in enumerate(zip(WORDS, openings, strict=False)):
        day = date(2026, 1, 1) + timedelta(offset)
        await chat.set_word(word, str(day))
        await chat.wait_until(f"{day}T12:00Z")
        await player.guess(*opening, word)


async def coach_of(player):
    return await (await player.run("wordle stats")).press("Coach")


async def test_history_reopens_any_game_with_its_review(chat, ada):
    assert "no finished games" in await ada.run("wordle history")
    await play_days(chat, ada, [CAREFUL] * 7)
    history = await ada.run("wordle history")
    assert history.private and "`SATIN` · 2/6" in history and "ADMIN" not in history
    board = await (await history.press("Next")).press("2")
    assert "The word was **ADMIN**" in board
    assert "Review · Daily · Thu 1 Jan" in await board.press("Review")


async def test_history_hides_a_live_game_and_leaves_it_current(chat, ada):
    await play_days(chat, ada, [CAREFUL])
    await ada.run("wordle practice", length=6)
    await ada.guess("planet")
    history = await ada.run("wordle history")
    assert "1 game" in history and "Practice" not in history
    await history.press("1")
    assert "2/6" in await ada.guess("summer")


async def test_history_has_shared_boards_and_retold_games_in_a_dm(chat, ada, ben):
    await chat.wait_until("2026-01-01T12:00Z")
    board = await ada.run("wordle coop")
    await board.type("fuzzy", by=ben)
    await (await board.press("Give up")).press("Give up")
    await chat.wait_until("2026-01-01T13:00Z")
    await (await ben.run("wordle submit", result="Wordle 1,657 2/6")).type_in("Review", "crane float")
    history = await ben.in_dm().run("wordle history")
    assert "Review · NYT" in await history.press("1")
    assert "FUZZY" in await history.press("2")


async def test_the_coach_is_for_ones_own_statistics_and_waits_for_ten_games(chat, ada, ben):
    await play_days(chat, ada, [CARELESS] * 9)
    assert "Coach" not in (await ben.run("wordle stats", player=ada.actor)).buttons
    coach = await coach_of(ada)
    assert coach.private and "I need 10 finished games to see a habit, and you have 9" in coach


@pytest.mark.parametrize(
    ("openings", "said"),
    [
        ([CARELESS] * 6 + [CAREFUL] * 6, "It is fading: 0 of your last 6 games, down from 6."),
        ([CAREFUL] * 6 + [CARELESS] * 6, "It is growing: 6 of your last 6 games, up from 0."),
        ([CARELESS, CAREFUL] * 6, "I cannot see it fading yet."),
    ],
)
async def test_the_coach_names_a_habit_and_its_trend(chat, ada, openings, said):
    await play_days(chat, ada, openings)
    coach = await coach_of(ada)
    assert "**1. Leave grey letters out.**\nIt came up in 6 games" in coach and said in coach
    assert "`CRANE` ×12 · skill" in coach and "2.5 guesses" in coach


async def test_two_slips_are_no_habit(chat, ada):
    await play_days(chat, ada, [CARELESS] * 2 + [CAREFUL] * 8)
    assert "No habit to mend" in await coach_of(ada)


async def test_a_position_is_practised_with_another_word_and_stays_out_of_the_habits(chat, ada):
    await play_days(chat, ada, [CARELESS] * 10)
    coach = await coach_of(ada)
    await coach.press("Practise 1")
    board = await coach.press("Practise 1")  # the first was untouched, so it makes way
    assert "Practice" in board and "1/6 used" in board and "RANCH" not in board
    played = await games.of_player(chat.resources.db, ada.id)
    [practice] = [game for game in played if game.live]
    [shown] = [game for game in played if game.puzzle and f" {game.day.day} Jan" in coach]
    assert practice.clues == shown.clues[:1] and practice.answers != shown.answers
    await ada.guess("fuzzy")
    assert "You already have this practice game" in await coach.press("Practise 1")
    assert "3/6" in await ada.guess(*practice.answers)
    assert "From your last 10 games" in await coach_of(ada)


async def test_a_position_with_a_word_from_elsewhere_can_be_reviewed(chat, ada):
    for day in range(1, 11):
        await chat.wait_until(f"2026-01-{day:02}T12:00Z")
        receipt = await ada.run("wordle submit", result=f"Wordle {1656 + day} 3/6")
        await receipt.type_in("Review", "tarse stare doing")
    await (await (await ada.run("wordle stats", source="nyt")).press("Coach")).press("Practise 1")
    board = await ada.run("wordle giveup")
    assert "Practice · from row 2" in board and "TARSE" in await board.press("Review")
